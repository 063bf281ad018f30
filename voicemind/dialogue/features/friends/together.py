"""The ways to play a friend and, in a live match, asking after them, greetings and rematches."""

from enum import auto

from voicemind.core.scoring import Feedback
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.company import Live
from voicemind.dialogue.dispatch import ask_again
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.friends import dictation, live, news, rivals, rounds
from voicemind.dialogue.features.play import games, race
from voicemind.dialogue.inputs import Input
from voicemind.dialogue.ledger import Rival
from voicemind.dialogue.records import Contest
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import NumberFor, Stage
from voicemind.dialogue.slots import WhichGreeting
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import Race
from voicemind.peer.messages import Greeting
from voicemind.peer.session import Session

_PING_AFTER_SECONDS = 10


class Notice(FixedEvent):
    WAYS = auto()
    NOT_IN_THIS_GAME = auto()
    NOT_JOINED = auto()
    ROUND_GOES_ON = auto()


class Progress(Report, frozen=True):
    rival: Rival
    guesses: int
    feedback: Feedback | None


class GreetingSent(Report, frozen=True):
    rival: Rival
    greeting: Greeting


class Greetings(Report, frozen=True):
    greetings: tuple[Greeting, ...] = tuple(Greeting)


routes = Routes()
routes.tells("far_away", Topic.FRIENDS, Stage.AT_THE_BOARD, Notice.WAYS)


@routes.command(
    "friend_status", Topic.FRIENDS, Stage.BOARD_OR_SECRET, Cost.FREE, offered=live.is_on
)
def friend_status(state: State) -> State:
    state = news.drop(state, rounds.Scored, rounds.FriendEnded, live.CutOff, live.NoAnswer)
    match = state.company.live
    if state.company.news:
        return news.tell_all(state)
    if match is None and isinstance(games.way_of(state.game), Race):
        return race.tell_scores(state)
    if match is None:  # Any friend is at the other end of a message or a call.
        return state.do(rivals.ReadRivals())
    state = state.tell(*[live.CutOff()] * match.cut_off)
    if not (match.rival and match.session):
        return _not_yet(state, match)
    state = state.tell(*[live.NoAnswer(match.rival)] * match.unanswered)
    state = live.ping(state) if match.silence >= _PING_AFTER_SECONDS else state
    return _tell_status(state, match.rival, match.session)


@routes.command(
    "greet",
    Topic.FRIENDS,
    Stage.BOARD_OR_SECRET,
    Cost.UNDOABLE,
    offered=live.is_on,
    asks=("which",),
)
def greet(state: State, which: WhichGreeting | None = None) -> State:
    match = state.company.live
    if not (match and match.rival and match.session):
        return _not_yet(state, match)
    if which is None:
        return state.tell(Greetings())
    return rounds.advance(state, match.session.greet(which)).tell(GreetingSent(match.rival, which))


# With no friend there, the word means a new game.
@routes.command(
    "rematch",
    Topic.FRIENDS,
    Stage.AT_THE_BOARD,
    Cost.UNDOABLE,
    needs=lambda situation: situation.live,
)
def rematch(state: State) -> State:
    match = state.company.live
    if not (match and match.rival and match.session):
        return _not_yet(state, match)
    if not match.session.between_rounds:
        return state.tell(Notice.ROUND_GOES_ON)
    state = state.withdraw()
    return rounds.tell_if_waiting(rounds.get_ready(state) if match.session.may_deal else state)


def say_what_must_wait(before: State, after: State, given: Input) -> State:
    """The guide is off against a friend, and so is the clock in a live match."""
    was, now, contest = before.settings, after.settings, games.contest_of(after.game)
    if contest is None or after.game.over or before.game.key != after.game.key:
        return after
    waits = now.guided > was.guided or (now.clock > was.clock and contest is Contest.LIVE)
    return ask_again(after, after.tell(Notice.NOT_IN_THIS_GAME)) if waits else after


def _not_yet(state: State, match: Live | None) -> State:
    if match is None:
        return state.tell(live.Notice.NOBODY)
    if not (match.terms and match.invitation):
        return state.tell(live.Notice.CONNECTING)
    invitation = dictation.Dictated(NumberFor.INVITE, match.invitation, again=True)
    return state.tell(Notice.NOT_JOINED, invitation)


def _tell_status(state: State, rival: Rival, session: Session) -> State:
    theirs = session.theirs
    if session.my_deal:
        return rounds.tell_if_waiting(state)
    if theirs is None:
        return state.tell(live.Joined(rival), live.Notice.SECRET_CAN_WAIT)
    if session.between_rounds and session.mine:
        return rounds.Settles(rounds.challenge_of(session.mine)).told(state)
    if theirs.outcome:
        return state.tell(rounds.FriendEnded(rival, theirs.outcome))
    return state.tell(Progress(rival, theirs.used, next(reversed(theirs.scores), None)))

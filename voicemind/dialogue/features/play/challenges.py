"""Giving a game to a friend as a number, and playing the game of such a number."""

from dataclasses import replace
from enum import auto

from voicemind.core.challenge import (
    NumberFlaw,
    challenge_number,
    challenged_game,
    digits_missing,
    number_flaw,
    number_in,
)
from voicemind.dialogue.activities import EnteringChallenge
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.friends import dictation, scores, telephone
from voicemind.dialogue.features.play import dodging, games
from voicemind.dialogue.records import Contest, Play
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import NumberFor, Stage
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import Dodging


class Notice(FixedEvent):
    GIVE_THE_NUMBER = auto()
    STARTS = auto()
    THIS_GAME = auto()
    NO_CODE = auto()
    NOT_A_PUZZLE = auto()
    NOT_DRAWN_YET = auto()


class NumberTold(Report, frozen=True):
    number: str


class NumberSoFar(Report, frozen=True):
    digits: str


class NumberRefused(Report, frozen=True):
    digits: str
    flaw: NumberFlaw


class LeaveForChallenge(games.LeaveGame, frozen=True):
    number: str

    def yes(self, state: State) -> State:
        game = challenged_game(self.number)
        assert game
        state, play = games.dealt(state, game.rules, game.secret)
        play = replace(play, usual_rules=state.usual_rules, contest=Contest.CHALLENGE)
        state = games.switch_to(state, play)
        state = state.tell(Notice.STARTS, games.GameStarted(same_rules=False))
        by_voice = state.company.call and state.settings.listens
        return games.tell_turn(state.tell(telephone.Notice.SEND_EACH_GUESS) if by_voice else state)


class IsThatAChallenge(LeaveForChallenge, frozen=True):
    """A bare number that cannot be a guess, and has a challenge's check digit."""

    replies = ("guess",)

    def precedes_a_code(self) -> bool:
        return False  # It may well have been a slip for a guess.


routes = Routes()


@routes.command("challenge", Topic.CHALLENGES, Stage.AT_THE_BOARD, Cost.FREE)
def challenge(state: State) -> State:
    game = state.game
    secret = game.game.secret if isinstance(game, Play) else game.secret
    if secret is None:
        return state.tell(Notice.NO_CODE)
    if games.puzzle_of(game):
        return state.tell(Notice.NOT_A_PUZZLE)
    if isinstance(games.way_of(game), Dodging):
        return state.tell(dodging.Notice.NO_NUMBER)
    if games.secret_may_change(state) and not game.over:
        return state.tell(Notice.NOT_DRAWN_YET)
    number = challenge_number(game.rules, secret)
    outcome = scores.outcome_of(game) if isinstance(game, Play) else None
    work = scores.Shared(number, outcome, playing=isinstance(game, Play))
    return dictation.remember(state, NumberFor.CHALLENGE, number).do(work).tell(NumberTold(number))


@routes.command(
    "play_challenge", Topic.CHALLENGES, Stage.AT_THE_BOARD | Stage.CHALLENGE, Cost.UNDOABLE
)
def play_challenge(state: State, number: str = "") -> State:
    """The check digit stands in for a read-back, so a good number is not asked about.

    It may be a piece, a mistake or a whole sentence. With none, it is asked for.
    """
    given, entering = number_in(number), isinstance(state.activity, EnteringChallenge)
    if not number.strip():
        return _wait_for(state, "").tell(Notice.GIVE_THE_NUMBER)
    if not given:
        return state.tell(NumberRefused("", NumberFlaw.NOT_DIGITS))
    is_piece = state.spoken and not challenged_game(given)
    number = dictation.digits_so_far(state, NumberFor.CHALLENGE) * is_piece + given
    if (offer := dictation.offer_for(number)) and not (state.spoken and digits_missing(number)):
        return state.ask(offer)
    if not (flaw := number_flaw(number)):
        return _start(state.enter(state.board), number)
    if state.spoken and flaw is NumberFlaw.TOO_SHORT:
        return _wait_for(state, number).tell(NumberSoFar(number))
    # One who speaks will say the digits again, and they must not be played as a guess.
    state = _wait_for(state, "") if state.spoken or entering else state
    return state.tell(NumberRefused(number, flaw))


def _wait_for(state: State, digits: str) -> State:
    return dictation.wait_for(state, NumberFor.CHALLENGE, digits)


def _start(state: State, number: str) -> State:
    play = state.game
    in_hand = isinstance(play, Play) and not play.over
    if in_hand and challenge_number(state.rules, state.play.game.secret) == number:
        return state.tell(Notice.THIS_GAME).prompt()
    return games.leave_then(state, LeaveForChallenge(number))

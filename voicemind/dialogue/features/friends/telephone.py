"""A match over the telephone. The two take turns: one sets a code, and the other breaks it.

The microphone hears both people talk about numbers. So while a number is awaited only a whole,
sound one is taken unasked, and a spoken guess is only a draft until it is sent.
"""

from enum import auto

from voicemind.core.challenge import number_in
from voicemind.dialogue.activities import Draft, EnteringChallenge, EnteringSecret, SecretFor
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import Asking, FixedEvent, Report
from voicemind.dialogue.features.friends import dictation
from voicemind.dialogue.features.play import games
from voicemind.dialogue.inputs import Input, PlayerChosen, Said
from voicemind.dialogue.intents import CANCEL, Do, Guess, Intent, plain
from voicemind.dialogue.ledger import Call
from voicemind.dialogue.questions import Question
from voicemind.dialogue.records import Contest
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import NumberFor, Stage
from voicemind.dialogue.state import State


class Notice(FixedEvent):
    BEGINS = auto()
    GIVE_A_SECRET = auto()
    FRIEND_SETS = auto()
    FRIEND_BREAKS = auto()
    SEND_EACH_GUESS = auto()
    PAUSED = auto()
    ENDED = auto()
    ALREADY_LIVE = auto()


class Drafted(Report, frozen=True):
    code: str


class WhoStarts(Question, frozen=True):
    kind = Asking.STANDING

    def yes(self, state: State) -> State:
        return next_turn(state.with_company(call=Call(sets_next=True)))

    def no(self, state: State) -> State:
        return next_turn(state.with_company(call=Call(sets_next=False)))


class ReadyToSet(Question, frozen=True):
    """It keeps the reply number, which the player now reads out, from being taken as a secret."""

    kind = Asking.STANDING
    replies = ("telephone_match", "hang_up", "set_challenge")

    def yes(self, state: State) -> State:
        return next_turn(state)

    def no(self, state: State) -> State:
        return state.tell(Notice.PAUSED)


routes = Routes()


def layer(state: State, intent: Intent) -> State | None:
    """Spoken digits that may be part of the talk are ignored, or only made a draft."""
    activity, digits = state.activity, _digits_in(intent)
    if not (state.spoken and digits) or isinstance(activity, EnteringSecret):
        return None
    kind, is_bare = dictation.kind_of(digits), isinstance(intent, Guess)
    if isinstance(activity, EnteringChallenge):
        return state if activity.amid_talk and is_bare and kind is not activity.kind else None
    if not _is_read_out(state, digits) and (not state.company.call or kind):
        return None
    if not (is_bare and state.situation.takes_code):
        return state if state.stage is Stage.OVER else None
    if not state.rules.flaw(digits):
        return state.withdraw().put(Draft(digits, spoken=True)).tell(Drafted(digits))
    return None if state.hearing.one_at_a_time and len(digits) == 1 else state


@routes.command("telephone_match", Topic.CHALLENGES, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def telephone_match(state: State) -> State:
    if state.company.live:
        return state.tell(Notice.ALREADY_LIVE)
    if not state.company.call:
        return games.at_own_game(state).tell(Notice.BEGINS).ask(WhoStarts())
    is_breaking = games.contest_of(state.game) is Contest.CHALLENGE and not state.game.over
    return state.prompt() if is_breaking else next_turn(state)


def next_turn(state: State) -> State:
    call = state.company.call
    assert call
    if call.awaited:
        return dictation.wait_for(state, NumberFor.REPLY, amid_talk=True).tell(Notice.FRIEND_BREAKS)
    if not call.sets_next:
        waiting = dictation.wait_for(state, NumberFor.CHALLENGE, amid_talk=True)
        return waiting.tell(Notice.FRIEND_SETS)
    entering = EnteringSecret(state.board.interrupted(), purpose=SecretFor.CHALLENGE)
    return state.enter(entering).tell(Notice.GIVE_A_SECRET)


def after_reply(state: State, challenge: str) -> State:
    """Go on to the friend's turn to set, if this was the reply that the match waits for."""
    call = state.company.call
    if not (call and call.awaited):
        return state
    if challenge == call.awaited:
        state = state.with_company(call=Call(call.sets_next))
    return next_turn(state)


def end(state: State) -> State:
    return state.with_company(call=None).tell_first(Notice.ENDED)


def end_if_left(before: State, after: State, given: Input) -> State:
    """Cancelling a turn ends the match, and so does taking up a game that is no challenge."""
    if not after.company.call:
        return after
    in_turn = isinstance(before.activity, EnteringSecret | EnteringChallenge)
    cancelled = in_turn and isinstance(given, Said) and plain(given.intent) == CANCEL
    moved_on = before.own.game.key != after.own.game.key and not games.contest_of(after.own.game)
    left = moved_on or (cancelled and after.activity is after.board)
    return end(after) if left or isinstance(given, PlayerChosen) else after


def _digits_in(intent: Intent) -> str:
    if isinstance(intent, Do) and intent.name == "play_challenge":
        return number_in(str(intent.get("number") or ""))
    return intent.code if isinstance(intent, Guess) else ""


def _is_read_out(state: State, digits: str) -> bool:
    """Whether this is the last number that was given for the friend, or either half of it."""
    _, number = state.company.dictated or (None, "")
    half = len(number) // 2
    return digits in (number, number[:half], number[half:])

"""The numbers that friends pass to each other: reading one out, and taking one in."""

from enum import auto

from voicemind.core.challenge import NumberFlaw, challenged_game, number_flaw, number_in
from voicemind.core.reply import is_reply
from voicemind.dialogue.activities import EnteringChallenge
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.questions import Question
from voicemind.dialogue.routes import ALL, Routes
from voicemind.dialogue.situation import NumberFor, Stage
from voicemind.dialogue.state import State
from voicemind.peer.invitation import is_invitation

ANY_TIME = Stage.BOARD_OR_SECRET | Stage.CHALLENGE


class Notice(FixedEvent):
    NO_NUMBER = auto()


class Dictated(Report, frozen=True):
    """A number to pass on. It is said slowly, in groups."""

    kind: NumberFor
    number: str
    again: bool = False


class Wanted(Report, frozen=True):
    kind: NumberFor


class SoFar(Report, frozen=True):
    number: str


class Refused(Report, frozen=True):
    kind: NumberFor
    number: str
    flaw: NumberFlaw


class UseNumber(Question, frozen=True):
    """Digits that cannot be what was wanted, and check as another kind of number."""

    replies = ("guess",)
    number: str
    number_for: NumberFor

    def yes(self, state: State) -> State:
        return ALL.commands[self.number_for.command].handler(state, number=self.number)


routes = Routes()


def kind_of(digits: str) -> NumberFor | None:
    """Each kind has a check digit of its own, so no number is of two kinds."""
    if challenged_game(digits):
        return NumberFor.CHALLENGE
    if is_reply(digits):
        return NumberFor.REPLY
    return NumberFor.INVITE if is_invitation(digits) else None


def remember(state: State, kind: NumberFor, number: str) -> State:
    return state.with_company(dictated=(kind, number))


def dictate(state: State, kind: NumberFor, number: str) -> State:
    return remember(state, kind, number).tell(Dictated(kind, number))


@routes.command(
    "number_again",
    Topic.CHALLENGES,
    ANY_TIME,
    Cost.FREE,
    offered=lambda state: state.company.dictated,
)
def number_again(state: State) -> State:
    last = state.company.dictated
    return state.tell(Dictated(*last, again=True) if last else Notice.NO_NUMBER)


def wait_for(state: State, kind: NumberFor, digits: str = "", amid_talk: bool = False) -> State:
    return state.enter(EnteringChallenge(state.board.interrupted(), digits, kind, amid_talk))


def take_digits(state: State, digits: str) -> State:
    """Give bare digits to the command that waits for them. With none, it starts again."""
    entering = state.activity
    assert isinstance(entering, EnteringChallenge)
    return ALL.commands[entering.kind.command].handler(state, number=digits)


def gather(state: State, kind: NumberFor, text: str) -> tuple[State, str]:
    """The number, once it is whole and sound. Until then it is empty, and is asked for.

    The text may be a piece, a mistake or a whole sentence. The check digit stands in for a
    read-back, so a good number is not asked about.
    """
    if not text.strip():
        return wait_for(state, kind).tell(Wanted(kind)), ""
    number, entering = number_in(text), isinstance(state.activity, EnteringChallenge)
    if state.spoken and number and kind_of(number) is not kind:
        number = _digits_so_far(state, kind) + number
    if (found := kind_of(number)) is kind:
        return state.enter(state.board), number
    flaw = _flaw(number, kind)
    # The start of a long challenge number may happen to pass another kind's check.
    if state.spoken and flaw is NumberFlaw.TOO_SHORT and (kind is NumberFor.CHALLENGE or not found):
        return wait_for(state, kind, number).tell(SoFar(number)), ""
    if found:
        return state.ask(UseNumber(number, found)), ""
    # One who speaks will say the digits again, and they must not be played as a guess.
    state = wait_for(state, kind) if state.spoken or entering else state
    return state.tell(Refused(kind, number, flaw)), ""


def _digits_so_far(state: State, kind: NumberFor) -> str:
    entering = state.activity
    if isinstance(entering, EnteringChallenge) and entering.kind is kind:
        return entering.digits
    return ""


def _flaw(number: str, kind: NumberFor) -> NumberFlaw:
    if kind is NumberFor.CHALLENGE or not number:
        return number_flaw(number) or NumberFlaw.WRONG_DIGIT
    if len(number) == kind.length:
        return NumberFlaw.WRONG_DIGIT
    return NumberFlaw.TOO_SHORT if len(number) < kind.length else NumberFlaw.TOO_LONG

"""Answers to what a learner asks. None costs anything, and none gives away a secret in play."""

from enum import auto

from voicemind.core.claims import Claim
from voicemind.core.scoring import Feedback
from voicemind.dialogue.activities import Practising
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features import notes, review
from voicemind.dialogue.intents import AskDigit, FindDigit, SimpleIntent
from voicemind.dialogue.records import Play
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.state import State


class Notice(FixedEvent):
    WELL_PLACED = auto()
    MISPLACED = auto()
    REPEATS = auto()
    SYMBOLS = auto()
    LENGTH = auto()
    CODE_IS_SECRET = auto()
    CODE_IS_YOURS = auto()
    NEVER_WHICH = auto()
    YOURS_TO_FIND = auto()
    NOTHING_NOTED = auto()
    NOTHING_SCORED = auto()
    WELCOME = auto()


class CodeTold(Report, frozen=True):
    code: str


class ScoreExplained(Report, frozen=True):
    number: int
    guess: str
    feedback: Feedback


class HintsRecalled(Report, frozen=True):
    claims: tuple[Claim, ...]


class NotesRecalled(Report, frozen=True):
    claims: tuple[Claim, ...]


class HowToMend(Report, frozen=True):
    row: int


routes = Routes()
routes.tells(SimpleIntent.WHAT_IS_WELL_PLACED, Notice.WELL_PLACED)
routes.tells(SimpleIntent.WHAT_IS_MISPLACED, Notice.MISPLACED)
routes.tells(SimpleIntent.CAN_REPEAT, Notice.REPEATS)
routes.tells(SimpleIntent.WHICH_SYMBOLS, Notice.SYMBOLS)
routes.tells(SimpleIntent.HOW_LONG, Notice.LENGTH)
routes.tells(SimpleIntent.THANKS, Notice.WELCOME)


@routes.on(SimpleIntent.THE_CODE, Manner.READ_ONLY)
def the_code(state: State) -> State:
    game = state.game
    if isinstance(game, Play):
        # The examples of the practice are played against a code that was told at the start.
        told = game.over or (isinstance(state.board, Practising) and state.board.examples_left)
        return state.tell(CodeTold(game.game.secret) if told else Notice.CODE_IS_SECRET)
    code = game.rows[-1].guess if game.won else game.secret
    return state.tell(CodeTold(code) if code and game.over else Notice.CODE_IS_YOURS)


@routes.on(SimpleIntent.WHY_THAT_SCORE, Manner.READ_ONLY)
def why_that_score(state: State) -> State:
    if not (rows := state.game.rows):
        return state.tell(review.Notice.NO_ROWS, Notice.NEVER_WHICH)
    return state.tell(ScoreExplained(len(rows), *rows[-1]), Notice.NEVER_WHICH)


@routes.on(AskDigit, Manner.READ_ONLY)
def ask_digit(state: State, intent: AskDigit) -> State:
    """Only what the player has been told, or has noted. To deduce more would be a free hint."""
    if refusal := review.out_of_range(state, intent.digit):
        return state.tell(refusal)
    hinted = tuple(claim for claim in state.play.hinted if claim.digit == intent.digit)
    noted = tuple(claim for claim in state.play.notes if claim.digit == intent.digit)
    state = state.tell(HintsRecalled(hinted) if hinted else Notice.YOURS_TO_FIND)
    if noted:
        state = state.tell(NotesRecalled(noted))
    return review.find_digit(state, FindDigit(intent.digit))


@routes.on(SimpleIntent.WHAT_I_KNOW, Manner.READ_ONLY)
def what_i_know(state: State) -> State:
    play = state.play
    if not play.notes and not play.hinted:
        return state.tell(Notice.NOTHING_NOTED)
    state = notes.read_notes(state)
    return state.tell(HintsRecalled(play.hinted)) if play.hinted else state


@routes.on(SimpleIntent.MISTAKE, Manner.READ_ONLY)
def mistake(state: State) -> State:
    """The slip is most likely in the latest score, so that row is the example."""
    if not (rows := state.game.rows):
        return state.tell(Notice.NOTHING_SCORED).prompt()
    return state.tell(review.RowRead(len(rows), rows[-1]), HowToMend(len(rows)))

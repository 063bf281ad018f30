"""Answers to what a learner asks. None costs anything, and none gives away a secret in play."""

from enum import auto

from voicemind.core.scoring import Feedback
from voicemind.dialogue.activities import Practising
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.board import review
from voicemind.dialogue.intents import SimpleIntent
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
    NOTHING_SCORED = auto()
    WELCOME = auto()


class CodeTold(Report, frozen=True):
    code: str


class ScoreExplained(Report, frozen=True):
    number: int
    guess: str
    feedback: Feedback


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


@routes.on(SimpleIntent.MISTAKE, Manner.READ_ONLY)
def mistake(state: State) -> State:
    """The slip is most likely in the latest score, so that row is the example."""
    if not (rows := state.game.rows):
        return state.tell(Notice.NOTHING_SCORED).prompt()
    return state.tell(review.RowRead(len(rows), rows[-1]), HowToMend(len(rows)))

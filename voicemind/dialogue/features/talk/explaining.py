"""Answers to what a learner asks. None costs anything, and none gives away a secret in play."""

from enum import auto

from voicemind.core.scoring import Feedback
from voicemind.dialogue.activities import Practising
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.board import review
from voicemind.dialogue.records import Play
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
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
routes.tells("well_placed", Topic.QUESTIONS, Stage.AT_THE_BOARD, Notice.WELL_PLACED)
routes.tells("misplaced", Topic.QUESTIONS, Stage.AT_THE_BOARD, Notice.MISPLACED)
routes.tells("can_repeat", Topic.QUESTIONS, Stage.BOARD_OR_SECRET, Notice.REPEATS)
routes.tells("which_symbols", Topic.QUESTIONS, Stage.BOARD_OR_SECRET, Notice.SYMBOLS)
routes.tells("how_long", Topic.QUESTIONS, Stage.BOARD_OR_SECRET, Notice.LENGTH)
routes.tells("thanks", Topic.QUESTIONS, Stage.TALKING, Notice.WELCOME)


@routes.command(
    "the_code",
    Topic.QUESTIONS,
    Stage.AT_THE_BOARD,
    Cost.FREE,
    offered=lambda state: state.game.over,
)
def the_code(state: State) -> State:
    game = state.game
    if isinstance(game, Play):
        # The examples of the practice are played against a code that was told at the start.
        told = game.over or (isinstance(state.board, Practising) and state.board.examples_left)
        return state.tell(CodeTold(game.game.secret) if told else Notice.CODE_IS_SECRET)
    code = game.rows[-1].guess if game.won else game.secret
    return state.tell(CodeTold(code) if code and game.over else Notice.CODE_IS_YOURS)


@routes.command(
    "why_that_score", Topic.QUESTIONS, Stage.AT_THE_BOARD, Cost.FREE, offered=review.has_rows
)
def why_that_score(state: State) -> State:
    if not (rows := state.game.rows):
        return state.tell(review.Notice.NO_ROWS, Notice.NEVER_WHICH)
    return state.tell(ScoreExplained(len(rows), *rows[-1]), Notice.NEVER_WHICH)


@routes.command("mistake", Topic.CODE_MAKER, Stage.SCORING, Cost.FREE)
def mistake(state: State) -> State:
    """The slip is most likely in the latest score, so that row is the example."""
    if not (rows := state.game.rows):
        return state.tell(Notice.NOTHING_SCORED).prompt()
    return state.tell(review.RowRead(len(rows), rows[-1]), HowToMend(len(rows)))

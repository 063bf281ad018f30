"""The practice game: examples against a known code, then a small puzzle to try the tools on."""

from dataclasses import replace
from enum import auto

from voicemind.core.rules import Rules
from voicemind.dialogue.activities import Practising
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import Event, FixedEvent, Prompt, Report
from voicemind.dialogue.features.play import games
from voicemind.dialogue.records import Play, PuzzleStart
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State
from voicemind.solver.results import PuzzleLevel

_LESSON, _LESSON_SECRET = Rules(length=3, symbols=6, lowest=1), "123"
_EXAMPLES = ("145", "356", "221")
_PUZZLE = Rules(length=2, symbols=5, attempts=8, repeats=False, lowest=1)
_GIVEN, _FITTING = ("12", "34"), ("45", "53")  # Either code gives those rows the same scores.


class Notice(FixedEvent):
    OPENS = auto()
    PUZZLE = auto()
    TRY_HISTORY = auto()
    TRY_WHAT_I_KNOW = auto()
    TRY_COULD_IT_BE = auto()
    TOOLS_ARE_FREE = auto()


class Explained(Report, frozen=True):
    """Why a guess scored as it did against the known secret."""

    secret: str
    guess: str


class TryThis(Report, frozen=True):
    code: str


# What the player is asked to try, and the command for each.
TOOLS: dict[Event, str] = {
    Notice.TRY_HISTORY: "history",
    Notice.TRY_WHAT_I_KNOW: "what_i_know",
    Notice.TRY_COULD_IT_BE: "could_it_be",
}

routes = Routes()


@routes.command("practice", Topic.LEARNING, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def begin(state: State) -> State:
    state = _deal(state, _LESSON, _LESSON_SECRET, examples=_EXAMPLES)
    return state.tell(Notice.OPENS, TryThis(_EXAMPLES[0]))


def explain(state: State, play: Play, examples_left: tuple[str, ...]) -> State:
    """Any guess will do as an example, the suggested one or not."""
    assert isinstance(state.activity, Practising)
    state = state.put(replace(state.activity, game=play, examples_left=examples_left))
    state = state.tell(Explained(_LESSON_SECRET, play.game.guesses[-1]))
    if examples_left and not play.over:
        return state.tell(TryThis(examples_left[0]))
    state = _deal(state, _PUZZLE, _FITTING[state.seed % 2], tools=tuple(TOOLS))
    game = replace(state.play.game, guesses=_GIVEN)
    play = replace(state.play, game=game, puzzle=PuzzleStart(PuzzleLevel.EASY, len(_GIVEN)))
    return state.with_game(play).tell(Notice.PUZZLE, Notice.TRY_HISTORY)


def used(state: State, tool: Notice) -> State:
    """Once the player has tried the tool that they were asked to, ask for the next."""
    activity = state.activity
    if not (isinstance(activity, Practising) and activity.tools_left[:1] == (tool,)):
        return state
    state = state.put(replace(activity, tools_left=activity.tools_left[1:]))
    if activity.tools_left[1:]:
        return state.tell(activity.tools_left[1])
    return state.tell(Notice.TOOLS_ARE_FREE, Prompt.YOUR_TURN)


def _deal(
    state: State,
    rules: Rules,
    secret: str,
    examples: tuple[str, ...] = (),
    tools: tuple[Event, ...] = (),
) -> State:
    state, play = games.dealt(state, rules, secret)
    own = state.own.interrupted()
    return state.enter(Practising(play, returns_to=own, examples_left=examples, tools_left=tools))

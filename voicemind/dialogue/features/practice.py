"""The practice game: examples against a known code, then one small puzzle."""

from dataclasses import replace
from enum import auto

from voicemind.core.rules import Rules
from voicemind.dialogue.activities import Practising
from voicemind.dialogue.events import FixedEvent, Prompt, Report
from voicemind.dialogue.features import games
from voicemind.dialogue.intents import SimpleIntent
from voicemind.dialogue.records import Play
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.state import State

_LESSON, _LESSON_SECRET = Rules(length=3, symbols=6, lowest=1), "123"
_EXAMPLES = ("145", "356", "132")
_PUZZLE = Rules(length=2, symbols=4, attempts=6, repeats=False, lowest=1)


class Notice(FixedEvent):
    OPENS = auto()
    PUZZLE = auto()


class Explained(Report, frozen=True):
    """Why a guess scored as it did against the known secret."""

    secret: str
    guess: str


class TryThis(Report, frozen=True):
    code: str


routes = Routes()


@routes.on(SimpleIntent.PRACTICE)
def begin(state: State) -> State:
    state = _deal(state, _LESSON, _LESSON_SECRET).with_activity(examples_left=_EXAMPLES)
    return state.tell(Notice.OPENS, TryThis(_EXAMPLES[0]))


def explain(state: State, play: Play, examples_left: tuple[str, ...]) -> State:
    """Any guess will do as an example, the suggested one or not."""
    state = state.with_activity(game=play, examples_left=examples_left)
    state = state.tell(Explained(_LESSON_SECRET, play.game.guesses[-1]))
    if examples_left and not play.over:
        return state.tell(TryThis(examples_left[0]))
    return _deal(state, _PUZZLE).tell(Notice.PUZZLE, Prompt.YOUR_TURN)


def _deal(state: State, rules: Rules, secret: str | None = None) -> State:
    state, play = games.dealt(state, rules, secret)
    return state.enter(Practising(replace(play, ranked=False), returns_to=state.own.interrupted()))

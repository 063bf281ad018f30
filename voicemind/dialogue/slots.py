"""The types of the commands' slots.

`Meta` bounds a value that arrives from the board. `Slot` gives the choices that the menu offers,
and the numbers that a recogniser listens for. Any number can be typed.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, get_args

from msgspec import Meta

from voicemind.core.rules import ATTEMPT_COUNTS, LENGTHS, PRESETS, SYMBOL_COUNTS
from voicemind.dialogue.commands import Topic
from voicemind.dialogue.menus import Label
from voicemind.dialogue.state import State
from voicemind.peer.messages import Greeting
from voicemind.solver.results import PuzzleLevel, StrategyName

Picked = Mapping[str, Any]  # The slots that the menu has filled so far.
Options = Mapping[Any, Label]

_STEPS = (1, 2, 5, 10, 25, 50, 100)
_MOST_NUMBERS = 20
_COUNT = Meta(ge=0, le=9999)


@dataclass(frozen=True)
class Slot:
    options: Callable[[State, Picked], Options]
    heard: range = range(0)
    title: str = ""  # What the menu asks for, where the parameter's name does not say.


def slot_in(annotation: object) -> Slot:
    """The `Slot` in a parameter's type, which may be a union with None."""
    parts = [part for each in get_args(annotation) for part in (each, *get_args(each))]
    return next(part for part in parts if isinstance(part, Slot))


def labelled(kind: str, values: Iterable[Hashable]) -> Options:
    return {value: Label(kind, value) for value in values}


def among(kind: str, values: Iterable[Hashable], title: str = "") -> Slot:
    options = labelled(kind, values)
    return Slot(lambda state, picked: options, title=title)


def number_in(allowed: range, offered: Iterable[int] | None = None) -> Slot:
    return Slot(among("figure", offered or allowed).options, allowed)


def round_numbers(allowed: range, now: int) -> list[int]:
    """Numbers in the range, few enough to step through, with both ends and the one in use."""
    step = next((each for each in _STEPS if len(allowed) <= each * _MOST_NUMBERS), _STEPS[-1])
    return sorted({allowed[0], allowed[-1], now, *(n for n in allowed if n % step == 0)})


def _rows(state: State, picked: Picked) -> Options:
    numbers = range(1, len(state.game.rows) + 1)
    return labelled("figure", (number for number in numbers if number not in picked.values()))


def _positions(state: State, picked: Picked) -> Options:
    numbers = range(1, state.rules.length + 1)
    return labelled("figure", (number for number in numbers if number not in picked.values()))


def _digits(state: State, picked: Picked) -> Options:
    return labelled("symbol", (each for each in state.rules.digits if each not in picked.values()))


def _pins(state: State, picked: Picked) -> Options:
    return labelled("figure", range(state.rules.length - picked.get("well_placed", 0) + 1))


def _saves(state: State, picked: Picked) -> Options:
    return {save.number: Label("save", save) for save in state.lists.saves}


def _players(state: State, picked: Picked) -> Options:
    return {each.number: Label("player", each) for each in state.lists.other_players}


def _rivals(state: State, picked: Picked) -> Options:
    return {each.number: Label("rival_entry", each) for each in state.lists.rivals}


RowNumber = Annotated[int, _COUNT, Slot(_rows, range(1, 21))]
Position = Annotated[int, _COUNT, Slot(_positions, LENGTHS)]
PositionOrDigit = Annotated[int, _COUNT, Slot(_positions, range(10))]
Pins = Annotated[int, _COUNT, Slot(_pins, range(9))]
Digit = Annotated[str, Meta(pattern=r"\A[0-9]\Z"), Slot(_digits)]
Digits = Annotated[str, Meta(pattern=r"\A[0-9]{0,10}\Z"), Slot(_digits)]
Count = Annotated[int, _COUNT, number_in(range(1, 100))]
Length = Annotated[int, number_in(range(1, 11), LENGTHS)]
Symbols = Annotated[int, number_in(SYMBOL_COUNTS)]
Attempts = Annotated[
    int, number_in(ATTEMPT_COUNTS, sorted({*range(1, 16), *round_numbers(ATTEMPT_COUNTS, 1)}))
]
Preset = Annotated[str, Meta(pattern=rf"\A({'|'.join(PRESETS)})\Z"), among("preset", PRESETS)]
Difficulty = Annotated[PuzzleLevel, among("level", PuzzleLevel)]
Strategy = Annotated[StrategyName, among("strategy", StrategyName)]
HelpTopic = Annotated[Topic, among("topic", Topic)]
WhichGreeting = Annotated[Greeting, among("greeting", Greeting, "greeting")]
# A number, or a name.
WhichRival = Annotated[int | str, Slot(_rivals, range(1, 21), "rival")]
WhichSave = Annotated[int | str, Slot(_saves, range(1, 100), "save")]
WhichPlayer = Annotated[int | str, Slot(_players, range(1, 100), "player")]

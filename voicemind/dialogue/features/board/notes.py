"""The player's notes, in place of pencil and paper."""

from collections.abc import Sequence
from dataclasses import replace
from enum import auto
from functools import partial
from typing import NotRequired, TypedDict, Unpack

from voicemind.core.claims import Contains, Copies, OneOf, Placed, PlacedAmong, Statement, clash
from voicemind.core.rules import Flaw
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.board import review
from voicemind.dialogue.features.play import games
from voicemind.dialogue.records import NOTE_LIMIT, Play
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.slots import Digit, Digits, Position
from voicemind.dialogue.state import State

_UNDOS_KEPT = 100


class Notice(FixedEvent):
    NOTHING_TO_UNDO = auto()
    UNDO_HELPS = auto()
    TOO_MANY = auto()
    TOO_MANY_COPIES = auto()


class Noted(Report, frozen=True):
    claims: tuple[Statement, ...]
    replaced: tuple[Statement, ...] = ()


class NotesRead(Report, frozen=True):
    claims: tuple[Statement, ...]
    undone: bool = False


class NotesDropped(Report, frozen=True):
    claims: tuple[Statement, ...]


class _Positions(TypedDict):
    position: Position
    other_position: Position
    third_position: NotRequired[Position]


routes = Routes()
_notes = partial(routes.command, topic=Topic.NOTES, where=Stage.PLAYING, cost=Cost.UNDOABLE)


def notes_of(state: State) -> tuple[Statement, ...]:
    return state.game.notes if isinstance(state.game, Play) else ()


@_notes("rule_out")
def rule_out(state: State, digits: Digits) -> State:
    return _add(state, digits, (), *(Contains(digit, False) for digit in digits))


@_notes("rule_in")
def rule_in(state: State, digits: Digits) -> State:
    return _add(state, digits, (), *map(Contains, digits))


@_notes("place")
def place(state: State, position: Position, digit: Digit) -> State:
    return _add(state, digit, [position], Placed(position, digit))


@_notes("unplace")
def unplace(state: State, position: Position, digit: Digit) -> State:
    return _add(state, digit, [position], Placed(position, digit, False))


@_notes("either_place", asks=("digit", "position", "other_position"))
def either_place(state: State, digit: Digit, **places: Unpack[_Positions]) -> State:
    first, *others = positions = _positions(places)
    claim = PlacedAmong(digit, positions) if others else Placed(first, digit)
    return _add(state, digit, positions, claim)


@_notes("neither_place", asks=("digit", "position", "other_position"))
def neither_place(state: State, digit: Digit, **places: Unpack[_Positions]) -> State:
    positions = _positions(places)
    return _add(state, digit, positions, *(Placed(at, digit, False) for at in positions))


@_notes("one_of")
def one_of(
    state: State, digits: Digits, other_digit: Digit, position: Position | None = None
) -> State:
    """At least one of them is in the code, or at this position of it."""
    digits = "".join(sorted({*digits, other_digit}))
    if len(digits) == 1:
        return rule_in(state, digits) if position is None else place(state, position, digits)
    return _add(state, digits, [] if position is None else [position], OneOf(digits, position))


@_notes("copies", asks=("digit", "copies"))
def count_copies(state: State, digit: Digit, copies: Position = 1) -> State:
    if not copies or review.out_of_range(state, digit):
        return rule_out(state, digit)
    if copies > state.rules.length:
        return state.tell(Notice.TOO_MANY_COPIES)
    if copies > 1 and not state.rules.repeats:
        return state.tell(review.Refused(digit * copies, Flaw.REPEAT))
    return _add(state, digit, (), Copies(digit, copies, copies))


@routes.command("notes", Topic.NOTES, Stage.PLAYING | Stage.OVER, Cost.FREE)
def read_notes(state: State) -> State:
    return state.tell(NotesRead(notes_of(state)))


@_notes("clear_notes")
def clear_notes(state: State) -> State:
    if not (notes := state.play.notes):
        return read_notes(state)
    return _write(state, ()).tell(NotesDropped(notes), Notice.UNDO_HELPS)


@_notes("undo")
def undo(state: State) -> State:
    earlier, notes = state.scratch.earlier_notes, state.play.notes
    if not earlier and not notes:
        return state.tell(Notice.NOTHING_TO_UNDO)
    # A game taken up again has its notes in order, though not their history.
    notes = earlier[-1] if earlier else notes[:-1]
    gone = tuple(note for note in state.play.notes if note not in notes)
    state = state.put(replace(state.scratch, earlier_notes=earlier[:-1]))
    state = games.update(state, replace(state.play, notes=notes))
    return (state.tell(NotesDropped(gone)) if gone else state).tell(NotesRead(notes, not gone))


def _positions(places: _Positions) -> tuple[int, ...]:
    first, second = places["position"], places["other_position"]
    return tuple(sorted({first, second, places.get("third_position", first)}))


def _add(state: State, digits: str, positions: Sequence[int], *claims: Statement) -> State:
    """A note replaces those that it contradicts, since the player has had second thoughts."""
    for position in positions or [1]:
        if refusal := review.out_of_range(state, digits, position):
            return state.tell(refusal)
    claims = tuple(dict.fromkeys(claims))
    if not claims:
        return read_notes(state)
    before = state.play.notes
    dropped = tuple(old for old in before if any(clash(old, new) for new in claims))
    notes = (*(old for old in before if old not in (*claims, *dropped)), *claims)
    if len(notes) > NOTE_LIMIT:
        return state.tell(Notice.TOO_MANY)
    return _write(state, notes).tell(Noted(claims, dropped))


def _write(state: State, notes: tuple[Statement, ...]) -> State:
    earlier = (*state.scratch.earlier_notes, state.play.notes)[-_UNDOS_KEPT:]
    state = state.put(replace(state.scratch, earlier_notes=earlier))
    return games.update(state, replace(state.play, notes=notes))

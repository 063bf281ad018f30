"""The player's notes, in place of pencil and paper."""

from dataclasses import replace
from enum import auto

from voicemind.core.claims import Contains, Copies, OneOf, Placed, PlacedAmong, Statement, clash
from voicemind.core.rules import Flaw
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.board import review
from voicemind.dialogue.features.play import games
from voicemind.dialogue.intents import Note, NoteCopies, NoteOneOf, NotePlaces, SimpleIntent
from voicemind.dialogue.records import NOTE_LIMIT, Play
from voicemind.dialogue.routes import Manner, Routes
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


routes = Routes()


def notes_of(state: State) -> tuple[Statement, ...]:
    return state.game.notes if isinstance(state.game, Play) else ()


@routes.on(Note)
def note(state: State, intent: Note) -> State:
    if refusal := review.out_of_range(state, intent.digits, intent.position):
        return state.tell(refusal)
    at, present = intent.position, intent.present
    digits = dict.fromkeys(intent.digits)
    return _add(
        state, *(Contains(d, present) if at is None else Placed(at, d, present) for d in digits)
    )


@routes.on(NotePlaces)
def note_places(state: State, intent: NotePlaces) -> State:
    digit, positions = intent.digit[:1], tuple(sorted(set(map(int, intent.places))))
    for position in positions:
        if refusal := review.out_of_range(state, digit, position):
            return state.tell(refusal)
    if digit and intent.present and len(positions) > 1:
        return _add(state, PlacedAmong(digit, positions))
    return _add(state, *(Placed(at, digit, intent.present) for at in positions if digit))


@routes.on(NoteOneOf)
def note_one_of(state: State, intent: NoteOneOf) -> State:
    digits = "".join(sorted(set(intent.digits)))
    if len(digits) < 2 or review.out_of_range(state, digits, intent.position):
        return note(state, Note(digits, True, intent.position))
    return _add(state, OneOf(digits, intent.position))


@routes.on(NoteCopies)
def note_copies(state: State, intent: NoteCopies) -> State:
    digit, copies = intent.digit[:1], intent.copies
    if not (digit and copies) or review.out_of_range(state, digit):
        return note(state, Note(digit, present=False))
    if copies > state.rules.length:
        return state.tell(Notice.TOO_MANY_COPIES)
    if copies > 1 and not state.rules.repeats:
        return state.tell(review.Refused(digit * copies, Flaw.REPEAT))
    return _add(state, Copies(digit, copies, copies))


@routes.on(SimpleIntent.NOTES, Manner.READ_ONLY)
def read_notes(state: State) -> State:
    return state.tell(NotesRead(notes_of(state)))


@routes.on(SimpleIntent.CLEAR_NOTES)
def clear_notes(state: State) -> State:
    notes = state.play.notes
    return (
        _write(state, ()).tell(NotesDropped(notes), Notice.UNDO_HELPS)
        if notes
        else read_notes(state)
    )


@routes.on(SimpleIntent.UNDO)
def undo(state: State) -> State:
    earlier, notes = state.scratch.earlier_notes, state.play.notes
    if not earlier and not notes:
        return state.tell(Notice.NOTHING_TO_UNDO)
    # A game taken up again has its notes in order, though not their history.
    notes = earlier[-1] if earlier else notes[:-1]
    gone = tuple(note for note in state.play.notes if note not in notes)
    state = games.update(
        state.with_scratch(earlier_notes=earlier[:-1]), replace(state.play, notes=notes)
    )
    return (state.tell(NotesDropped(gone)) if gone else state).tell(NotesRead(notes, not gone))


def _add(state: State, *claims: Statement) -> State:
    """A note replaces those that it contradicts, since the player has had second thoughts."""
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
    return games.update(state.with_scratch(earlier_notes=earlier), replace(state.play, notes=notes))

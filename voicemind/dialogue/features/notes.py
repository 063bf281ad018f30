"""The player's notes, in place of pencil and paper."""

from dataclasses import replace
from enum import auto

from voicemind.core.claims import Claim, Contains, Placed
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features import games, review
from voicemind.dialogue.intents import Note, SimpleIntent
from voicemind.dialogue.records import Play
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.state import State

_UNDOS_KEPT = 100


class Notice(FixedEvent):
    NOTHING_TO_UNDO = auto()


class Noted(Report, frozen=True):
    claims: tuple[Claim, ...]


class NotesRead(Report, frozen=True):
    claims: tuple[Claim, ...]
    undone: bool = False


routes = Routes()


def notes_of(state: State) -> tuple[Claim, ...]:
    return state.game.notes if isinstance(state.game, Play) else ()


@routes.on(Note)
def note(state: State, intent: Note) -> State:
    """A note replaces those that it contradicts, since the player has had second thoughts."""
    if refusal := review.out_of_range(state, intent.digits, intent.position):
        return state.tell(refusal)
    at, notes = intent.position, state.play.notes
    claims = tuple(
        Contains(digit, intent.present) if at is None else Placed(at, digit, intent.present)
        for digit in dict.fromkeys(intent.digits)
    )
    for claim in claims:
        notes = (*(old for old in notes if old != claim and not clash(old, claim)), claim)
    return _write(state, notes).tell(Noted(claims))


@routes.on(SimpleIntent.NOTES, Manner.READ_ONLY)
def read_notes(state: State) -> State:
    return state.tell(NotesRead(notes_of(state)))


@routes.on(SimpleIntent.CLEAR_NOTES)
def clear_notes(state: State) -> State:
    return read_notes(_write(state, ()))


@routes.on(SimpleIntent.UNDO)
def undo(state: State) -> State:
    earlier, notes = state.scratch.earlier_notes, state.play.notes
    if not earlier and not notes:
        return state.tell(Notice.NOTHING_TO_UNDO)
    # A game taken up again has its notes in order, though not their history.
    notes = earlier[-1] if earlier else notes[:-1]
    state = games.update(
        state.with_scratch(earlier_notes=earlier[:-1]), replace(state.play, notes=notes)
    )
    return state.tell(NotesRead(notes, undone=True))


def clash(one: Claim, other: Claim) -> bool:
    """Whether two claims plainly cannot both hold."""
    if isinstance(one, Placed) and isinstance(other, Placed):
        if one.position != other.position:
            return False
        if one.digit != other.digit:
            return one.present and other.present
    if one.digit != other.digit or one.present == other.present:
        return False
    denial = other if one.present else one
    return type(one) is type(other) or not isinstance(denial, Placed)


def _write(state: State, notes: tuple[Claim, ...]) -> State:
    earlier = (*state.scratch.earlier_notes, state.play.notes)[-_UNDOS_KEPT:]
    return games.update(state.with_scratch(earlier_notes=earlier), replace(state.play, notes=notes))

"""The player's notes, in place of pencil and paper."""

from dataclasses import replace

from voicemind.core.claims import Claim, Placed
from voicemind.dialogue.events.board import Noted, NotesRead
from voicemind.dialogue.features import games, review
from voicemind.dialogue.intents import Note, SimpleIntent
from voicemind.dialogue.notices import Notice
from voicemind.dialogue.records import Play
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.session import Session

routes = Routes()


@routes.on(Note)
def note(session: Session, intent: Note) -> None:
    """A note replaces those that it contradicts, since the player has had second thoughts."""
    notes = session.play.notes
    claims = tuple(dict.fromkeys(intent.claims))
    for claim in claims:
        if not review.has_digit(session, claim.digit):
            return
        if isinstance(claim, Placed) and not review.has_position(session, claim.position):
            return
        notes = (*(old for old in notes if old != claim and not clash(old, claim)), claim)
    _write(session, notes)
    session.tell(Noted(claims))


@routes.on(SimpleIntent.NOTES, Manner.ASIDE)
def read_notes(session: Session) -> None:
    session.tell(NotesRead(session.game.notes if isinstance(session.game, Play) else ()))


@routes.on(SimpleIntent.CLEAR_NOTES)
def clear_notes(session: Session) -> None:
    _write(session, ())
    session.tell(NotesRead(()))


@routes.on(SimpleIntent.UNDO)
def undo(session: Session) -> None:
    earlier, notes = session.desk.earlier_notes, session.play.notes
    if not earlier and not notes:
        session.tell(Notice.NO_NOTE_TO_UNDO)
        return
    # A game taken up again has its notes in order, though not their history.
    games.update(session, replace(session.play, notes=earlier.pop() if earlier else notes[:-1]))
    session.tell(NotesRead(session.play.notes, undone=True))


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


def _write(session: Session, notes: tuple[Claim, ...]) -> None:
    session.desk.earlier_notes.append(session.play.notes)
    games.update(session, replace(session.play, notes=notes))

"""From what the player gives to a whole code: pieces, edits of a row, and confirming."""

from voicemind.dialogue.events.base import Event
from voicemind.dialogue.events.board import NoSuchPosition, NotInDraft
from voicemind.dialogue.events.play import ConfirmGuess, DraftNews, DraftTold, Refused
from voicemind.dialogue.features import codemaker, ears, guessing, match, naming, review
from voicemind.dialogue.inputs import Source
from voicemind.dialogue.intents import Guess, Put, Rework, SimpleIntent, Swap
from voicemind.dialogue.notices import Notice
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.session import Asking, Session

STALE_SECONDS = 30

routes = Routes()


@routes.on(Guess, Manner.CAREFUL)
def take(session: Session, guess: Guess) -> None:
    rules, given = session.rules, guess.code
    is_piece = session.spoken and len(given) < rules.length
    code = session.desk.draft[: session.situation.drafted] + given if is_piece else given
    if flaw := rules.flaw_in_start(code) if is_piece else rules.flaw(code):
        session.tell(Refused(code, flaw))
        if session.spoken:
            ears.failed(session)
    elif len(code) < rules.length:
        session.desk.draft = code
        session.tell(DraftTold(code, DraftNews.PIECE))
    elif session.situation.hidden:
        _ask_ready(session, code)
    elif is_piece or session.source is Source.UNSURE or _always_confirms(session):
        session.desk.draft = code
        session.ears.doubts += session.source is Source.UNSURE
        session.ask(ConfirmGuess(code), lambda: send(session), lambda: _misheard(session))
    else:
        session.desk.draft = code
        send(session)


@routes.on(SimpleIntent.SEND)
def send(session: Session) -> None:
    code = session.desk.draft
    if session.spelling:
        naming.finish(session)
    elif not code:
        session.tell(Notice.NO_DRAFT)
    elif len(code) < session.rules.length:
        session.tell(DraftTold(code, DraftNews.PIECE))
    elif session.situation.hidden:
        match.start_turn(session, code)
    elif session.secret_wanted:
        codemaker.start(session, code)
    else:
        guessing.submit(session, code)


@routes.on(SimpleIntent.DELETE, Manner.CAREFUL)
def delete(session: Session) -> None:
    if session.spelling:
        naming.respell(session, session.spelling.name[:-1])
    elif len(session.desk.draft) > 1:
        session.desk.draft = session.desk.draft[:-1]
        session.tell(DraftTold(session.desk.draft, DraftNews.PIECE))
    else:
        clear(session)


@routes.on(SimpleIntent.CLEAR, Manner.CAREFUL)
def clear(session: Session) -> None:
    if session.spelling:
        naming.respell(session, "")
    else:
        session.tell(Notice.DRAFT_CLEARED if session.desk.draft else Notice.NO_DRAFT)
        session.desk.draft = ""


@routes.on(SimpleIntent.READ_DRAFT, Manner.ASIDE)
def read_draft(session: Session) -> None:
    draft = session.desk.draft
    if session.spelling:
        naming.respell(session, session.spelling.name)
    elif draft and session.situation.hidden and session.source is Source.UNSURE:
        session.tell(Notice.MISSED)  # A secret is not said aloud on a doubt.
    else:
        session.tell(DraftTold(draft, DraftNews.READ_BACK) if draft else Notice.NO_DRAFT)


@routes.on(Rework, Manner.CAREFUL)
def rework(session: Session, intent: Rework) -> None:
    code = session.desk.draft
    if intent.row is not None or len(code) < session.rules.length:
        number = len(session.game.rows) if intent.row in (None, Rework.LAST) else intent.row
        if not (row := review.row_numbered(session, number or 0)):
            return
        code = row.guess
    if not (edited := _edited(session, code, intent.edit)):
        return
    if flaw := session.rules.flaw(edited):
        session.tell(Refused(edited, flaw))
    else:
        offer(session, edited, DraftTold(edited, DraftNews.WHOLE))


def offer(session: Session, code: str, read_back: Event) -> None:
    """Leave a whole code as the draft, to send or change."""
    session.desk.draft = code
    session.tell(read_back)
    session.ask(Notice.ASK_SEND, lambda: send(session), lambda: session.tell(Notice.DRAFT_WAITS))


def tick(session: Session) -> None:
    """Drop a piece that has waited so long that the player has surely forgotten it."""
    if session.situation.drafted and session.quiet_seconds >= STALE_SECONDS:
        session.tell(DraftTold(session.desk.draft, DraftNews.DROPPED))
        session.desk.draft = ""


def _always_confirms(session: Session) -> bool:
    return session.spoken and session.settings.confirm_always


def _ask_ready(session: Session, secret: str) -> None:
    session.desk.draft = secret
    session.ask(
        Notice.ASK_SECRET_READY, lambda: send(session), lambda: clear(session), Asking.STANDING
    )


def _misheard(session: Session) -> None:
    session.desk.draft = ""
    if not ears.failed(session):
        session.tell(Notice.SAY_IT_AGAIN)


def _edited(session: Session, code: str, edit: Swap | Put | None) -> str | None:
    """The code after the edit, or None after telling why it cannot be made."""
    digits = list(code)
    positions = range(1, len(code) + 1)
    match edit:
        case Put(position, digit) if position in positions:
            digits[position - 1] = digit
        case Put(position):
            session.tell(NoSuchPosition(position))
            return None
        case Swap(first, second, False) if first in positions and second in positions:
            digits[first - 1], digits[second - 1] = digits[second - 1], digits[first - 1]
        case Swap(first, second, by_digit):
            partner = {str(first): str(second), str(second): str(first)}
            if absent := [digit for digit in partner if digit not in digits]:
                beyond = first if second in positions else second
                session.tell(NotInDraft(absent[0]) if by_digit else NoSuchPosition(beyond))
                return None
            digits = [partner.get(digit, digit) for digit in digits]
    return "".join(digits)

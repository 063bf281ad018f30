"""Getting a name or a path from the player: typed whole, or spelled aloud."""

import unicodedata

from voicemind.dialogue.effects import StoreGame
from voicemind.dialogue.events.library import NameSoFar
from voicemind.dialogue.features import games
from voicemind.dialogue.intents import GiveName, Letters, NameFor
from voicemind.dialogue.notices import Notice
from voicemind.dialogue.records import NAME_LIMIT
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.session import Session, Spelling

_PATHS = (NameFor.EXPORT, NameFor.IMPORT)
_UNFIT = frozenset({"Cc", "Cs", "Zl", "Zp"})  # Controls, broken bytes and line breaks.

routes = Routes()


@routes.on(GiveName)
def give_name(session: Session, intent: GiveName) -> None:
    purpose, text = intent.purpose, intent.text
    if purpose in (NameFor.SAVE, NameFor.EXPORT) and not can_save(session):
        return
    if text is None:
        session.spelling = Spelling(purpose)
        session.tell(Notice.SPELL_A_NAME)
    elif not _fits(text, purpose):
        session.tell(Notice.BAD_NAME)
    else:
        session.spelling = None
        if purpose in (NameFor.SAVE, NameFor.EXPORT):
            session.do(StoreGame(session.game, text, to_file=purpose is NameFor.EXPORT))
        else:
            games.keep_clock(session)
            session.do(intent)


def can_save(session: Session) -> bool:
    """Whether there is a game to save. If not, the player is told."""
    if session.practice:
        session.tell(Notice.NOT_IN_PRACTICE)
    elif session.game.over and not games.match_of(session.game):
        session.tell(Notice.NOTHING_TO_SAVE)
    else:
        return True
    return False


@routes.on(Letters, Manner.CAREFUL)
def letters(session: Session, intent: Letters) -> None:
    assert session.spelling
    if not session.spoken:
        give_name(session, GiveName(session.spelling.purpose, intent.text))
    elif intent.letters:
        respell(session, (session.spelling.name + intent.letters)[:NAME_LIMIT])
    else:
        session.tell(Notice.NOT_LETTERS)


def respell(session: Session, name: str) -> None:
    assert session.spelling
    session.spelling.name = name
    session.tell(NameSoFar(name.title()) if name.strip() else Notice.SPELL_A_NAME)


def finish(session: Session) -> None:
    assert session.spelling
    name = session.spelling.name.strip().title()
    give_name(session, GiveName(session.spelling.purpose, name or None))


def _fits(text: str, purpose: NameFor) -> bool:
    unfit = any(unicodedata.category(character) in _UNFIT for character in text)
    return bool(text) and not unfit and (purpose in _PATHS or len(text) <= NAME_LIMIT)

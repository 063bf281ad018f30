"""The first five minutes: screen reader, way to play, microphone, recogniser and practice."""

from voicemind.dialogue.features import ears, games, practice, preferences
from voicemind.dialogue.intents import SimpleIntent
from voicemind.dialogue.notices import Notice
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.session import Action, Asking, Opening, Session
from voicemind.settings import Mode

_HELLO_SECONDS = 12

routes = Routes()


@routes.on(SimpleIntent.SET_UP)
def begin(session: Session) -> None:
    games.clear_desk(session)
    session.ask(
        Notice.ASK_SCREEN_READER,
        lambda: _ask_mode(session, has_reader=True),
        lambda: _ask_mode(session, has_reader=False),
        Asking.STANDING,
    )
    _hold_question(session)


@routes.on(SimpleIntent.HELLO, Manner.CAREFUL)
def hello(session: Session) -> None:
    session.tell(Notice.I_HEAR_YOU if session.spoken else Notice.THAT_WAS_TYPED)
    if _checks_microphone(session) and session.spoken:
        _recommend(session)
    else:
        session.prompt()


def tick(session: Session) -> None:
    if _checks_microphone(session) and session.quiet_seconds >= _HELLO_SECONDS:
        session.tell(Notice.NO_HELLO)
        _recommend(session)


def finish(session: Session, then: Action | None = None) -> None:
    session.opening = session.question = None
    preferences.store(session, "welcomed", True)
    if then:
        then()
    else:
        games.introduce(session)


def _step(session: Session, asked: Notice, then: Action) -> None:
    session.opening, session.quiet_seconds = Opening(asked, then), 0
    session.prompt()


def _hold_question(session: Session) -> None:
    """Make the open question a step, so that it comes back after any detour."""
    assert session.question
    session.opening = Opening(session.question.asked, session.prompt, session.question)
    session.quiet_seconds = 0


def _ask_mode(session: Session, has_reader: bool) -> None:
    heard_well = session.spoken

    def chosen() -> None:
        if has_reader and session.settings.speaks:
            # The reader's voice cannot be cancelled, so it must not be listened through.
            preferences.store(session, "barge_in", False)
            session.tell(Notice.SILENCE_THE_READER)
        if session.settings.mode is not Mode.VOICE:
            _offer_practice(session)
        elif heard_well or session.spoken:
            session.tell(Notice.I_HEAR_YOU)
            _recommend(session)
        else:
            _step(session, Notice.ASK_HELLO, chosen)

    _step(session, Notice.ASK_MODE_WITH_READER if has_reader else Notice.ASK_MODE, chosen)


def _checks_microphone(session: Session) -> bool:
    return session.opening is not None and session.opening.asked is Notice.ASK_HELLO


def _recommend(session: Session) -> None:
    if ears.offer_model(session, lambda: _offer_practice(session)):
        _hold_question(session)
    else:
        _offer_practice(session)


def _offer_practice(session: Session) -> None:
    session.ask(
        Notice.OFFER_PRACTICE,
        lambda: finish(session, lambda: practice.begin(session)),
        lambda: finish(session),
        Asking.STANDING,
    )
    _hold_question(session)

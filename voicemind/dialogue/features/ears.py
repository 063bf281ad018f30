"""Being heard: sleep, push-to-talk, and what to offer when hearing goes badly."""

from voicemind.dialogue.effects import Act
from voicemind.dialogue.events.talk import OfferModel
from voicemind.dialogue.features import preferences
from voicemind.dialogue.intents import Change, SimpleIntent
from voicemind.dialogue.notices import Notice
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.session import Action, Asking, Session
from voicemind.settings import RecogniserName

_FAILURES_BEFORE_OFFER = 2
_DOUBTS_BEFORE_OFFER = 4

routes = Routes()


@routes.on(SimpleIntent.SLEEP)
def sleep(session: Session) -> None:
    session.ears.asleep = session.settings.listens
    session.tell(Notice.ASLEEP if session.ears.asleep else Notice.MICROPHONE_CLOSED)


@routes.on(SimpleIntent.WAKE, Manner.CAREFUL)
def wake(session: Session) -> None:
    session.ears.asleep = False
    session.tell(Notice.AWAKE, Notice.YOUR_TURN)


@routes.on(SimpleIntent.LISTEN, Manner.META)
def listen(session: Session) -> None:
    if session.settings.listens:
        session.ears.asleep = False
        session.do(Act.LISTEN_ONCE)
    else:
        session.tell(Notice.MICROPHONE_CLOSED)


@routes.on(SimpleIntent.ONE_AT_A_TIME, Manner.CAREFUL)
def one_at_a_time(session: Session) -> None:
    session.ears.one_at_a_time = True
    session.desk.draft = ""
    session.tell(Notice.ONE_AT_A_TIME)


@routes.on(SimpleIntent.WHOLE_CODES, Manner.CAREFUL)
def whole_codes(session: Session) -> None:
    session.ears.one_at_a_time = False
    session.tell(Notice.WHOLE_CODES)


def failed(session: Session) -> bool:
    """Count a mishearing. True if that led to an offer."""
    ears = session.ears
    ears.failures_in_a_row += 1
    ears.doubts += 1
    due = ears.failures_in_a_row % _FAILURES_BEFORE_OFFER == 0 and session.situation.takes_code
    if not due or session.question:
        return False
    if ears.one_at_a_time or ears.failures_in_a_row > _FAILURES_BEFORE_OFFER:
        return offer_model_if_needed(session)
    session.ask(Notice.OFFER_ONE_AT_A_TIME, lambda: one_at_a_time(session), kind=Asking.OFFER)
    return True


def offer_model_if_needed(session: Session) -> bool:
    due = session.ears.doubts >= _DOUBTS_BEFORE_OFFER and not session.ears.offered_model
    return due and offer_model(session, lambda: session.tell(Notice.YOUR_TURN))


def offer_model(session: Session, then: Action) -> bool:
    """Offer the stronger recogniser, unless it is here or on its way."""
    ears = session.ears
    if ears.model_megabytes is None or ears.fetching:
        return False

    def fetch() -> None:
        ears.fetching = True
        session.do(Act.FETCH_MODEL)
        session.tell(Notice.DOWNLOAD_STARTED)
        then()

    ears.offered_model = True
    session.ask(
        OfferModel(ears.model_megabytes),
        fetch,
        then,
        kind=Asking.STANDING if session.opening else Asking.OFFER,
    )
    return True


@routes.on(SimpleIntent.BETTER_HEARING)
def better_hearing(session: Session) -> None:
    if session.ears.fetching:
        session.tell(Notice.DOWNLOAD_UNDER_WAY)
    elif not offer_model(session, lambda: session.tell(Notice.YOUR_TURN)):
        preferences.change(session, Change("recogniser", RecogniserName.WHISPER))


def fetch_ended(session: Session, fetched: bool) -> None:
    session.ears.fetching = False
    if fetched:
        session.ears.model_megabytes = None
        preferences.store(session, "recogniser", RecogniserName.AUTO)
    session.tell(Notice.DOWNLOAD_DONE if fetched else Notice.DOWNLOAD_FAILED)
    if session.question and session.question.insistent:
        session.prompt()

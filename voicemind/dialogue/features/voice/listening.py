"""Being heard: sleep, push-to-talk, and what to offer when hearing goes badly."""

from dataclasses import replace
from enum import auto
from functools import partial

from voicemind.dialogue.activities import Draft
from voicemind.dialogue.commands import Cost, Key, Topic
from voicemind.dialogue.effects import Act
from voicemind.dialogue.events import Asking, FixedEvent, Report
from voicemind.dialogue.features.play import games
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.inputs import Signal
from voicemind.dialogue.questions import Question
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State
from voicemind.faults import Fault
from voicemind.settings import RecogniserName, Setting

_FAILURES_BEFORE_OFFER = 2
_DOUBTS_BEFORE_OFFER = 4


class Notice(FixedEvent):
    MISSED = auto()
    MISSED_SOFTLY = auto()  # A cue alone.
    ASLEEP = auto()
    AWAKE = auto()
    MICROPHONE_CLOSED = auto()
    ONE_AT_A_TIME = auto()
    WHOLE_CODES = auto()
    DOWNLOAD_STARTED = auto()
    DOWNLOAD_UNDER_WAY = auto()
    DOWNLOAD_DONE = auto()
    DOWNLOAD_FAILED = auto()


class DownloadProgress(Report, frozen=True):
    percent: int


class OfferOneAtATime(Question, frozen=True):
    kind = Asking.OFFER

    def yes(self, state: State) -> State:
        return one_at_a_time(state)


class OfferModel(Question, frozen=True):
    kind = Asking.OFFER
    megabytes: int

    def yes(self, state: State) -> State:
        state = state.put(replace(state.hearing, fetching=True)).do(Act.FETCH_MODEL)
        return self.no(state.tell(Notice.DOWNLOAD_STARTED))  # Either way, play goes on alike.

    def no(self, state: State) -> State:
        return state.prompt()


routes = Routes()


def _is_awake(state: State) -> bool:
    return state.settings.listens and not state.hearing.asleep


def _tell_of_microphone(fault: Fault, state: State) -> State:
    works = fault is Fault.MICROPHONE_BACK
    return state.put(replace(state.hearing, microphone_works=works)).tell(fault)


for _fault in (Fault.NO_MICROPHONE, Fault.MICROPHONE_LOST, Fault.MICROPHONE_BACK):
    routes.on(_fault)(partial(_tell_of_microphone, _fault))


@routes.command("sleep", Topic.LISTENING, Stage.AT_THE_BOARD, Cost.UNDOABLE, offered=_is_awake)
def sleep(state: State) -> State:
    if not state.settings.listens:
        return state.tell(Notice.MICROPHONE_CLOSED)
    state = state.withdraw().put(replace(state.hearing, asleep=True)).tell(Notice.ASLEEP)
    if not (state.clock and state.stage is Stage.PLAYING):
        return state
    return state.put(replace(state.scratch, clock_sleeps=True)).tell(games.Notice.CLOCK_SLEEPS)


@routes.command(
    "wake",
    Topic.LISTENING,
    Stage.AT_THE_BOARD | Stage.ASLEEP,
    Cost.FREE,
    offered=lambda state: state.hearing.asleep,
)
def wake(state: State) -> State:
    return state.put(replace(state.hearing, asleep=False)).tell(Notice.AWAKE).prompt()


@routes.command(
    "listen",
    Topic.LISTENING,
    Stage.AWAKE | Stage.ASLEEP,
    Cost.FREE,
    key=Key.SPACE,
    offered=_is_awake,
    in_passing=True,
)
def listen(state: State) -> State:
    if not state.settings.listens:
        return state.tell(Notice.MICROPHONE_CLOSED)
    return state.put(replace(state.hearing, asleep=False)).do(Act.LISTEN_ONCE)


@routes.command("one_at_a_time", Topic.LISTENING, Stage.BOARD_OR_SECRET, Cost.UNDOABLE)
def one_at_a_time(state: State) -> State:
    state = state.withdraw().put(Draft())
    return state.put(replace(state.hearing, one_at_a_time=True)).tell(Notice.ONE_AT_A_TIME)


@routes.command("whole_codes", Topic.LISTENING, Stage.BOARD_OR_SECRET, Cost.UNDOABLE)
def whole_codes(state: State) -> State:
    return state.put(replace(state.hearing, one_at_a_time=False)).tell(Notice.WHOLE_CODES)


def count_failure(state: State) -> State:
    """Every second mishearing in a row may bring an offer of something to try."""
    failures = state.hearing.failures_in_a_row + 1
    state = state.put(
        replace(state.hearing, failures_in_a_row=failures, doubts=state.hearing.doubts + 1)
    )
    if failures % _FAILURES_BEFORE_OFFER or state.question or not state.situation.takes_code:
        return state
    offer, given = OfferOneAtATime(), state.hearing.tips_given
    if state.hearing.one_at_a_time or offer in given:
        return offer_model_if_needed(state)
    return state.put(replace(state.hearing, tips_given=given | {offer})).ask(offer)


def model_to_offer(state: State) -> int | None:
    """The stronger recogniser's size, unless it is here or on its way."""
    return None if state.hearing.fetching else state.hearing.model_megabytes


def offer_model(state: State) -> State:
    if not (megabytes := model_to_offer(state)):
        return state
    return state.put(replace(state.hearing, offered_model=True)).ask(OfferModel(megabytes))


def offer_model_if_needed(state: State) -> State:
    due = state.hearing.doubts >= _DOUBTS_BEFORE_OFFER and not state.hearing.offered_model
    return offer_model(state) if due else state


def resume_download(state: State) -> State:
    """Go on fetching the model, unless the player has since chosen to do without it."""
    usable = state.settings.recogniser in (RecogniserName.AUTO, RecogniserName.WHISPER)
    if not (usable and state.settings.listens and model_to_offer(state)):
        return state
    return state.put(replace(state.hearing, fetching=True)).do(Act.RESUME_MODEL)


@routes.command("better_hearing", Topic.LISTENING, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def better_hearing(state: State) -> State:
    if state.hearing.fetching:  # Or waiting to be tried again.
        return state.do(Act.FETCH_MODEL).tell(Notice.DOWNLOAD_UNDER_WAY)
    if model_to_offer(state):
        return offer_model(state)
    return preferences.request(state, Setting.RECOGNISER, RecogniserName.WHISPER)


@routes.on(Signal.MODEL_FETCHED)
def model_fetched(state: State) -> State:
    state = state.put(replace(state.hearing, fetching=False, model_megabytes=None))
    state = preferences.store(state, Setting.RECOGNISER, RecogniserName.AUTO)
    return state.tell(Notice.DOWNLOAD_DONE)


@routes.on(Signal.MODEL_FAILED)
def model_failed(state: State) -> State:
    return state.put(replace(state.hearing, fetching=False)).tell(Notice.DOWNLOAD_FAILED)

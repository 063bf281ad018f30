"""Being heard: sleep, push-to-talk, and what to offer when hearing goes badly."""

from dataclasses import replace
from enum import auto
from functools import partial

from voicemind.dialogue.activities import Draft
from voicemind.dialogue.commands import Cost, Key, Topic
from voicemind.dialogue.effects import Act, ApplySettings, FetchModel, RemoveModel, ResumeModel
from voicemind.dialogue.events import Asking, FixedEvent, Report
from voicemind.dialogue.features.play import games
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.inputs import ModelFailed, ModelFetched, ModelRemoved
from voicemind.dialogue.questions import Question
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State
from voicemind.faults import Fault
from voicemind.settings import RecogniserName, Setting

_FAILURES_BEFORE_OFFER = 2
_DOUBTS_BEFORE_OFFER = 4
_DOUBTS_BEFORE_BEST = 8
_BETTER, _BEST = RecogniserName.WHISPER, RecogniserName.PARAKEET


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
    REMOVAL_UNDER_WAY = auto()
    NOTHING_TO_REMOVE = auto()
    NOT_A_DOWNLOAD = auto()
    REMOVED = auto()
    NOT_REMOVED = auto()


class DownloadDone(Report, frozen=True):
    model: RecogniserName


class DownloadFailed(Report, frozen=True):
    model: RecogniserName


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
        return self.no(_start_download(state, _BETTER))  # Either way, play goes on alike.

    def no(self, state: State) -> State:
        return state.prompt()


class OfferBestModel(Question, frozen=True):
    kind = Asking.OFFER

    def yes(self, state: State) -> State:
        return _start_download(state, _BEST).prompt()

    def no(self, state: State) -> State:
        return state.prompt()


class ConfirmRemoval(Question, frozen=True):
    model: RecogniserName

    def yes(self, state: State) -> State:
        hearing, model = state.hearing, {self.model}
        state = state.put(
            replace(hearing, fetching=hearing.fetching - model, removing=hearing.removing | model)
        )
        # Windows will not delete a model that is in use, so Sphinx listens meanwhile.
        meanwhile = replace(state.settings, recogniser=RecogniserName.SPHINX)
        state = state.do(ApplySettings(meanwhile)).do(RemoveModel(self.model))
        return state.tell(Notice.REMOVAL_UNDER_WAY)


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
    """The size of Whisper's model, unless it is here or on its way."""
    return None if _BETTER in state.hearing.fetching else state.hearing.model_megabytes


def offer_model(state: State, model: RecogniserName) -> State:
    hearing = state.hearing
    if not hearing.lacks(model) or model in hearing.fetching:
        return state
    if model is _BEST:
        return preferences.store(state, Setting.BEST_HEARING_OFFERED, True).ask(OfferBestModel())
    offer = OfferModel(hearing.model_megabytes or 0)
    return state.put(replace(hearing, offered_model=True)).ask(offer)


def offer_model_if_needed(state: State) -> State:
    """Whisper is offered once in a sitting, and Parakeet once to a player who uses Whisper."""
    hearing, settings = state.hearing, state.settings
    if hearing.has_best_model or hearing.removing:
        return state
    if hearing.lacks(_BETTER):
        due = hearing.doubts >= _DOUBTS_BEFORE_OFFER and not hearing.offered_model
        return offer_model(state, _BETTER) if due else state
    uses_whisper = settings.recogniser in (RecogniserName.AUTO, _BETTER)
    due = hearing.doubts >= _DOUBTS_BEFORE_BEST and not settings.best_hearing_offered
    return offer_model(state, _BEST) if due and uses_whisper else state


def resume_download(state: State, model: RecogniserName) -> State:
    """Go on fetching the model, unless the player has since chosen to do without it."""
    hearing, chosen = state.hearing, state.settings.recogniser
    improves = chosen in (RecogniserName.AUTO, _BETTER) and not hearing.has_best_model
    if not ((improves or chosen is model) and state.settings.listens and hearing.lacks(model)):
        return state
    return state.put(replace(hearing, fetching=hearing.fetching | {model})).do(ResumeModel(model))


def _start_download(state: State, model: RecogniserName) -> State:
    state = state.put(replace(state.hearing, fetching=state.hearing.fetching | {model}))
    return state.do(FetchModel(model)).tell(Notice.DOWNLOAD_STARTED)


def _use(model: RecogniserName, state: State) -> State:
    if model in state.hearing.removing:
        return state.tell(Notice.REMOVAL_UNDER_WAY)
    if model in state.hearing.fetching:  # Or waiting to be tried again.
        return state.do(FetchModel(model)).tell(Notice.DOWNLOAD_UNDER_WAY)
    if state.hearing.lacks(model):
        return offer_model(state, model)
    return preferences.request(state, Setting.RECOGNISER, model)


def _is_removable(model: RecogniserName, state: State) -> bool:
    hearing = state.hearing
    came_otherwise = model is _BETTER and (hearing.model_is_bundled or state.settings.model_folder)
    return model in hearing.fetching or not (hearing.lacks(model) or came_otherwise)


def _remove(model: RecogniserName, state: State) -> State:
    if _is_removable(model, state):
        return state.ask(ConfirmRemoval(model))
    return state.tell(
        Notice.NOTHING_TO_REMOVE if state.hearing.lacks(model) else Notice.NOT_A_DOWNLOAD
    )


def _declare(name: str, model: RecogniserName) -> None:
    where, offered = Stage.AT_THE_BOARD, partial(_is_removable, model)
    routes.command(name, Topic.LISTENING, where, Cost.UNDOABLE)(lambda state: _use(model, state))
    routes.command(f"remove_{name}", Topic.LISTENING, where, Cost.LASTING, offered=offered)(
        lambda state: _remove(model, state)
    )


_declare("better_hearing", _BETTER)
_declare("best_hearing", _BEST)


def _with_model(state: State, model: RecogniserName, megabytes: int | None) -> State:
    """With no megabytes left to fetch, the model is here."""
    hearing = replace(state.hearing, fetching=state.hearing.fetching - {model}, doubts=0)
    if model is _BEST:
        return state.put(replace(hearing, has_best_model=megabytes is None))
    return state.put(replace(hearing, model_megabytes=megabytes, offered_model=True))


@routes.on(ModelFetched)
def model_fetched(state: State, news: ModelFetched) -> State:
    if news.model in state.hearing.removing:
        return state
    state = _with_model(state, news.model, None)
    outranked = news.model is _BETTER and state.hearing.has_best_model
    chosen = _BETTER if outranked else RecogniserName.AUTO
    return preferences.store(state, Setting.RECOGNISER, chosen).tell(DownloadDone(news.model))


@routes.on(ModelFailed)
def model_failed(state: State, news: ModelFailed) -> State:
    state = state.put(replace(state.hearing, fetching=state.hearing.fetching - {news.model}))
    return state.tell(DownloadFailed(news.model))


@routes.on(ModelRemoved)
def model_removed(state: State, news: ModelRemoved) -> State:
    state = state.put(replace(state.hearing, removing=state.hearing.removing - {news.model}))
    state = _with_model(state, news.model, news.megabytes).do(ApplySettings(state.settings))
    if news.megabytes is None:
        return state.tell(Notice.NOT_REMOVED)
    if state.settings.recogniser is news.model:
        state = preferences.store(state, Setting.RECOGNISER, RecogniserName.AUTO)
    return state.tell(Notice.REMOVED)

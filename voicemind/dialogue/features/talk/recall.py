"""Hearing things again. Each answer is kept as its events, and is worded afresh."""

from dataclasses import replace
from enum import auto

from voicemind.dialogue.events import FixedEvent, Prompt, Report, Told
from voicemind.dialogue.features.board import drafts
from voicemind.dialogue.features.play import clock, games
from voicemind.dialogue.features.voice import listening
from voicemind.dialogue.intents import SimpleIntent
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.state import Recall, State
from voicemind.faults import Fault

ANSWERS_KEPT = 50
_PASSING_REMARKS = (
    *(Fault.SPEAKER_LOST, Fault.MICROPHONE_LOST, Fault.MICROPHONE_BACK),
    *(Fault.SPEAKER_CHANGED, Fault.MICROPHONE_CHANGED, Fault.READER_BACK),
    *(Fault.NO_SPEAKER, Fault.VOICE_FAILED, Prompt.REMINDER, listening.Notice.MISSED_SOFTLY),
)


class Notice(FixedEvent):
    NO_EARLIER = auto()
    NO_LATER = auto()


class Again(Report, frozen=True):
    """Something said before. It is heard again, but has not happened again."""

    told: Told


class SpelledOut(Report, frozen=True):
    answer: tuple[Told, ...]


routes = Routes()


def begin_answer(state: State) -> State:
    return replace(state, recall=replace(state.recall, still_answering=False))


def remember(state: State) -> State:
    """Keep what this step has told."""
    told = tuple(each for each in state.outputs if isinstance(each, Told) and _worth_keeping(each))
    if not told:
        return state
    answers = state.recall.answers
    if state.recall.still_answering:
        answers, told = answers[:-1], answers[-1] + told
    return replace(state, recall=Recall((*answers, told)[-ANSWERS_KEPT:], still_answering=True))


@routes.on(SimpleIntent.REPEAT, Manner.META)
def repeat(state: State) -> State:
    return state.tell(*map(Again, _answer(state)))


@routes.on(SimpleIntent.SPELL, Manner.META)
def spell(state: State) -> State:
    return state.tell(SpelledOut(_answer(state)))


@routes.on(SimpleIntent.EARLIER, Manner.META)
def earlier(state: State) -> State:
    return _step(state, 1, Notice.NO_EARLIER)


@routes.on(SimpleIntent.LATER, Manner.META)
def later(state: State) -> State:
    return _step(state, -1, Notice.NO_LATER)


@routes.on(Fault.SPEAKER_BACK, Manner.META)
def speaker_back(state: State) -> State:
    """The last answer may have been cut off, or missed."""
    return repeat(state.tell(Fault.SPEAKER_BACK))


@routes.on(Fault.STOOD_STILL, Manner.META)
def stood_still(state: State) -> State:
    """One who said "go to sleep" asked for quiet, and may open their laptop anywhere."""
    return state if state.hearing.asleep else repeat(state.tell(Fault.STOOD_STILL))


def _answer(state: State) -> tuple[Told, ...]:
    answers = state.recall.answers
    answer = answers[-1 - state.recall.steps_back] if answers else ()
    return tuple(_up_to_date(state, told) for told in answer)


def _up_to_date(state: State, told: Told) -> Told:
    """The clock has run on since its time was told."""
    if not isinstance(told.event, games.TimeLeft):
        return told
    now = games.TimeLeft(round(state.clock.seconds_left)) if state.clock else clock.Notice.NO_CLOCK
    return Told(now, told.situation)


def _step(state: State, step: int, edge: Notice) -> State:
    steps_back = state.recall.steps_back + step
    if not 0 <= steps_back < len(state.recall.answers):
        return state.tell(edge)
    return repeat(replace(state, recall=replace(state.recall, steps_back=steps_back)))


def _worth_keeping(told: Told) -> bool:
    """Not a secret, and not a passing remark that would come between "repeat" and a result."""
    match told.event:
        case drafts.DraftTold(news=drafts.DraftNews.READ_BACK):
            return not told.situation.hidden
        case listening.DownloadProgress():
            return False
    return told.event not in _PASSING_REMARKS

"""Hearing things again. Each answer is kept as its events, and is worded afresh."""

from dataclasses import replace
from enum import auto

from voicemind.dialogue.commands import Cost, Key, Topic
from voicemind.dialogue.events import FixedEvent, Prompt, Report, Told
from voicemind.dialogue.features.board import drafts
from voicemind.dialogue.features.play import clock, games
from voicemind.dialogue.features.talk import doubts
from voicemind.dialogue.features.voice import listening
from voicemind.dialogue.inputs import Input, begins_answer
from voicemind.dialogue.intents import Do
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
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


def remember(before: State, after: State, given: Input) -> State:
    """Keep what this step has told. What comes of an input's effects joins that input's answer."""
    recall = replace(after.recall, still_answering=False) if begins_answer(given) else after.recall
    told = tuple(each for each in after.outputs if isinstance(each, Told) and _worth_keeping(each))
    if told:
        *earlier, latest = recall.answers if recall.still_answering else (*recall.answers, ())
        recall = Recall((*earlier, latest + told)[-ANSWERS_KEPT:], still_answering=True)
    return replace(after, recall=recall)


@routes.command("repeat", Topic.BASICS, Stage.AWAKE, Cost.FREE, key=Key.F2, in_passing=True)
def repeat(state: State) -> State:
    return state.tell(*map(Again, _answer(state)))


@routes.command("spell", Topic.SPEECH, Stage.AT_THE_BOARD, Cost.FREE, in_passing=True)
def spell(state: State) -> State:
    return state.tell(SpelledOut(_answer(state)))


@routes.command(
    "earlier", Topic.SPEECH, Stage.AT_THE_BOARD, Cost.FREE, key=Key.PAGE_UP, in_passing=True
)
def earlier(state: State) -> State:
    return _step(state, 1, Notice.NO_EARLIER)


@routes.command(
    "later", Topic.SPEECH, Stage.AT_THE_BOARD, Cost.FREE, key=Key.PAGE_DOWN, in_passing=True
)
def later(state: State) -> State:
    return _step(state, -1, Notice.NO_LATER)


@routes.on(Fault.SPEAKER_BACK, in_passing=True)
def speaker_back(state: State) -> State:
    """The last answer may have been cut off, or missed."""
    return repeat(state.tell(Fault.SPEAKER_BACK))


@routes.on(Fault.STOOD_STILL, in_passing=True)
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
    """False for a secret, or a passing remark that would come between "repeat" and a result."""
    match told.event:
        case drafts.DraftTold(news=drafts.DraftNews.READ_BACK):
            return not told.situation.hidden
        case doubts.DidYouMean(intent=Do(name="repeat" | "spell" | "earlier" | "later")):
            return False  # Or a yes would bring back this very question.
        case listening.DownloadProgress():
            return False
    return not told.in_passing and told.event not in _PASSING_REMARKS

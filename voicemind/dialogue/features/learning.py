"""Help, the lesson in the cues, and "more", which goes on with anything told a page at a time."""

from collections.abc import Callable
from enum import auto
from typing import TypeVar

from voicemind.dialogue.events import Asking, Event, FixedEvent, Prompt, Question, Report
from voicemind.dialogue.intents import Guess, HelpOn, SimpleIntent, Topic
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State

PAGE = 5
_TOPICS = tuple(Topic)

Item = TypeVar("Item")


class Notice(FixedEvent):
    HOW_TO_PLAY = auto()
    KEYS = auto()
    CUES_ARE_OFF = auto()
    NOTHING_MORE = auto()


class CueMeaning(FixedEvent):
    LISTENING = auto()
    HEARD = auto()
    MISSED = auto()
    WELL_PLACED = auto()
    MISPLACED = auto()
    BOTH = auto()
    NEITHER = auto()
    ERROR = auto()
    EDGE = auto()
    CLOCK = auto()
    SECRET_KEY = auto()
    WIN = auto()
    LOSS = auto()


class HelpNow(Report, frozen=True):
    """The few things that matter at this moment."""

    to_answer: bool  # What matters is the open question.
    code_answers: bool  # A code would answer it.


class HelpTopic(Report, frozen=True):
    topic: Topic
    next_topic: Topic | None


routes = Routes()
routes.tells(SimpleIntent.HOW_TO_PLAY, Notice.HOW_TO_PLAY)
routes.tells(SimpleIntent.KEYS, Notice.KEYS)


@routes.on(SimpleIntent.HELP, Manner.READ_ONLY)
def help_now(state: State) -> State:
    first = Topic.CODE_MAKER if state.stage in (Stage.WATCHING, Stage.SCORING) else _TOPICS[0]
    return what_now(state).with_activity(more=tuple(_topics_from(first)))


@routes.on(SimpleIntent.WHAT_NOW, Manner.READ_ONLY)
def what_now(state: State) -> State:
    question = _to_answer(state)
    code_answers = question is not None and question.is_answered_by(Guess(""))
    state = state.tell(HelpNow(question is not None, code_answers))
    # `step` does not put an offer again, and "yes or no" alone would mean nothing.
    return state.prompt() if question and question.kind is Asking.OFFER else state


@routes.on(HelpOn, Manner.READ_ONLY)
def help_on(state: State, intent: HelpOn) -> State:
    return state.tell_pages(_topics_from(intent.topic))


@routes.on(SimpleIntent.LEARN_SOUNDS, Manner.READ_ONLY)
def learn_sounds(state: State) -> State:
    """A screen reader cannot be kept in step with the cues, so there they come one at a time."""
    if state.settings.speaks:
        return state.tell(*CueMeaning)
    if not state.settings.reader_cues:
        return state.tell(Notice.CUES_ARE_OFF)
    return tell_list(state, tuple(CueMeaning), lambda page: page[0], size=1)


@routes.on(SimpleIntent.MORE, Manner.READ_ONLY)
def more(state: State) -> State:
    return state.tell_pages(state.activity.more or [(Notice.NOTHING_MORE,)])


def tell_list(
    state: State,
    items: tuple[Item, ...],
    event: Callable[[tuple[Item, ...]], Event],
    size: int = PAGE,
) -> State:
    *full, last = (event(items[at : at + size]) for at in range(0, len(items) or 1, size))
    return state.tell_pages([*((page, Prompt.MORE_ON_REQUEST) for page in full), (last,)])


def _to_answer(state: State) -> Question | None:
    """An offer is always open after a game and while watching, so there it does not count."""
    offered = state.question is not None and state.question.kind is Asking.OFFER
    return None if offered and state.stage in (Stage.OVER, Stage.WATCHING) else state.question


def _topics_from(first: Topic) -> list[tuple[Event, ...]]:
    topics = _TOPICS[_TOPICS.index(first) :]
    return [(HelpTopic(*pair),) for pair in zip(topics, (*topics[1:], None), strict=True)]

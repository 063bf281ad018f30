"""Help, the lesson in the cues, and "more", which goes on with anything told a page at a time."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import auto
from typing import TypeVar

from voicemind.dialogue.activities import Practising
from voicemind.dialogue.commands import Cost, Key, Topic
from voicemind.dialogue.events import Asked, Asking, Event, FixedEvent, Prompt, Report
from voicemind.dialogue.features.play import games, resuming
from voicemind.dialogue.features.starting import practice
from voicemind.dialogue.routes import ALL, Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.slots import HelpTopic
from voicemind.dialogue.state import State

PAGE = 5
_TOPICS = tuple(Topic)

Item = TypeVar("Item")


class Notice(FixedEvent):
    HOW_TO_PLAY = auto()
    WHAT_MATTERS_NOW = auto()
    CODE_REPLACES = auto()
    TOPICS = auto()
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
    FRIEND = auto()
    WIN = auto()
    LOSS = auto()


class TopicNamed(Report, frozen=True):
    topic: Topic


class HelpEntry(Report, frozen=True):
    """One command of a topic. Each is an event, so that each is printed on a line of its own."""

    command: str


class NextTopic(Report, frozen=True):
    topic: Topic


routes = Routes()
routes.tells("how_to_play", Topic.LEARNING, Stage.AT_THE_BOARD, Notice.HOW_TO_PLAY)
routes.tells("keys", Topic.LEARNING, Stage.AT_THE_BOARD, Notice.KEYS)


@routes.command("help", Topic.BASICS, Stage.AWAKE, Cost.FREE, key=Key.F1)
def help_now(state: State) -> State:
    first = Topic.CODE_MAKER if state.stage in (Stage.WATCHING, Stage.SCORING) else _TOPICS[0]
    pages = ((Notice.TOPICS,), *_topics_from(first))
    busy = _to_answer(state) or state.situation.drafted
    if state.stage not in Stage.AT_THE_BOARD:
        return _what_matters(state)
    state = _what_matters(state).put(replace(state.activity, more=pages))
    return state if busy else state.tell(Prompt.MORE_ON_REQUEST)


@routes.command("what_now", Topic.QUESTIONS, Stage.TALKING | Stage.TEACHING, Cost.FREE)
def what_now(state: State) -> State:
    """In the middle of a game: the last row, what is known and a next step."""
    in_a_game = state.stage is Stage.PLAYING and state.game.rows and not state.practising
    if in_a_game and not (_to_answer(state) or state.situation.drafted):
        return resuming.introduce(state, in_full=True)
    if state.stage is Stage.OVER and games.way_of(state.game) and not _to_answer(state):
        return resuming.after_the_end(state.with_question(None))
    return _what_matters(state)


def _what_matters(state: State) -> State:
    if question := _to_answer(state):
        # A question that is put again says which answers it takes.
        replaced = "guess" in question.replies
        return (state.tell(Notice.CODE_REPLACES) if replaced else state).prompt()
    examples = state.activity.examples_left if isinstance(state.activity, Practising) else ()
    if examples and not state.situation.drafted:
        return state.tell(practice.TryThis(examples[0]))
    tools = state.activity.tools_left if isinstance(state.activity, Practising) else ()
    return state.tell(
        tools[0] if tools and not state.situation.drafted else Notice.WHAT_MATTERS_NOW
    )


@routes.command("help_on", Topic.LEARNING, Stage.AT_THE_BOARD, Cost.FREE)
def help_on(state: State, topic: HelpTopic) -> State:
    return state.tell_pages(_topics_from(topic))


@routes.command("learn_sounds", Topic.LEARNING, Stage.AT_THE_BOARD, Cost.FREE)
def learn_sounds(state: State) -> State:
    """A screen reader cannot be kept in step with the cues, so there they come one at a time."""
    if state.settings.speaks:
        return state.tell(*CueMeaning)
    if not state.settings.reader_cues:
        return state.tell(Notice.CUES_ARE_OFF)
    return tell_list(state, tuple(CueMeaning), lambda page: page[0], size=1)


@routes.command(
    "more", Topic.BASICS, Stage.TALKING, Cost.FREE, offered=lambda state: state.activity.more
)
def more(state: State) -> State:
    return state.tell_pages(state.activity.more or [(Notice.NOTHING_MORE,)])


def tell_list(
    state: State,
    items: tuple[Item, ...],
    event: Callable[[tuple[Item, ...]], Event],
    size: int = PAGE,
) -> State:
    return state.tell_pages(
        paged(event(items[at : at + size]) for at in range(0, len(items) or 1, size))
    )


def paged(events: Iterable[Event]) -> tuple[tuple[Event, ...], ...]:
    """A page for each. All but the last say that there is more."""
    *full, last = events
    return (*((page, Prompt.MORE_ON_REQUEST) for page in full), (last,))


def _to_answer(state: State) -> Asked | None:
    """An offer is always open after a game and while watching, so there it does not count."""
    offered = state.question is not None and state.question.kind is Asking.OFFER
    return None if offered and state.stage in (Stage.OVER, Stage.WATCHING) else state.question


def _topics_from(first: Topic) -> list[tuple[Event, ...]]:
    topics = _TOPICS[_TOPICS.index(first) :]
    pairs = zip(topics, (*topics[1:], None), strict=True)
    return [page for topic, following in pairs for page in _pages(topic, following)]


def _pages(topic: Topic, following: Topic | None) -> Iterator[tuple[Event, ...]]:
    """A topic's pages, of about equal length so that the last is never one command alone."""
    names = [command.name for command in ALL.of(topic)]
    size, count = len(names), math.ceil(len(names) / PAGE)
    closing = (NextTopic(following),) if following else ()
    for page in range(count):
        yield (
            *(() if page else (TopicNamed(topic),)),
            *map(HelpEntry, names[page * size // count : (page + 1) * size // count]),
            *(closing if page == count - 1 else (Prompt.MORE_ON_REQUEST,)),
        )

"""The lesson in which a player teaches the game their voice: takes, a check of them, and a trial.

None of it needs the player to be understood. Any sound is a take, and silence pauses the lesson.
"""

from collections.abc import Sequence
from dataclasses import replace
from enum import auto
from random import Random
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace as replace_fields

from voicemind.dialogue.activities import SettingUp, Teaching
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.effects import CheckVoice
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.play import games, resuming
from voicemind.dialogue.features.starting import welcome
from voicemind.dialogue.features.voice import kept_voice, listening
from voicemind.dialogue.inputs import Source
from voicemind.dialogue.menus import Label
from voicemind.dialogue.routes import ALL, Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.slots import Options, Picked, Slot, labelled
from voicemind.dialogue.state import State
from voicemind.dialogue.taught_voice import (
    BASIC_WORDS,
    COLOURS,
    DIGITS,
    LONGEST_TAKE_SECONDS,
    MOST_WORDS,
    TAKES_A_WORD,
    Findings,
    Take,
    without_odd,
)
from voicemind.faults import Fault

SILENT_SECONDS = 10
MOST_CHECKS = 3  # A player who cannot do better must still reach the end.
TRIALS = (("3", "7", "1"), ("8", "0", "5"), ("6", "2", "9", "4"))


class Notice(FixedEvent):
    BEGINS = auto()
    GOES_ON = auto()
    ONE_WORD_BEGINS = auto()
    WHICH_WORD = auto()
    DIGITS_FIRST = auto()
    NO_ROOM_FOR_WORD = auto()
    SECOND_ROUND = auto()
    LAST_ROUND = auto()
    HEARD_NOTHING = auto()
    TOO_LONG = auto()
    TOO_SOON = auto()
    CHECKING = auto()
    TRIAL_BEGINS = auto()
    PAUSED = auto()


class SayThis(Report, frozen=True):
    """One word for a take, or several for a trial."""

    words: tuple[str, ...]


class OddTakes(Report, frozen=True):
    words: tuple[str, ...]


class TooAlike(Report, frozen=True):
    words: tuple[str, str]
    asked_again: bool


class TrialHeard(Report, frozen=True):
    words: tuple[str, ...]
    right: bool


class TrialEnded(Report, frozen=True):
    right: int
    tried: int


_SYMBOLS = {"colours": COLOURS, "digits": DIGITS}
_ROUNDS = {1: Notice.SECOND_ROUND, 2: Notice.LAST_ROUND}

routes = Routes()


def teachable(kind: str) -> tuple[str, ...]:
    """The colours, the digits, or the commands of a topic that are whole without a slot."""
    if kind in _SYMBOLS:
        return _SYMBOLS[kind]
    return tuple(each.name for each in ALL.of(Topic(kind)) if not (each.required or each.asks))


def _kinds(state: State, picked: Picked) -> Options:
    topics = labelled("topic", (topic for topic in Topic if teachable(topic)))
    return {**{kind: Label(kind) for kind in _SYMBOLS}, **topics}


def _can_add_words(state: State) -> bool:
    return state.settings.listens and state.voice.is_usable


_Kind = Annotated[str, Slot(_kinds)]
_Word = Annotated[
    str,
    Meta(max_length=200),
    Slot(lambda state, picked: labelled("word", teachable(picked["kind"]))),
]


@routes.command(
    "learn_voice",
    Topic.LISTENING,
    Stage.AT_THE_BOARD | Stage.WELCOME,
    Cost.UNDOABLE,
    offered=lambda state: state.settings.listens,
)
def learn_voice(state: State) -> State:
    takes = state.voice.unfinished
    return _begin(state, BASIC_WORDS, takes, Notice.GOES_ON if takes else Notice.BEGINS)


@routes.command(
    "learn_word",
    Topic.LISTENING,
    Stage.AT_THE_BOARD,
    Cost.UNDOABLE,
    offered=_can_add_words,
    asks=("kind", "word"),
)
def learn_word(state: State, kind: _Kind = "", word: _Word = "") -> State:
    known = state.voice.words
    if not state.voice.is_usable:
        return state.tell(Notice.DIGITS_FIRST)
    if not word:
        return state.tell(Notice.WHICH_WORD)
    if word not in known and len(known) >= MOST_WORDS:
        return state.tell(Notice.NO_ROOM_FOR_WORD)
    return _begin(state, (word,), (), Notice.ONE_WORD_BEGINS)


@routes.command(
    "take", None, Stage.TEACHING, Cost.UNDOABLE, needs=lambda situation: situation.wants_take
)
def take(state: State, given: Take) -> State:
    lesson = _lesson(state)
    state = state.put(replace(_lesson(state), silent=False))
    if lesson.trials:
        return _hear_trial(state, given.words)
    if state.said.source is Source.UNSURE:  # Some of it lay under the game's own voice.
        return state.tell(Notice.TOO_SOON)
    if given.seconds > LONGEST_TAKE_SECONDS:
        return state.tell(Notice.TOO_LONG)
    takes = (*lesson.takes, replace_fields(given, words=_wanted(lesson.words, lesson.takes)[:1]))
    rounds, more = divmod(len(takes), len(lesson.words))
    if lesson.words == BASIC_WORDS and rounds in _ROUNDS and not (more or lesson.checks):
        state = state.tell(_ROUNDS[rounds])
    return _go_on(state.put(replace(_lesson(state), takes=takes)))


@routes.on(Findings)
def checked(state: State, findings: Findings) -> State:
    lesson = _lesson(state)
    every = state.voice.with_takes(lesson.takes).takes
    odd = [every[index] for index in findings.odd if every[index] in lesson.takes]
    alike = [pair for pair in findings.alike if set(pair) & set(lesson.words)]
    state = state.put(lesson := replace(lesson, checks=lesson.checks + 1))
    if not (odd or alike) or lesson.checks >= MOST_CHECKS:
        return _begin_trial(state.tell(*(TooAlike(pair, False) for pair in alike)), odd)
    confused = {word for pair in alike for word in pair}
    if odd_words := tuple(dict.fromkeys(t.words[0] for t in odd if t.words[0] not in confused)):
        state = state.tell(OddTakes(odd_words))
    kept = tuple(each for each in lesson.takes if not (each in odd or each.words[0] in confused))
    return _go_on(
        state.tell(*(TooAlike(pair, True) for pair in alike)).put(replace(lesson, takes=kept))
    )


def take_back(state: State) -> State:
    """The last take is asked for again."""
    lesson = _lesson(state)
    if lesson.trials or lesson.question:
        return state.prompt()
    return _go_on(state.put(replace(_lesson(state), takes=lesson.takes[:-1])))


def leave(state: State) -> State:
    """Pause the takes, or cut the trial short."""
    lesson = _lesson(state)
    if lesson.trials:
        return _end_trial(state)
    if lesson.step is None:
        return kept_voice.KeepVoice().no(state)
    state = state.go_back()
    if lesson.words != BASIC_WORDS:
        return resuming.introduce(state)
    state = kept_voice.change(state, replace_fields(state.voice, unfinished=lesson.takes))
    state = state.tell(Notice.PAUSED)
    return state.ask(kept_voice.KeepUnfinished()) if lesson.takes else resuming.introduce(state)


def notice_silence(state: State, seconds: float) -> State:
    waiting = state.situation.wants_take and state.settings.always_listens
    if not waiting or state.quiet_seconds < SILENT_SECONDS:
        return state
    state = replace(state, quiet_seconds=0)
    if _lesson(state).silent:
        return leave(state)
    return state.put(replace(_lesson(state), silent=True)).tell(Notice.HEARD_NOTHING)


def _begin(state: State, words: tuple[str, ...], takes: tuple[Take, ...], news: Notice) -> State:
    if not state.settings.listens:
        return state.tell(listening.Notice.MICROPHONE_CLOSED)
    if not state.hearing.microphone_works:
        return state.tell(Fault.NO_MICROPHONE)
    if isinstance(state.activity, SettingUp):
        state = welcome.finish(state)
    state = games.at_own_game(state.put(replace(state.hearing, asleep=False)))
    return _go_on(state.enter(Teaching(state.own, words, takes)).tell(news))


def _wanted(words: Sequence[str], takes: Sequence[Take]) -> tuple[str, ...]:
    """The takes still to be made. They are mixed, as people read a list in a sing-song."""
    have = [each.words[0] for each in takes]
    rounds = ((n, Random(n).sample(words, len(words))) for n in range(TAKES_A_WORD))
    return tuple(word for number, order in rounds for word in order if have.count(word) <= number)


def _go_on(state: State) -> State:
    lesson = _lesson(state)
    if wanted := _wanted(lesson.words, lesson.takes):
        return _ask_for(state, wanted[:1])
    state = state.put(replace(_lesson(state), step=Notice.CHECKING)).tell(Notice.CHECKING)
    return state.wait_for(CheckVoice(state.voice.with_takes(lesson.takes)))


def _ask_for(state: State, words: tuple[str, ...]) -> State:
    return state.put(replace(_lesson(state), step=SayThis(words))).tell(SayThis(words))


def _begin_trial(state: State, odd: Sequence[Take]) -> State:
    lesson = _lesson(state)
    voice = state.voice.with_takes(without_odd(lesson.takes, odd))
    trials: tuple[tuple[str, ...], ...] = (lesson.words,)
    if lesson.words == BASIC_WORDS:
        voice, trials = replace_fields(voice, unfinished=(), refines=None), TRIALS
    state = kept_voice.change(state, voice).put(replace(lesson, trials=trials))
    return _ask_for(state.tell(Notice.TRIAL_BEGINS), trials[0])


def _hear_trial(state: State, words: tuple[str, ...]) -> State:
    """The words of one trial may come together, or one at a time."""
    lesson = _lesson(state)
    (wanted, *left), heard = lesson.trials, lesson.heard + words
    if words and heard == wanted[: len(heard)] and heard != wanted:
        return _ask_for(state.put(replace(_lesson(state), heard=heard)), wanted[len(heard) :])
    results = (*lesson.results, heard == wanted)
    state = state.put(replace(_lesson(state), trials=tuple(left), heard=(), results=results))
    state = state.tell(TrialHeard(heard if words else (), results[-1]))
    if left:
        return _ask_for(state, left[0])
    if len(results) > 1:
        state = state.tell(TrialEnded(sum(results), len(results)))
    return _end_trial(state)


def _end_trial(state: State) -> State:
    return state.put(replace(_lesson(state), trials=(), step=None)).ask(kept_voice.KeepVoice())


def _lesson(state: State) -> Teaching:
    assert isinstance(state.activity, Teaching)
    return state.activity

"""Playing against time. The clock counts the player's own time, from their first guess."""

from dataclasses import replace
from enum import auto

from voicemind.core.difficulty import seconds_allowed
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import Asking, FixedEvent
from voicemind.dialogue.features.menus import scanning
from voicemind.dialogue.features.play import endings, games
from voicemind.dialogue.inputs import ClockTakenOver
from voicemind.dialogue.questions import Question
from voicemind.dialogue.records import LONGEST_CLOCK, Clock
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State

WARNINGS = (20, 60)
_SAVE_EVERY_SECONDS = 5


class Notice(FixedEvent):
    NO_CLOCK = auto()
    NOT_IN_PRACTICE = auto()
    PAUSED = auto()
    MORE_TIME_ON_REQUEST = auto()
    TAKEN_OVER = auto()


class MoreTime(Question, frozen=True):
    kind = Asking.OFFER

    def yes(self, state: State) -> State:
        return more_time(state)


routes = Routes()


def _is_paused(state: State) -> bool:
    return state.clock is not None and state.clock.paused


def _can_pause(state: State) -> bool:
    return state.clock is not None and not state.clock.paused


@routes.command(
    "time_left", Topic.CLOCK, Stage.PLAYING, Cost.FREE, offered=lambda state: state.clock
)
def time_left(state: State) -> State:
    if not (clock := state.clock):
        return state.tell(Notice.NOT_IN_PRACTICE if state.practising else Notice.NO_CLOCK)
    return games.tell_time(state).tell(*[Notice.PAUSED] * (clock.paused or _sleeps(state)))


@routes.command(
    "pause", Topic.CLOCK, Stage.PLAYING | Stage.TEACHING, Cost.UNDOABLE, offered=_can_pause
)
def pause(state: State) -> State:
    if not (clock := state.clock):
        return time_left(state)
    return _set(state, replace(clock, paused=True)).tell(Notice.PAUSED)


@routes.command("resume", Topic.CLOCK, Stage.PLAYING, Cost.UNDOABLE, offered=_is_paused)
def resume(state: State) -> State:
    state = state.put(replace(state.scratch, clock_sleeps=False))
    return time_left(_set(state, Clock(state.clock.seconds_left)) if state.clock else state)


@routes.command(
    "more_time", Topic.CLOCK, Stage.PLAYING, Cost.UNDOABLE, offered=lambda state: state.clock
)
def more_time(state: State) -> State:
    if clock := state.clock:
        seconds = min(clock.seconds_left + seconds_allowed(state.rules), LONGEST_CLOCK)
        state = _set(state, replace(clock, seconds_left=seconds))
    return time_left(state)


@routes.on(ClockTakenOver)
def taken_over(state: State, news: ClockTakenOver) -> State:
    """A forgotten window must not lose the game on time. The pause is not stored."""
    if state.leaving or news.key != state.game.key or not (clock := _running(state)):
        return state
    paused = replace(state.play, clock=replace(clock, paused=True))
    return state.with_game(paused).tell(Notice.TAKEN_OVER)


def count_down(state: State, seconds: float) -> State:
    held = _sleeps(state) or state.trial or scanning.is_reading(state)
    if held or not (clock := _running(state)):
        return state
    before, after = clock.seconds_left, max(clock.seconds_left - seconds, 0)
    state = state.with_game(replace(state.play, clock=Clock(after)))
    if not after:
        return endings.concede(state, endings.Ending.OUT_OF_TIME)
    if before // _SAVE_EVERY_SECONDS != after // _SAVE_EVERY_SECONDS:
        state = games.save_clock(state)
    if not (mark := next((mark for mark in WARNINGS if after <= mark < before), None)):
        return state
    state = state.tell(games.TimeLeft(mark, warning=True))
    if state.question and state.question.kind is not Asking.OFFER:
        return state.tell(Notice.MORE_TIME_ON_REQUEST)  # An offer would take the question's yes.
    return state.ask(MoreTime())


def _sleeps(state: State) -> bool:
    """The keyboard works during sleep, so a typed guess starts the clock again."""
    return state.hearing.asleep and state.scratch.clock_sleeps


def _running(state: State) -> Clock | None:
    clock = state.clock if state.stage is Stage.PLAYING and state.game.rows else None
    return clock if clock and not clock.paused else None


def _set(state: State, clock: Clock) -> State:
    return games.store(state, replace(state.play, clock=clock))

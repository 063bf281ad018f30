"""The talk itself: backing out, waiting, and questions left unanswered."""

from dataclasses import replace
from enum import auto

from voicemind.dialogue.activities import (
    EnteringChallenge,
    EnteringSecret,
    Interruption,
    SettingUp,
    SpellingName,
    Teaching,
)
from voicemind.dialogue.commands import Cost, Key, Topic, never
from voicemind.dialogue.events import Asking, FixedEvent, Prompt
from voicemind.dialogue.features.board import drafts
from voicemind.dialogue.features.friends import live
from voicemind.dialogue.features.menus import menu, scanning
from voicemind.dialogue.features.play import resuming
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.features.starting import welcome
from voicemind.dialogue.features.voice import teaching
from voicemind.dialogue.inputs import Signal
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State

REMINDER_SECONDS = 90
LAPSE_SECONDS = 30
_SETUP_REMINDER_SECONDS = 15


class Notice(FixedEvent):
    LAPSED = auto()
    STOPPED = auto()
    STOPPED_THINKING = auto()


routes = Routes()


# In the menu, any key stops the voice.
@routes.command(
    "stop", Topic.BASICS, Stage.AWAKE, Cost.FREE, key=Key.ESCAPE, offered=never, in_passing=True
)
def stop(state: State) -> State:
    """Any input stops the voice. With no voice, a printed line shows that "stop" was taken."""
    if state.working:
        return state.without_work().tell(Notice.STOPPED_THINKING)
    if state.question and isinstance(state.activity, Teaching):  # Only questions are left of it.
        return cancel(state)
    if state.question and not isinstance(state.activity, SettingUp):
        state = state.with_question(None).tell(Prompt.WITHDRAWN)
        # Away from the board, the player could not tell what the next line would be taken for.
        return state if state.activity is state.board else state.prompt()
    return state if state.settings.speaks else state.tell(Notice.STOPPED)


# Opening the menu holds a guess that is being read back, as "wait" does.
@routes.command(
    "wait",
    Topic.BASICS,
    Stage.AWAKE,
    Cost.FREE,
    needs=lambda situation: situation.asking,
    offered=never,
    in_passing=True,
)
@routes.command("enter", None, Stage.AWAKE, Cost.FREE, in_passing=True)
def say_what_is_awaited(state: State) -> State:
    return state.prompt()


def _has_something_open(state: State) -> bool:
    return state.question is not None or isinstance(state.activity, Interruption)


@routes.command("cancel", Topic.BASICS, Stage.AWAKE, Cost.UNDOABLE, offered=_has_something_open)
def cancel(state: State) -> State:
    was_asking, state = state.question is not None, state.with_question(None)
    if state.trial:
        return preferences.undo_trial(state).prompt()
    if isinstance(state.activity, SettingUp):
        return resuming.introduce(welcome.finish(state))
    if isinstance(state.activity, Teaching):
        return teaching.leave(state)
    if isinstance(state.activity, SpellingName | EnteringSecret | EnteringChallenge):
        return state.go_back().tell(Prompt.NEVER_MIND).prompt()
    if state.activity.draft.pegs:
        return drafts.clear(state).prompt()
    if state.practising:
        return resuming.after_the_end(state)
    if state.company.live and not (state.company.live.rival or was_asking):
        return live.hang_up(state)
    return state.tell(Prompt.NEVER_MIND).prompt()


@routes.on(Signal.WORK_FAILED)
def work_failed(state: State) -> State:
    return menu.close(state).without_work()


@routes.on(Signal.TYPING)
def typing(state: State) -> State:
    return replace(state, quiet_seconds=0, scan=replace(state.scan, offer_seconds=0))


def lapse_risky_question(state: State, seconds: float) -> State:
    risky = state.question and state.question.kind is Asking.RISKY
    waited_out = state.quiet_seconds >= LAPSE_SECONDS and not scanning.is_reading(state)
    if risky and state.settings.always_listens and waited_out:
        return state.with_question(None).tell(Notice.LAPSED).prompt()
    return state


def remind(state: State, seconds: float) -> State:
    """One gentle reminder in a sitting, and one for each step of setting up."""
    step = state.activity.step if isinstance(state.activity, SettingUp) else None
    patience = _SETUP_REMINDER_SECONDS if step else REMINDER_SECONDS
    awaited = step or Prompt.YOUR_TURN
    due = state.quiet_seconds >= patience and awaited not in state.reminded_of
    draft = state.activity.draft
    occupied = state.menu.level or state.settings.scanning or (draft.pegs and not draft.spoken)
    is_timed = state.clock and state.game.rows and not state.clock.paused  # No time to take.
    if not due or occupied or is_timed or state.hearing.asleep or state.stage is Stage.OVER:
        return state
    state = replace(state, reminded_of=state.reminded_of | {awaited}).tell(Prompt.REMINDER)
    return state.prompt() if state.asked else state

"""The talk itself: backing out, waiting, and questions left unanswered."""

from dataclasses import replace
from enum import auto

from voicemind.dialogue.activities import (
    EnteringChallenge,
    EnteringSecret,
    SettingUp,
    SpellingName,
    Teaching,
)
from voicemind.dialogue.events import Asking, FixedEvent, Prompt
from voicemind.dialogue.features.board import drafts, guessing
from voicemind.dialogue.features.coaching import reasons
from voicemind.dialogue.features.menus import menu, scanning
from voicemind.dialogue.features.play import challenges, resuming
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.features.starting import welcome
from voicemind.dialogue.features.voice import teaching
from voicemind.dialogue.inputs import Signal
from voicemind.dialogue.intents import Intent, SimpleIntent
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State

REMINDER_SECONDS = 90
LAPSE_SECONDS = 30
_SETUP_REMINDER_SECONDS = 15
_GOING_ON = (SimpleIntent.ENTER, SimpleIntent.MORE, SimpleIntent.NEXT_ROW)


class Notice(FixedEvent):
    WITHDRAWN = auto()
    ANSWER_FIRST = auto()
    LAPSED = auto()
    STOPPED = auto()
    STOPPED_THINKING = auto()


routes = Routes()


def meaning_now(state: State, intent: Intent) -> Intent:
    """An empty line does the obvious next thing that loses nothing, and "wait" holds a guess."""
    enter = intent in (SimpleIntent.ENTER, SimpleIntent.MENU_CHOOSE) and not state.menu.level
    if enter and state.trial:
        return SimpleIntent.MENU if state.trial.ends_scanning else SimpleIntent.KEEP_IT
    if enter and state.stage is Stage.WATCHING:
        return SimpleIntent.NEXT_MOVE
    if (enter or intent in _GOING_ON) and state.question == reasons.NextStep():
        return SimpleIntent.WHY
    intent = menu.meaning_now(state, intent)
    objects = intent in (SimpleIntent.WAIT, SimpleIntent.MISHEARD) and isinstance(
        state.question, guessing.AboutDraft
    )
    if objects or (intent is SimpleIntent.STOP and isinstance(state.question, drafts.ReadBack)):
        return SimpleIntent.NO
    if intent is SimpleIntent.STOP and state.question and isinstance(state.activity, Teaching):
        return SimpleIntent.CANCEL  # Only questions are left of the lesson.
    if intent is SimpleIntent.NO and not state.question:
        return SimpleIntent.CANCEL
    return challenges.meaning_now(state, intent)


@routes.on(SimpleIntent.ENTER, Manner.META)
@routes.on(SimpleIntent.WAIT, Manner.META)
def enter(state: State) -> State:
    return state.prompt()


@routes.on(SimpleIntent.CANCEL)
def cancel(state: State) -> State:
    state = state.with_activity(question=None)
    if state.trial:
        return preferences.undo_trial(state).prompt()
    if isinstance(state.activity, SettingUp):
        return resuming.introduce(welcome.finish(state))
    if isinstance(state.activity, Teaching):
        return teaching.leave(state)
    if isinstance(state.activity, SpellingName | EnteringSecret | EnteringChallenge):
        return state.go_back().tell(Prompt.NEVER_MIND).prompt()
    if state.practising and not state.activity.draft.pegs:
        return resuming.after_the_end(state)
    return (
        drafts.clear(state) if state.activity.draft.pegs else state.tell(Prompt.NEVER_MIND)
    ).prompt()


@routes.on(SimpleIntent.STOP, Manner.META)
def stop(state: State) -> State:
    """Any input stops the voice. Where there is none, a line shows that this one was taken."""
    if state.working:
        return state.with_activity(request=None).tell(Notice.STOPPED_THINKING)
    if state.question and not isinstance(state.activity, SettingUp | Teaching):
        return state.with_activity(question=None).tell(Notice.WITHDRAWN)
    return state if state.settings.speaks else state.tell(Notice.STOPPED)


@routes.on(Signal.WORK_FAILED, Manner.META)
def work_failed(state: State) -> State:
    return menu.close(state).with_activity(request=None)


@routes.on(Signal.TYPING, Manner.META)
def typing(state: State) -> State:
    return replace(state, quiet_seconds=0, scan=replace(state.scan, offer_seconds=0))


def tick(state: State) -> State:
    risky = state.question and state.question.kind is Asking.RISKY
    waited_out = state.quiet_seconds >= LAPSE_SECONDS and not scanning.is_reading(state)
    if risky and state.settings.always_listens and waited_out:
        state = state.with_activity(question=None).tell(Notice.LAPSED).prompt()
    return _remind(state)


def _remind(state: State) -> State:
    """One gentle reminder in a sitting, and one for each step of setting up."""
    step = state.activity.step if isinstance(state.activity, SettingUp) else None
    patience = _SETUP_REMINDER_SECONDS if step else REMINDER_SECONDS
    awaited = step or Prompt.YOUR_TURN
    due = state.quiet_seconds >= patience and awaited not in state.reminded_of
    draft = state.activity.draft
    occupied = state.menu.level or state.settings.scanning or (draft.pegs and not draft.spoken)
    if not due or occupied or state.hearing.asleep or state.stage is Stage.OVER:
        return state
    state = replace(state, reminded_of=state.reminded_of | {awaited}).tell(Prompt.REMINDER)
    return state.prompt() if state.asked else state

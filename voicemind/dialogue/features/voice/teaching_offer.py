"""Offering the lesson to one who keeps being misheard, and reading their input during it.

They could not ask for it aloud, or say yes. So for a while, any sound accepts the offer.
"""

from dataclasses import replace

from voicemind.dialogue.activities import SettingUp, Teaching
from voicemind.dialogue.dispatch import carry_out
from voicemind.dialogue.events import Asking, Prompt
from voicemind.dialogue.features.board import drafts
from voicemind.dialogue.features.talk import doubts
from voicemind.dialogue.features.voice import teaching
from voicemind.dialogue.inputs import Input, Said, Signal, Source
from voicemind.dialogue.intents import CANCEL, NO, STOP, YES, Do, Intent, plain
from voicemind.dialogue.questions import Question
from voicemind.dialogue.routes import ALL, Routes
from voicemind.dialogue.state import State

# The mishearings in a row before each offer. The second offer is in case a "yes" was misheard.
MISHEARINGS = (5, 10)
ANY_SOUND_SECONDS = 8
_UNREAD = (Signal.GARBLED, Signal.MISSED, Signal.TOO_FAINT)


class OfferLesson(Question, frozen=True):
    kind = Asking.OFFER

    def yes(self, state: State) -> State:
        return teaching.learn_voice(state)


routes = Routes()


@routes.on(Signal.GARBLED)
def garbled(state: State) -> State:
    """Garbled speech may be other people's talk, so it is counted and not answered."""
    return accept(state) if takes_any_sound(state) else state


def takes_any_sound(state: State) -> bool:
    return state.question == OfferLesson() and state.quiet_seconds < ANY_SOUND_SECONDS


def accept(state: State) -> State:
    return carry_out(replace(state, said=Said(YES, Source.SPOKEN), quiet_seconds=0), YES)


def layer(state: State, intent: Intent) -> State | None:
    said, lesson = state.said, state.activity
    if takes_any_sound(state) and said.source is Source.UNSURE and intent != NO:
        return accept(state)
    if not isinstance(lesson, Teaching):
        return None
    if said.take and len(lesson.words) == 1 and state.situation.wants_take:
        return carry_out(state, said.take)  # The word may be that very command.
    # A typed "stop", like Escape, only stops the voice.
    pauses = intent == Do("pause") or (intent == STOP and state.spoken)
    return doubts.obey(state, CANCEL) if pauses else None


def count_mishearings(before: State, state: State, given: Input) -> State:
    """Count mishearings, offer the lesson when due, and note whether any sound is to be taken."""
    if _is_unread(given) or _is_a_no(state, given):
        count = state.hearing.mishearings + 1
        state = _offer_if_due(state.put(replace(state.hearing, mishearings=count)), given)
    elif isinstance(given, Said):
        state = state.put(replace(state.hearing, mishearings=0))
    lesson = state.activity if isinstance(state.activity, Teaching) else None
    in_lesson = lesson is not None and (lesson.silent or not all(t.voiced for t in lesson.takes))
    return state.put(replace(state.hearing, any_sound=in_lesson or takes_any_sound(state)))


def _offer_if_due(state: State, given: Input) -> State:
    hearing, question = state.hearing, state.question
    due = any(hearing.mishearings >= run for run in MISHEARINGS[hearing.lessons_offered :])
    # Such a player cannot answer "did you say" either.
    gives_way = isinstance(question, drafts.ConfirmGuess | doubts.Doubt) and given in _UNREAD
    may_ask = not question or question.kind is Asking.OFFER or isinstance(state.activity, SettingUp)
    can_begin = ALL.takes(Do("learn_voice"), state.situation_for_speech)
    if not (due and (may_ask or gives_way) and can_begin):
        return state
    if state.voice.is_usable or state.menu.level:
        return state
    state = state.with_question(None).tell(Prompt.WITHDRAWN) if gives_way else state
    if isinstance(question, drafts.ConfirmGuess):
        state = drafts.write(state, "")
    state = state.put(replace(hearing, mishearings=0, lessons_offered=hearing.lessons_offered + 1))
    return replace(state, quiet_seconds=0).ask(OfferLesson())


def _is_unread(given: Input) -> bool:
    return given in _UNREAD or (isinstance(given, Said) and given.source is Source.UNSURE)


def _is_a_no(state: State, given: Input) -> bool:
    """Whether this is a no to "did you say", whose handler has counted it as a failure."""
    refused = isinstance(given, Said) and plain(given.intent) == NO
    return refused and state.hearing.failures_in_a_row > 0

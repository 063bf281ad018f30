"""Offering the lesson to one who keeps being misheard, and reading their input during it.

They could not ask for it aloud, or say yes. So for a while, any sound accepts the offer.
"""

from dataclasses import replace

from voicemind.dialogue.activities import SettingUp, Teaching
from voicemind.dialogue.events import Asking, Question
from voicemind.dialogue.features.board import drafts
from voicemind.dialogue.features.talk import conversation, doubts
from voicemind.dialogue.features.voice import teaching
from voicemind.dialogue.inputs import Input, Said, Signal, Source
from voicemind.dialogue.intents import SimpleIntent, is_taken, plain
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.state import State

# In a row, before each offer. The second is for one whose "yes" was heard as "no".
MISHEARINGS = (5, 10)
ANY_SOUND_SECONDS = 8
_UNREAD = (Signal.GARBLED, Signal.MISSED, Signal.TOO_FAINT)
_DOUBTS = (drafts.ConfirmGuess, doubts.ConfirmCommand, doubts.WasThatYes)
_PAUSES = (SimpleIntent.PAUSE, SimpleIntent.STOP)


class OfferLesson(Question, frozen=True):
    kind = Asking.OFFER

    def yes(self, state: State) -> State:
        return teaching.learn_voice(state)


routes = Routes()


@routes.on(Signal.GARBLED, Manner.META)
def garbled(state: State) -> State:
    """It may have been talk, so it is only counted."""
    return state


def as_meant(state: State, given: Input) -> Input:
    if _takes_any_sound(state) and _is_unread(given):
        refuses = isinstance(given, Said) and plain(given.intent) is SimpleIntent.NO
        return given if refuses else Said(SimpleIntent.YES, Source.SPOKEN)
    if not (isinstance(state.activity, Teaching) and isinstance(given, Said)):
        return given
    if given.take and len(state.activity.words) == 1:  # The word may be that very command.
        return Said(given.take, given.source)
    intent = plain(given.intent)
    # A typed "stop", like Escape, only stops the voice.
    if intent is SimpleIntent.PAUSE or (intent in _PAUSES and given.source is not Source.TYPED):
        return Said(SimpleIntent.CANCEL, given.source, given.text)
    return given


def keep_up(state: State, given: Input) -> State:
    """Count the mishearings, and have the listener take any sound when that is wanted."""
    if _is_unread(given) or _is_a_no(state, given):
        state = _offer_if_due(state.with_hearing(mishearings=state.hearing.mishearings + 1), given)
    elif isinstance(given, Said):
        state = state.with_hearing(mishearings=0)
    lesson = state.activity if isinstance(state.activity, Teaching) else None
    in_lesson = lesson is not None and (lesson.silent or not all(t.voiced for t in lesson.takes))
    awaits = in_lesson or _takes_any_sound(state)
    return state if awaits == state.hearing.any_sound else state.with_hearing(any_sound=awaits)


def _offer_if_due(state: State, given: Input) -> State:
    hearing, question = state.hearing, state.question
    due = any(hearing.mishearings >= run for run in MISHEARINGS[hearing.lessons_offered :])
    # Such a player cannot answer "did you say" either.
    gives_way = isinstance(question, _DOUBTS) and given in _UNREAD
    may_ask = not question or question.kind is Asking.OFFER or isinstance(state.activity, SettingUp)
    can_begin = is_taken(SimpleIntent.LEARN_VOICE, state.situation_for_speech)
    if not (due and (may_ask or gives_way) and can_begin):
        return state
    if state.voice.is_usable or state.menu.level:
        return state
    if isinstance(question, drafts.ConfirmGuess):
        state = drafts.write(state, "")
    if gives_way:
        state = state.tell(conversation.Notice.WITHDRAWN)
    state = state.with_hearing(mishearings=0, lessons_offered=hearing.lessons_offered + 1)
    return replace(state, quiet_seconds=0).ask(OfferLesson())


def _takes_any_sound(state: State) -> bool:
    return state.question == OfferLesson() and state.quiet_seconds < ANY_SOUND_SECONDS


def _is_unread(given: Input) -> bool:
    return given in _UNREAD or (isinstance(given, Said) and given.source is Source.UNSURE)


def _is_a_no(state: State, given: Input) -> bool:
    """To "did you say", which has already counted it as a failure."""
    refused = isinstance(given, Said) and plain(given.intent) is SimpleIntent.NO
    return refused and state.hearing.failures_in_a_row > 0

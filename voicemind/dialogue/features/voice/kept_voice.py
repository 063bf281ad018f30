"""Keeping a taught voice, adding to it and forgetting it. Nothing is stored without a yes."""

from dataclasses import replace
from enum import auto

from msgspec.structs import replace as replace_fields

from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.effects import ForgetVoice, StoreVoice
from voicemind.dialogue.events import Asking, FixedEvent, Report
from voicemind.dialogue.features.play import resuming
from voicemind.dialogue.questions import Question
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State
from voicemind.dialogue.taught_voice import LONGEST_GUESS_SECONDS, TaughtVoice


class Notice(FixedEvent):
    KEPT = auto()
    NOT_KEPT = auto()
    FORGOTTEN = auto()


class VoiceSetAside(Report, frozen=True):
    """The file was damaged, and now has this name."""

    name: str


class KeepVoice(Question, frozen=True):
    kind = Asking.STANDING

    def yes(self, state: State) -> State:
        state = _store(state, state.voice).tell(Notice.KEPT)
        return state.ask(MayRefine()) if state.voice.refines is None else _end_lesson(state)

    def no(self, state: State) -> State:
        if (
            state.hearing.voice_is_stored
        ):  # Already kept: the player only left `MayRefine` unanswered.
            return _end_lesson(state)
        return _end_lesson(state.tell(Notice.NOT_KEPT))


class MayRefine(Question, frozen=True):
    kind = Asking.STANDING

    def yes(self, state: State) -> State:
        return _end_lesson(_store(state, replace_fields(state.voice, refines=True)))

    def no(self, state: State) -> State:
        return _end_lesson(_store(state, replace_fields(state.voice, refines=False, guesses=())))


class KeepUnfinished(Question, frozen=True):
    kind = Asking.OFFER

    def yes(self, state: State) -> State:
        return resuming.introduce(_store(state, state.voice).tell(Notice.KEPT))

    def no(self, state: State) -> State:
        return resuming.introduce(state)


class ConfirmForget(Question, frozen=True):
    def yes(self, state: State) -> State:
        return take_on(state, TaughtVoice()).do(ForgetVoice())


routes = Routes()


@routes.command("forget_voice", Topic.LISTENING, Stage.AT_THE_BOARD, Cost.LASTING)
def forget(state: State) -> State:
    """Asked even with no voice in use, since a damaged file may still hold one."""
    return state.ask(ConfirmForget())


def take_on(state: State, stored: TaughtVoice) -> State:
    hearing = replace(state.hearing, voice_is_stored=True, latest_take=None)
    return replace(state, voice=stored, hearing=hearing)


def change(state: State, voice: TaughtVoice) -> State:
    """Use this voice for this sitting only, unless the player then agrees to keep it."""
    if voice == state.voice:
        return state
    return replace(state, voice=voice, hearing=replace(state.hearing, voice_is_stored=False))


def refine(state: State, code: str) -> State:
    """Learn from a guess that the player has confirmed, if it was all in their own words."""
    take, agreed = state.hearing.latest_take, state.voice.refines and state.hearing.voice_is_stored
    if agreed and take and take.words == tuple(code) and take.seconds <= LONGEST_GUESS_SECONDS:
        return _store(state, state.voice.with_guess(take))
    return state


def _store(state: State, voice: TaughtVoice) -> State:
    return take_on(state, voice).do(StoreVoice(voice))


def _end_lesson(state: State) -> State:
    return resuming.introduce(state.go_back())

"""The first five minutes: screen reader, way to play, microphone, recogniser and practice."""

from dataclasses import replace
from enum import auto

from voicemind.dialogue.activities import SettingUp, SetupStep
from voicemind.dialogue.commands import Cost, Topic, never
from voicemind.dialogue.effects import ApplySettings
from voicemind.dialogue.events import Asked, Asking, FixedEvent
from voicemind.dialogue.features.play import games, resuming
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.features.starting import practice
from voicemind.dialogue.features.voice import listening
from voicemind.dialogue.inputs import Input
from voicemind.dialogue.levels import Level
from voicemind.dialogue.questions import Question
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State
from voicemind.settings import Mode, Setting

_HELLO_SECONDS = 12
_READER_SECONDS = 15


class Notice(FixedEvent):
    ASK_MODE = auto()
    ASK_MODE_WITH_READER = auto()
    SILENCE_THE_READER = auto()
    ASK_HELLO = auto()
    NO_HELLO = auto()
    I_HEAR_YOU = auto()
    THAT_WAS_TYPED = auto()


class UsesScreenReader(Question, frozen=True):
    kind = Asking.STANDING

    def yes(self, state: State) -> State:
        state = state.put(replace(_setup(state), has_reader=True, heard=state.spoken))
        return _ask(state, Notice.ASK_MODE_WITH_READER)

    def no(self, state: State) -> State:
        return _ask(state.put(replace(_setup(state), heard=state.spoken)), Notice.ASK_MODE)


class RecommendModel(listening.OfferModel, frozen=True):
    kind = Asking.STANDING

    def no(self, state: State) -> State:
        return _ask(state, OfferPractice())


class OfferPractice(Question, frozen=True):
    kind = Asking.STANDING

    def yes(self, state: State) -> State:
        return practice.begin(finish(state))

    def no(self, state: State) -> State:
        return resuming.introduce(finish(state))


routes = Routes()


@routes.command("set_up", Topic.LEARNING, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def begin(state: State) -> State:
    state = games.at_own_game(state)
    return _ask(state.enter(SettingUp(state.own, UsesScreenReader())), UsesScreenReader())


@routes.command("hello", Topic.LEARNING, Stage.TALKING, Cost.FREE, offered=never)
def hello(state: State) -> State:
    state = state.tell(Notice.I_HEAR_YOU if state.spoken else Notice.THAT_WAS_TYPED)
    if state.hearing.level is not Level.GOOD:
        state = state.tell(state.hearing.level)
    return _recommend(state) if state.asked is Notice.ASK_HELLO and state.spoken else state.prompt()


def go_on_from_mode(before: State, state: State, given: Input) -> State:
    """Go on once a mode has been stored: at once if it was typed, or when its trial is kept."""
    setup = state.activity
    if not isinstance(setup, SettingUp) or isinstance(setup.step, Asked):
        return state
    if not any(
        isinstance(each, ApplySettings) and each.store == (Setting.MODE,) for each in state.outputs
    ):
        return state
    if setup.has_reader and state.settings.speaks:
        # The reader's voice cannot be cancelled, so it must not be listened through.
        state = preferences.store(state, Setting.BARGE_IN, False).tell(Notice.SILENCE_THE_READER)
    if state.settings.mode is not Mode.VOICE:
        return _ask(state, OfferPractice())
    if setup.heard or state.spoken:
        return _recommend(state.tell(Notice.I_HEAR_YOU))
    return _ask(state, Notice.ASK_HELLO)


def go_on_unheard(state: State, seconds: float) -> State:
    if state.asked is Notice.ASK_HELLO and state.quiet_seconds >= _HELLO_SECONDS:
        return _recommend(state.tell(Notice.NO_HELLO))
    return state


def is_left_to_reader(state: State) -> bool:
    """Once the player has typed that they use a screen reader, it alone reads the modes."""
    if state.asked is not Notice.ASK_MODE_WITH_READER or state.trial or _setup(state).unread:
        return False
    return state.settings.speaks and not (state.spoken or state.settings.scanning)


def speak_if_unread(state: State, seconds: float) -> State:
    if is_left_to_reader(state) and state.quiet_seconds >= _READER_SECONDS:
        return replace(state, quiet_seconds=0).put(replace(_setup(state), unread=True)).prompt()
    return state


def finish(state: State) -> State:
    return preferences.store(state.go_back(), Setting.WELCOMED, True)


def _setup(state: State) -> SettingUp:
    assert isinstance(state.activity, SettingUp)
    return state.activity


def _ask(state: State, step: SetupStep) -> State:
    state = replace(state, quiet_seconds=0).put(replace(_setup(state), step=step, question=None))
    return state.ask(step) if isinstance(step, Asked) else state.tell(step)


def _recommend(state: State) -> State:
    if megabytes := listening.model_to_offer(state):
        state = state.put(replace(state.hearing, offered_model=True))
        return _ask(state, RecommendModel(megabytes))
    return _ask(state, OfferPractice())

"""The commands that change one setting, so that each can be changed by voice."""

from typing import Annotated

from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.slots import number_in
from voicemind.dialogue.state import State
from voicemind.settings import (
    Listening,
    Mode,
    Randomness,
    RecogniserName,
    Setting,
    SettingValue,
    Theme,
    Verbosity,
    VoiceKind,
)

routes = Routes()


def _sets(name: str, topic: Topic, setting: Setting, value: SettingValue) -> None:
    where = preferences.where(setting)
    if value is VoiceKind.SCREEN_READER:  # There may be no other voice for the first questions.
        where |= Stage.WELCOME
    declare = routes.command(name, topic, where, Cost.UNDOABLE, setting=setting, value=value)
    declare(lambda state: preferences.request(state, setting, value))


def _nudges(name: str, topic: Topic, setting: Setting, step: int) -> None:
    declare = routes.command(
        name, topic, preferences.where(setting), Cost.UNDOABLE, setting=setting
    )
    declare(lambda state: preferences.nudge(state, setting, step))


def _takes_number(name: str, topic: Topic, setting: Setting, heard: range) -> None:
    @routes.command(name, topic, preferences.where(setting), Cost.UNDOABLE, setting=setting)
    def change(state: State, number: Annotated[int, number_in(heard)]) -> State:
        return preferences.request(state, setting, number)


_sets("guide_on", Topic.COACH, Setting.GUIDED, True)
_sets("guide_off", Topic.COACH, Setting.GUIDED, False)
_sets("story_on", Topic.JOURNEY, Setting.STORY, True)

_sets("online_secrets", Topic.GAMES, Setting.RANDOMNESS, Randomness.RANDOM_ORG)
_sets("local_secrets", Topic.GAMES, Setting.RANDOMNESS, Randomness.LOCAL)

_sets("clock_on", Topic.CLOCK, Setting.CLOCK, True)
_sets("clock_off", Topic.CLOCK, Setting.CLOCK, False)
_takes_number("clock_stretch", Topic.CLOCK, Setting.CLOCK_STRETCH, range(1, 11))

_nudges("slower", Topic.SPEECH, Setting.RATE, -25)
_nudges("faster", Topic.SPEECH, Setting.RATE, 25)
_takes_number("rate", Topic.SPEECH, Setting.RATE, range(80, 551, 10))
_nudges("louder", Topic.SPEECH, Setting.SPEECH_VOLUME, 10)
_nudges("quieter", Topic.SPEECH, Setting.SPEECH_VOLUME, -10)
_nudges("cues_louder", Topic.SPEECH, Setting.CUE_VOLUME, 20)
_nudges("cues_quieter", Topic.SPEECH, Setting.CUE_VOLUME, -20)
_sets("beginner", Topic.SPEECH, Setting.VERBOSITY, Verbosity.BEGINNER)
_sets("normal", Topic.SPEECH, Setting.VERBOSITY, Verbosity.NORMAL)
_sets("terse", Topic.SPEECH, Setting.VERBOSITY, Verbosity.TERSE)
_sets("tones_only", Topic.SPEECH, Setting.VERBOSITY, Verbosity.TONES)
_sets("system_voice", Topic.SPEECH, Setting.VOICE, VoiceKind.SYSTEM)
_sets("recorded_voice", Topic.SPEECH, Setting.VOICE, VoiceKind.RECORDED)
_sets("reader_voice", Topic.SPEECH, Setting.VOICE, VoiceKind.SCREEN_READER)
_sets("google_voice", Topic.SPEECH, Setting.VOICE, VoiceKind.GOOGLE)
_sets("echo_on", Topic.SPEECH, Setting.KEY_ECHO, True)
_sets("echo_off", Topic.SPEECH, Setting.KEY_ECHO, False)

_sets("push_to_talk", Topic.LISTENING, Setting.LISTENING, Listening.PUSH_TO_TALK)
_sets("always_listen", Topic.LISTENING, Setting.LISTENING, Listening.ALWAYS)
_sets("confirm_always", Topic.LISTENING, Setting.CONFIRM_ALWAYS, True)
_sets("confirm_unsure", Topic.LISTENING, Setting.CONFIRM_ALWAYS, False)
_nudges("more_patience", Topic.LISTENING, Setting.PATIENCE, 1)
_nudges("less_patience", Topic.LISTENING, Setting.PATIENCE, -1)
_sets("take_turns", Topic.LISTENING, Setting.BARGE_IN, False)
_sets("barge_in", Topic.LISTENING, Setting.BARGE_IN, True)
_sets("basic_hearing", Topic.LISTENING, Setting.RECOGNISER, RecogniserName.SPHINX)
_sets("online_hearing", Topic.LISTENING, Setting.RECOGNISER, RecogniserName.ONLINE)

_sets("voice_mode", Topic.DISPLAY, Setting.MODE, Mode.VOICE)
_sets("keyboard_mode", Topic.DISPLAY, Setting.MODE, Mode.KEYBOARD)
_sets("reader_mode", Topic.DISPLAY, Setting.MODE, Mode.READER)
_sets("reader_microphone_on", Topic.DISPLAY, Setting.READER_MICROPHONE, True)
_sets("reader_microphone_off", Topic.DISPLAY, Setting.READER_MICROPHONE, False)
_sets("reader_cues_on", Topic.DISPLAY, Setting.READER_CUES, True)
_sets("reader_cues_off", Topic.DISPLAY, Setting.READER_CUES, False)
_sets("braille_on", Topic.DISPLAY, Setting.BRAILLE, True)
_sets("braille_off", Topic.DISPLAY, Setting.BRAILLE, False)
_nudges("larger_text", Topic.DISPLAY, Setting.TEXT_SIZE, 25)
_nudges("smaller_text", Topic.DISPLAY, Setting.TEXT_SIZE, -25)
_sets("light_theme", Topic.DISPLAY, Setting.THEME, Theme.LIGHT)
_sets("dark_theme", Topic.DISPLAY, Setting.THEME, Theme.DARK)
_sets("yellow_theme", Topic.DISPLAY, Setting.THEME, Theme.YELLOW_ON_BLACK)

_sets("scanning_on", Topic.MENUS, Setting.SCANNING, True)
_sets("scanning_off", Topic.MENUS, Setting.SCANNING, False)
_takes_number("scan_seconds", Topic.MENUS, Setting.SCAN_SECONDS, range(1, 11))

"""Setting anything by name. A voice, a device or a folder is looked for before it is confirmed."""

from dataclasses import replace
from enum import auto
from functools import partial
from typing import Annotated

from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.effects import CheckModelFolder, FindDevices
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.settings import language, preferences
from voicemind.dialogue.features.talk import learning
from voicemind.dialogue.inputs import DevicesFound, ModelFolderChecked
from voicemind.dialogue.intents import Unusable
from voicemind.dialogue.menus import Page
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.slots import number_in
from voicemind.dialogue.state import State
from voicemind.settings import Setting, SettingValue, VoiceKind

SETTINGS = (Setting.VOICE, Setting.SPEAKER, Setting.MICROPHONE)

_WhichVoice = Annotated[int | str, number_in(range(1, 100))]
_WhichDevice = Annotated[int | str, number_in(range(1, 11))]


class Notice(FixedEvent):
    NO_MODEL_THERE = auto()


class DevicesListed(Report, frozen=True):
    setting: Setting
    names: tuple[tuple[int, str], ...]  # With the numbers that pick them. "" is the default.


class NoSuchDevice(Report, frozen=True):
    setting: Setting


routes = Routes()
_finds = partial(routes.command, where=Stage.AT_THE_BOARD, cost=Cost.UNDOABLE)


@_finds("voice", Topic.SPEECH, setting=Setting.VOICE)
def voice(state: State, which: _WhichVoice | None = None) -> State:
    return state.wait_for(FindDevices(Setting.VOICE, which))


@_finds("speaker", Topic.SPEECH, setting=Setting.SPEAKER)
def speaker(state: State, which: _WhichDevice | None = None) -> State:
    return state.wait_for(FindDevices(Setting.SPEAKER, which))


@_finds("microphone", Topic.LISTENING, setting=Setting.MICROPHONE)
def microphone(state: State, which: _WhichDevice | None = None) -> State:
    return state.wait_for(FindDevices(Setting.MICROPHONE, which))


@routes.command("set", Topic.DISPLAY, Stage.AWAKE, Cost.UNDOABLE, page=Page("groups"))
def change(
    state: State, setting: Setting | None = None, value: SettingValue = "", unknown: str = ""
) -> State:
    if state.stage not in (preferences.where(setting) if setting else Stage.AT_THE_BOARD):
        return state.tell(Unusable.NOT_NOW)
    if unknown:
        return state.tell(preferences.SettingRefused(unknown.split()[0]))
    if setting is None:
        return learning.help_on(state, Topic.SPEECH)
    if setting is Setting.LANGUAGE:
        return language.choose(state, str(value))
    parsed = setting.parse(value)
    if parsed and setting in SETTINGS and not isinstance(parsed, VoiceKind):
        return state.wait_for(FindDevices(setting, str(parsed)))
    if parsed and setting is Setting.MODEL_FOLDER:
        return state.do(CheckModelFolder(str(parsed)))
    return preferences.request(state, setting, value)


@routes.on(ModelFolderChecked)
def model_folder_checked(state: State, checked: ModelFolderChecked) -> State:
    if not checked.has_model:
        return state.tell(Notice.NO_MODEL_THERE)
    state = state.put(replace(state.hearing, model_megabytes=None))
    return preferences.request(state, Setting.MODEL_FOLDER, checked.folder)


def names_known(state: State, setting: Setting) -> tuple[str, ...]:
    built_in = (VoiceKind.SYSTEM, VoiceKind.RECORDED) if setting is Setting.VOICE else ("",)
    return *built_in, *dict(state.devices).get(setting, ())


@routes.on(DevicesFound)
def devices_found(state: State, found: DevicesFound) -> State:
    setting, which = found.request.setting, found.request.which
    state = replace(state, devices=tuple((dict(state.devices) | {setting: found.names}).items()))
    names = tuple(enumerate(names_known(state, setting), 1))
    if which is None and state.menu.wanted:  # It is about to offer them.
        return state
    if which is None:
        return learning.tell_list(state, names, lambda page: DevicesListed(setting, page))
    if isinstance(which, int):
        fitting = [name for number, name in names if number == which]
    else:  # The shortest name that holds the words is the whole name, if there is one.
        fitting = sorted(
            (name for _, name in names if which.casefold() in name.casefold()), key=len
        )
    if not fitting:
        return state.tell(NoSuchDevice(setting))
    return preferences.request(state, setting, fitting[0])

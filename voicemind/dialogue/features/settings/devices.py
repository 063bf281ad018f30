"""Settings that name something on this computer: it is looked for before it is confirmed."""

from dataclasses import replace
from enum import auto

from voicemind.dialogue.effects import CheckModelFolder
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.features.talk import learning
from voicemind.dialogue.inputs import DevicesFound, ModelFolderChecked
from voicemind.dialogue.intents import DEVICE_SETTINGS, ChangeSetting, DeviceKind, PickDevice
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.state import State
from voicemind.settings import Setting, VoiceKind

KINDS = {setting: kind for kind, setting in DEVICE_SETTINGS.items()}


class Notice(FixedEvent):
    NO_MODEL_THERE = auto()


class DevicesListed(Report, frozen=True):
    kind: DeviceKind
    names: tuple[tuple[int, str], ...]  # With the numbers that pick them. "" is the default.


class NoSuchDevice(Report, frozen=True):
    kind: DeviceKind


routes = Routes()


@routes.on(ChangeSetting)
def change(state: State, intent: ChangeSetting) -> State:
    setting, value = intent.setting, intent.setting.parse(intent.value)
    if value is None:
        return state.tell(preferences.SettingRefused(setting))
    if value and setting in KINDS and not isinstance(value, VoiceKind):
        return pick(state, PickDevice(KINDS[setting], str(value)))
    if value and setting is Setting.MODEL_FOLDER:
        return state.do(CheckModelFolder(str(value)))
    return preferences.request(state, setting, value)


@routes.on(ModelFolderChecked)
def model_folder_checked(state: State, checked: ModelFolderChecked) -> State:
    if not checked.has_model:
        return state.tell(Notice.NO_MODEL_THERE)
    state = state.with_hearing(model_megabytes=None)
    return preferences.request(state, Setting.MODEL_FOLDER, checked.folder)


@routes.on(PickDevice)
def pick(state: State, intent: PickDevice) -> State:
    return state.wait_for(intent)


def names_known(state: State, kind: DeviceKind) -> tuple[str, ...]:
    built_in = (VoiceKind.SYSTEM, VoiceKind.RECORDED) if kind is DeviceKind.VOICE else ("",)
    return *built_in, *dict(state.devices).get(kind, ())


@routes.on(DevicesFound)
def devices_found(state: State, found: DevicesFound) -> State:
    kind, which = found.request.kind, found.request.which
    state = replace(state, devices=tuple((dict(state.devices) | {kind: found.names}).items()))
    names = tuple(enumerate(names_known(state, kind), 1))
    if which is None and state.menu.wanted:  # It is about to offer them.
        return state
    if which is None:
        return learning.tell_list(state, names, lambda page: DevicesListed(kind, page))
    if isinstance(which, int):
        fitting = [name for number, name in names if number == which]
    else:  # The shortest name that holds the words is the whole name, if there is one.
        fitting = sorted(
            (name for _, name in names if which.casefold() in name.casefold()), key=len
        )
    if not fitting:
        return state.tell(NoSuchDevice(kind))
    return preferences.request(state, DEVICE_SETTINGS[kind], fitting[0])

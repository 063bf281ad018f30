"""The pages of settings, made from their table: groups, then settings, then values."""

from collections.abc import Sequence
from enum import StrEnum

from voicemind.dialogue.features.settings import devices, preferences
from voicemind.dialogue.intents import Do
from voicemind.dialogue.menus import Choice, Label, MenuLevel, Page
from voicemind.dialogue.slots import round_numbers
from voicemind.dialogue.state import State
from voicemind.settings import Group, Setting, SettingValue

_GROUPS = (Group.SPEECH, Group.LISTENING, Group.PLAY, Group.READER, Group.BOARD)


def is_offered(setting: Setting) -> bool:
    """A folder or an email address has to be typed."""
    declared = setting.declared
    return declared.group is not None and (
        declared.values is not str or setting in (*devices.SETTINGS, Setting.LANGUAGE)
    )


def groups(state: State) -> MenuLevel:
    filled = (each for each in _GROUPS if _settings_in(state, each))
    choices = (Choice(Label("group", each), page=Page("group", (each,))) for each in filled)
    return MenuLevel(Label("form", "set"), tuple(choices))


def group(state: State, which: Group) -> MenuLevel:
    choices = (
        opener(each, Label("setting_and_value", (each, _shown(state, each))))
        for each in _settings_in(state, which)
    )
    return MenuLevel(Label("group", which), tuple(choices))


def opener(setting: Setting, label: Label) -> Choice:
    """Voices and devices are looked for first, by the command that has the setting's name."""
    search = Do(setting.key) if setting in devices.SETTINGS else None
    return Choice(label, search, Page("values", (setting,)))


def values(state: State, setting: Setting) -> MenuLevel:
    now, allowed = setting.of(state.settings), setting.declared.values
    offered: Sequence[SettingValue]
    if setting is Setting.LANGUAGE:
        now, offered = _shown(state, setting), [each.name for each in state.languages]
    elif isinstance(allowed, range):
        offered = round_numbers(allowed, int(now))
    elif issubclass(allowed, StrEnum):
        offered = list(allowed)
    else:
        offered = [True, False] if allowed is bool else devices.names_known(state, setting)
    is_number = isinstance(allowed, range)
    choices = (
        Choice(
            Label("figure", value) if is_number else Label("value", (setting, value)),
            Do("set", setting=setting, value=value),
            current=value == now,
        )
        for value in offered
    )
    index = next((at for at, value in enumerate(offered) if value == now), 0)
    return MenuLevel(Label("setting", setting), tuple(choices), not is_number, index)


def _shown(state: State, setting: Setting) -> SettingValue:
    """A language goes by its name."""
    value = setting.of(state.settings)
    names = (each.name for each in state.languages if each.code == value)
    return next(names, value) if setting is Setting.LANGUAGE else value


def _settings_in(state: State, which: Group) -> list[Setting]:
    members = (each for each in Setting if each.declared.group is which and is_offered(each))
    return [each for each in members if state.stage in preferences.where(each)]

"""The pages of settings, made from their table: groups, then settings, then values."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec.structs import replace

from voicemind.dialogue.features.settings.devices import KINDS, names_known
from voicemind.dialogue.intents import ChangeSetting, PickDevice
from voicemind.dialogue.menus import Choice, Level
from voicemind.language.menus.names import name_of, value_in_words
from voicemind.language.menus.parts import Context, Kind, choice, figure, page
from voicemind.language.wording import Value, say
from voicemind.settings import Group, Setting, SettingValue

_GROUPS = {
    Group.SPEECH: say("speech"),
    Group.LISTENING: say("listening"),
    Group.PLAY: say("the game"),
    Group.READER: say("screen reader"),
    Group.BOARD: say("the board"),
}
_STEPS = (1, 2, 5, 10, 25, 50, 100)
_MOST_VALUES = 20


def is_offered(setting: Setting) -> bool:
    """A folder or an email address has to be typed."""
    declared = setting.declared
    return declared.group is not None and (declared.values is not str or setting in KINDS)


def groups(context: Context) -> Level:
    filled = (each for each in _GROUPS if _settings_in(context, each))
    choices = (choice(_GROUPS[each], opens=page(Kind.GROUP, each)) for each in filled)
    return context.level(say("all settings"), choices)


def group(context: Context, which: Group) -> Level:
    choices = (
        opener(each, say("{}: {}", name_of(each), _in_words(each.of(context.state.settings))))
        for each in _settings_in(context, which)
    )
    return context.level(_GROUPS[which], choices)


def opener(setting: Setting, words: Value) -> Choice:
    """Voices and devices are looked for first."""
    search = PickDevice(KINDS[setting]) if setting in KINDS else None
    return choice(words, search, page(Kind.VALUES, setting))


def values(context: Context, setting: Setting) -> Level:
    now, allowed = setting.of(context.state.settings), setting.declared.values
    offered: Sequence[SettingValue]
    if isinstance(allowed, range):
        offered = round_numbers(allowed, int(now))
    elif issubclass(allowed, StrEnum):
        offered = list(allowed)
    else:
        offered = [True, False] if allowed is bool else names_known(context.state, KINDS[setting])
    choices = (
        choice(_in_words(value), ChangeSetting(setting, value), current=value == now)
        for value in offered
    )
    level = context.level(name_of(setting), choices, counted=not isinstance(allowed, range))
    return replace(level, index=next((at for at, each in enumerate(offered) if each == now), 0))


def round_numbers(allowed: range, now: int) -> list[int]:
    """Few enough to step through, with both ends and the one in use."""
    step = next((each for each in _STEPS if len(allowed) <= each * _MOST_VALUES), _STEPS[-1])
    return sorted({allowed[0], allowed[-1], now, *(n for n in allowed if n % step == 0)})


def _in_words(value: SettingValue) -> Value:
    return figure(value) if type(value) is int else value_in_words(value)


def _settings_in(context: Context, which: Group) -> list[Setting]:
    members = (each for each in Setting if each.declared.group is which and is_offered(each))
    return [each for each in members if context.takes(ChangeSetting(each, ""))]

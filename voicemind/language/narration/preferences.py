"""Settings, devices and faults."""

from enum import StrEnum

from voicemind.dialogue.features.settings import devices, preferences
from voicemind.faults import Fault
from voicemind.language.narration.style import Style, direction, words_for
from voicemind.language.pack import name_of, selector
from voicemind.language.utterance import Cue, FreeText, Sound, Utterance, joined
from voicemind.settings import Setting, SettingValue

_LONGEST_NAME = 40


def value_in_words(value: SettingValue, style: Style) -> Utterance:
    """A number is in figures, so that its first digit jumps to it in a menu."""
    if isinstance(value, bool):
        return style.words("value-on" if value else "value-off")
    return (
        style.words("value-default")
        if value == ""
        else Utterance(style.pack.parts(value, "FIGURES"))
    )


@words_for(preferences.SettingTold)
def setting_told(event: preferences.SettingTold, style: Style) -> Utterance:
    value = FreeText(event.value) if type(event.value) is str else event.value
    told = style.words(
        f"told-{selector(event.setting)}", value=value, change=direction(event.moved)
    )
    if event.at_limit:
        return joined([Sound(Cue.EDGE), told, style.words("preferences-at-limit")])
    return told


@words_for(preferences.SettingRefused)
def setting_refused(event: preferences.SettingRefused, style: Style) -> Utterance:
    if isinstance(event.setting, str):
        return style.words("preferences-no-such-setting", event, name=event.setting[:_LONGEST_NAME])
    values = event.setting.declared.values
    if event.setting is Setting.RELAY:
        needed = style.words("preferences-needs-relay")
    elif isinstance(values, range):
        needed = style.words("preferences-needs-number", event, least=values[0], most=values[-1])
    elif issubclass(values, StrEnum):
        needed = style.words("preferences-needs-choice", event, choices=list(values))
    else:
        needed = style.words(f"preferences-needs-{'switch' if values is bool else 'text'}", event)
    return style.message_of(event, needed=needed)


@words_for(preferences.OnTrial)
def on_trial(event: preferences.OnTrial, style: Style) -> Utterance:
    settings = event.settings
    if settings.scanning:
        how = "switch"
    elif not (settings.listens and style.situation.microphone_works):
        how = "enter" if event.enter_keeps else "menu"
    else:
        how = "space" if settings.push_to_talk else "say"
    return style.message_of(event, how=how, seconds=preferences.TRIAL_SECONDS * settings.patience)


@words_for(devices.DevicesListed)
def devices_listed(event: devices.DevicesListed, style: Style) -> Utterance:
    return joined(
        style.words("devices-device", event, number=number, device=value_in_words(name, style))
        for number, name in event.names
    )


@words_for(*(fault for fault in Fault if fault.name.startswith("MODEL_")))
def download_failed(fault: Fault, style: Style) -> Utterance:
    return style.words("fault-download", cause=style.words(name_of(fault)))

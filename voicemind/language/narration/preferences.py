"""Words for the settings and the lists of voices and devices."""

from enum import StrEnum

from voicemind.dialogue.features.settings import devices, preferences
from voicemind.dialogue.features.voice import listening
from voicemind.dialogue.intents import DEVICE_SETTINGS, DeviceKind
from voicemind.language.narration.style import Style, Wordings, cued, error
from voicemind.language.utterance import Cue, FreeText, Utterance, Words
from voicemind.language.wording import Value, listed, say, sentences
from voicemind.settings import Randomness, RecogniserName, Setting, SettingValue, VoiceKind

_SERVICES = {
    Setting.RECOGNISER: say("Online hearing is on, so your voice will leave this computer."),
    Setting.VOICE: say("The Google voice is on, so the words that I say are sent to Google."),
    Setting.RANDOMNESS: say("Online secrets are on, so I fetch numbers from random dot org."),
}
_CONSENTS = {
    Setting.RECOGNISER: say("What the microphone hears will leave this computer and go to Google."),
    Setting.VOICE: say("The words that I say will be sent to Google."),
    Setting.RANDOMNESS: say(
        "I will fetch random numbers from random dot org, which asks for your email address in "
        "the contact setting."
    ),
}

wordings = Wordings()


def name_of(setting: Setting) -> Words:
    return Words(setting.declared.spoken_name)


def value_in_words(value: SettingValue) -> Value:
    if isinstance(value, bool):
        return say("on") if value else say("off")
    if isinstance(value, StrEnum):
        words = "random dot org" if value is Randomness.RANDOM_ORG else value.replace("-", " ")
        is_name = value is VoiceKind.GOOGLE or (
            isinstance(value, RecogniserName) and value not in ("auto", "online")
        )
        return Words(words.title() if is_name else words)
    return value if isinstance(value, int) else FreeText(value) if value else say("default")


def setting_words() -> set[str]:
    """The wording that comes from the table of settings, for the recorded voice."""
    kinds = {VoiceKind, *(setting.declared.values for setting in Setting)}
    choices = (
        c for kind in kinds if isinstance(kind, type) and issubclass(kind, StrEnum) for c in kind
    )
    values = (say("{}", value_in_words(choice)).text for choice in choices)
    return {*values, *(setting.declared.spoken_name for setting in Setting)}


@wordings.of(preferences.SettingTold)
def setting_told(event: preferences.SettingTold, style: Style) -> Utterance:
    value = value_in_words(event.value)
    if event.setting is Setting.PATIENCE and event.value == 1:
        told = say("I will wait the usual time while you speak.")
    elif event.setting is Setting.PATIENCE:
        told = say("I will wait {} times as long while you speak.", value)
    elif event.setting is not Setting.CLOCK_STRETCH:
        told = say("{}: {}.", name_of(event.setting), value)
    elif event.value == 1:
        told = say("You get the usual time.")
    else:
        told = say("You get {} times as long.", value)
    return cued(Cue.EDGE, told, say("That is the limit.")) if event.at_limit else told


@wordings.of(preferences.SettingRefused)
def setting_refused(event: preferences.SettingRefused, style: Style) -> Utterance:
    setting, where = event.setting, [say("In the settings file:")] if event.in_file else []
    if isinstance(setting, str):
        return error(*where, say("There is no setting called {}.", FreeText(setting[:40])))
    values = setting.declared.values
    if isinstance(values, range):
        allowed = say("from {} to {}", values[0], values[-1])
    elif issubclass(values, StrEnum):
        allowed = say("one of {}", listed([value_in_words(choice) for choice in values]))
    else:
        allowed = say("on or off") if values is bool else say("one short line of text")
    outcome = [say("I am using its default.")] if event.in_file else []
    return error(*where, say("{} must be {}.", name_of(setting), allowed), *outcome)


@wordings.of(preferences.Consent)
def consent(event: preferences.Consent, style: Style) -> Utterance:
    return sentences(_CONSENTS[event.setting], say("Shall I turn that on?"))


@wordings.of(preferences.ServiceIsOn)
def service_is_on(event: preferences.ServiceIsOn, style: Style) -> Utterance:
    return _SERVICES[event.setting]


@wordings.of(preferences.OnTrial)
def on_trial(event: preferences.OnTrial, style: Style) -> Utterance:
    if event.settings.scanning:
        return say("Press when you hear keep it, or I will undo that.")
    if not (event.settings.listens and style.situation.microphone_works):
        how = (
            say("Press Enter")
            if event.enter_keeps
            else say("Press Enter, then the Down arrow for keep it, then Enter again,")
        )
    elif event.settings.push_to_talk:
        how = say("Press Space and say keep it")
    else:
        how = say("Say keep it")
    seconds = preferences.TRIAL_SECONDS * event.settings.patience
    return say("{} within {} seconds, or I will undo that.", how, seconds)


@wordings.of(devices.DevicesListed)
def devices_listed(event: devices.DevicesListed, style: Style) -> Utterance:
    kind = name_of(DEVICE_SETTINGS[event.kind])
    return sentences(*(say("{} {}: {}.", kind, n, value_in_words(name)) for n, name in event.names))


@wordings.of(devices.NoSuchDevice)
def no_such_device(event: devices.NoSuchDevice, style: Style) -> Utterance:
    return error(
        {
            DeviceKind.VOICE: say("No such voice. List voices reads them."),
            DeviceKind.MICROPHONE: say("No such microphone. List microphones reads them."),
            DeviceKind.SPEAKER: say("No such speaker. List speakers reads them."),
        }[event.kind]
    )


@wordings.of(listening.OfferModel)
def offer_model(event: listening.OfferModel, style: Style) -> Utterance:
    return say(
        "I would hear you much better with a stronger recogniser, which I recommend. It is a "
        "download of {} megabytes, and your voice stays on this computer. Shall I fetch it?",
        event.megabytes,
    )


@wordings.of(listening.DownloadProgress)
def download_progress(event: listening.DownloadProgress, style: Style) -> Utterance:
    return say("Download: {} percent.", event.percent)

"""Words for the settings and the lists of voices and devices."""

from enum import Enum

from voicemind import settings as schema
from voicemind.dialogue.events import talk as events
from voicemind.dialogue.intents import DeviceKind
from voicemind.language.narration.style import Style, Wordings, cued, error
from voicemind.language.utterance import Cue, FreeText, Utterance
from voicemind.language.wording import Value, listed, say, sentences
from voicemind.settings import Settings

NAMES = {
    "mode": say("mode"),
    "welcomed": say("welcomed"),
    "voice": say("voice"),
    "rate": say("rate"),
    "speech_volume": say("speech volume"),
    "cue_volume": say("cue volume"),
    "key_echo": say("key echo"),
    "verbosity": say("verbosity"),
    "braille": say("braille"),
    "reader_cues": say("reader cues"),
    "reader_microphone": say("reader microphone"),
    "speaker": say("speaker"),
    "microphone": say("microphone"),
    "listening": say("listening"),
    "confirm_always": say("confirm always"),
    "barge_in": say("barge in"),
    "recogniser": say("recogniser"),
    "model_folder": say("model folder"),
    "clock": say("clock"),
    "clock_stretch": say("clock stretch"),
    "randomness": say("randomness"),
    "contact": say("contact"),
    "theme": say("theme"),
    "text_size": say("text size"),
}
VALUES = {
    "": say("default"),
    "on": say("on"),
    "off": say("off"),
    "auto": say("auto"),
    "voice": say("voice"),
    "keyboard": say("keyboard"),
    "reader": say("reader"),
    "beginner": say("beginner"),
    "normal": say("normal"),
    "terse": say("terse"),
    "tones-only": say("tones only"),
    "always": say("always"),
    "push-to-talk": say("push to talk"),
    "sphinx": say("Sphinx"),
    "whisper": say("Whisper"),
    "online": say("online"),
    "local": say("local"),
    "random.org": say("random dot org"),
    "light": say("light"),
    "dark": say("dark"),
    "yellow-on-black": say("yellow on black"),
    "system": say("system"),
    "recorded": say("recorded"),
    "screen-reader": say("screen reader"),
    "google": say("Google"),
}

wordings = Wordings()


def _value(text: str) -> Value:
    return VALUES.get(text, FreeText(text))


@wordings.of(events.SettingTold)
def setting_told(event: events.SettingTold, style: Style) -> Utterance:
    name = event.name
    number = getattr(event.settings, name) if name in schema.RANGES else None
    value = _value(schema.shown(event.settings, name)) if number is None else number
    told = say("{}: {}.", NAMES[name], value)
    return cued(Cue.EDGE, told, say("That is the limit.")) if event.at_limit else told


@wordings.of(events.SettingRefused)
def setting_refused(event: events.SettingRefused, style: Style) -> Utterance:
    where = [say("In the settings file:")] if event.in_file else []
    if event.name not in NAMES:
        return error(*where, say("There is no setting called {}.", FreeText(event.name[:40])))
    default = getattr(Settings(), event.name)
    if isinstance(default, Enum):
        allowed = say("one of {}", listed([VALUES[choice.value] for choice in type(default)]))
    elif isinstance(default, bool):
        allowed = say("on or off")
    elif limits := schema.RANGES.get(event.name):
        allowed = say("from {} to {}", limits[0], limits[-1])
    else:
        allowed = say("one short line of text")
    outcome = [say("I am using its default.")] if event.in_file else []
    return error(*where, say("{} must be {}.", NAMES[event.name], allowed), *outcome)


@wordings.of(events.OnTrial)
def on_trial(event: events.OnTrial, style: Style) -> Utterance:
    if not event.settings.listens:
        how = say("Press Enter")
    elif event.settings.push_to_talk:
        how = say("Press Space and say keep it")
    else:
        how = say("Say keep it")
    return say("{} within fifteen seconds, or I will undo that.", how)


@wordings.of(events.GearListed)
def gear_listed(event: events.GearListed, style: Style) -> Utterance:
    gear = NAMES[event.gear.value]
    return sentences(*(say("{} {}: {}.", gear, n, _value(name)) for n, name in event.names))


@wordings.of(events.NoSuchGear)
def no_such_gear(event: events.NoSuchGear, style: Style) -> Utterance:
    return error(
        {
            DeviceKind.VOICE: say("No such voice. List voices reads them."),
            DeviceKind.MICROPHONE: say("No such microphone. List microphones reads them."),
            DeviceKind.SPEAKER: say("No such speaker. List speakers reads them."),
        }[event.gear]
    )


@wordings.of(events.OfferModel)
def offer_model(event: events.OfferModel, style: Style) -> Utterance:
    return say(
        "I would hear you much better with a stronger recogniser, which I recommend. It is a "
        "download of {} megabytes, and your voice stays on this computer. Shall I fetch it?",
        event.megabytes,
    )


@wordings.of(events.DownloadProgress)
def download_progress(event: events.DownloadProgress, style: Style) -> Utterance:
    return say("Download: {} percent.", event.percent)

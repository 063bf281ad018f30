"""The player's settings: one frozen value for any part to read, and the table that declares it."""

import re
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple, Self

TEXT_LIMIT = 500
SOURCE_LANGUAGE = "en"  # The pack that the others are translated from.


class Mode(StrEnum):
    VOICE = "voice"
    KEYBOARD = "keyboard"
    READER = "reader"


class Verbosity(StrEnum):
    BEGINNER = "beginner"
    NORMAL = "normal"
    TERSE = "terse"
    TONES = "tones-only"


class Listening(StrEnum):
    AUTO = "auto"  # Push-to-talk beside a screen reader, and always otherwise.
    ALWAYS = "always"
    PUSH_TO_TALK = "push-to-talk"


class RecogniserName(StrEnum):
    AUTO = "auto"  # The best offline one that is on this computer.
    SPHINX = "sphinx"
    WHISPER = "whisper"
    PARAKEET = "parakeet"
    ONLINE = "online"


class Randomness(StrEnum):
    LOCAL = "local"
    RANDOM_ORG = "random.org"


class Theme(StrEnum):
    AUTO = "auto"
    LIGHT = "light"
    DARK = "dark"
    YELLOW_ON_BLACK = "yellow-on-black"


class VoiceKind(StrEnum):
    """The voices that are not one of the system's own, which go by their names."""

    SYSTEM = "system"
    RECORDED = "recorded"
    SCREEN_READER = "screen-reader"
    GOOGLE = "google"


@dataclass(frozen=True)
class Settings:
    mode: Mode = Mode.VOICE
    welcomed: bool = False
    best_hearing_offered: bool = False
    voice: str = VoiceKind.SYSTEM
    rate: int = 200
    speech_volume: int = 80
    cue_volume: int = 80
    key_echo: bool = True
    verbosity: Verbosity = Verbosity.NORMAL
    braille: bool = False
    reader_cues: bool = False
    reader_microphone: bool = False
    speaker: str = ""
    microphone: str = ""
    listening: Listening = Listening.AUTO
    confirm_always: bool = False
    barge_in: bool = True
    patience: int = 1
    recogniser: RecogniserName = RecogniserName.AUTO
    model_folder: str = ""
    guided: bool = False
    story: bool = True
    clock: bool = False
    clock_stretch: int = 1
    randomness: Randomness = Randomness.LOCAL
    contact: str = ""
    relay: str = ""  # With none, the public one.
    scanning: bool = False
    scan_seconds: int = 2
    theme: Theme = Theme.AUTO
    text_size: int = 100
    language: str = SOURCE_LANGUAGE  # The name of a pack's folder.

    @property
    def speaks(self) -> bool:
        return self.mode is not Mode.READER

    @property
    def listens(self) -> bool:
        return self.mode is Mode.VOICE or (self.mode is Mode.READER and self.reader_microphone)

    @property
    def push_to_talk(self) -> bool:
        if self.listening is Listening.AUTO:
            return self.mode is Mode.READER
        return self.listening is Listening.PUSH_TO_TALK

    @property
    def brief(self) -> bool:
        return self.verbosity in (Verbosity.TERSE, Verbosity.TONES)

    @property
    def always_listens(self) -> bool:
        return self.listens and not self.push_to_talk


SettingValue = bool | int | str  # A choice is a `StrEnum`, and so is text too.


class Group(Enum):
    """Where the board shows a setting."""

    BOARD = auto()
    SPEECH = auto()
    LISTENING = auto()
    READER = auto()
    PLAY = auto()


class Declaration(NamedTuple):
    key: str  # Its id. What a player calls it is in the pack.
    values: type[StrEnum] | type[bool] | type[str] | range
    group: Group | None
    consent: SettingValue | None = None  # This value sends something away, so it is asked about.
    trial: bool = False  # A change is undone unless kept, as it could lock the player out.


class Setting(Enum):
    """The table. Each member declares the field of `Settings` that has its name."""

    MODE = Declaration("mode", Mode, Group.SPEECH, trial=True)
    WELCOMED = Declaration("welcomed", bool, None)
    BEST_HEARING_OFFERED = Declaration("best_hearing_offered", bool, None)
    VOICE = Declaration("voice", str, Group.SPEECH, consent=VoiceKind.GOOGLE)
    RATE = Declaration("rate", range(80, 551), Group.SPEECH)
    # Never zero: a silent game could not be turned back up.
    SPEECH_VOLUME = Declaration("speech_volume", range(10, 101), Group.SPEECH)
    CUE_VOLUME = Declaration("cue_volume", range(101), Group.SPEECH)
    KEY_ECHO = Declaration("key_echo", bool, Group.READER)
    VERBOSITY = Declaration("verbosity", Verbosity, Group.SPEECH)
    BRAILLE = Declaration("braille", bool, Group.READER)
    READER_CUES = Declaration("reader_cues", bool, Group.READER)
    READER_MICROPHONE = Declaration("reader_microphone", bool, Group.READER, trial=True)
    SPEAKER = Declaration("speaker", str, Group.SPEECH, trial=True)
    MICROPHONE = Declaration("microphone", str, Group.LISTENING, trial=True)
    LISTENING = Declaration("listening", Listening, Group.LISTENING, trial=True)
    CONFIRM_ALWAYS = Declaration("confirm_always", bool, Group.LISTENING)
    BARGE_IN = Declaration("barge_in", bool, Group.LISTENING)
    PATIENCE = Declaration("patience", range(1, 6), Group.LISTENING)
    RECOGNISER = Declaration(
        "recogniser", RecogniserName, Group.LISTENING, consent=RecogniserName.ONLINE, trial=True
    )
    MODEL_FOLDER = Declaration("model_folder", str, Group.LISTENING)
    GUIDED = Declaration("guided", bool, Group.PLAY)
    STORY = Declaration("story", bool, Group.PLAY)
    CLOCK = Declaration("clock", bool, Group.PLAY)
    CLOCK_STRETCH = Declaration("clock_stretch", range(1, 11), Group.PLAY)
    RANDOMNESS = Declaration("randomness", Randomness, Group.PLAY, consent=Randomness.RANDOM_ORG)
    CONTACT = Declaration("contact", str, Group.PLAY)
    RELAY = Declaration("relay", str, Group.PLAY)
    SCANNING = Declaration("scanning", bool, Group.PLAY, trial=True)
    SCAN_SECONDS = Declaration("scan_seconds", range(1, 11), Group.PLAY, trial=True)
    THEME = Declaration("theme", Theme, Group.BOARD)
    TEXT_SIZE = Declaration("text_size", range(75, 301), Group.BOARD)
    LANGUAGE = Declaration("language", str, Group.SPEECH, trial=True)

    declared: Declaration

    def __new__(cls, *columns: Any) -> Self:
        member = object.__new__(cls)
        member.declared = Declaration(*columns)
        member._value_ = member.declared.key  # Plain text, so that JSON can carry it.
        return member

    @property
    def key(self) -> str:
        """Its name in the settings file and on the command line."""
        return self.declared.key

    @property
    def allowed(self) -> str:
        """What it can be, for the command line."""
        values = self.declared.values
        if isinstance(values, range):
            return f"a whole number from {values[0]} to {values[-1]}"
        if self is Setting.RELAY:
            return "an address such as ws://example.org:4000/v1, or default"
        if issubclass(values, StrEnum):
            return "one of " + ", ".join(values)
        return (
            "on or off" if values is bool else f"text of up to {TEXT_LIMIT} characters, on one line"
        )

    def of(self, settings: Settings) -> SettingValue:
        value: SettingValue = getattr(settings, self.key)
        return value

    def shown(self, settings: Settings) -> str:
        """Its value as a player would type it."""
        value = self.of(settings)
        return ("on" if value else "off") if isinstance(value, bool) else str(value)

    def parse(self, given: SettingValue) -> SettingValue | None:
        """The value in its stored form, or None if the setting cannot take it."""
        text, values = str(given).strip(), self.declared.values
        if len(text) > TEXT_LIMIT or not text.isprintable():
            return None
        if isinstance(values, range):
            return int(text) if text.isdecimal() and int(text) in values else None
        if issubclass(values, StrEnum):
            return _choice(values, text)
        if self is Setting.LANGUAGE:
            return text.lower() if text.replace("_", "").isalnum() else None
        if self is Setting.RELAY:
            return "" if text.lower() in ("", "default") else text if _RELAY.match(text) else None
        if values is bool:
            return _SWITCHES.get(text.casefold())
        return (self is Setting.VOICE and _choice(VoiceKind, text)) or text


_RELAY = re.compile(
    r"wss?://([A-Za-z0-9][A-Za-z0-9.-]*|\[[0-9A-Fa-f:]+\])(:[0-9]{1,5})?(/[!-~]*)?\Z"
)
_SWITCHES = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}


def changed(settings: Settings, values: dict[Setting, Any]) -> Settings:
    return replace(settings, **{setting.key: value for setting, value in values.items()})


def canonical(name: str) -> str:
    """A name or a choice, whatever its letter case and whichever way its words are joined."""
    return "_".join(name.casefold().replace("-", " ").replace("_", " ").split())


def setting_named(name: str) -> Setting | None:
    """For a name that a player wrote. The program itself uses the members."""
    return next((setting for setting in Setting if setting.key == canonical(name)), None)


def _choice(choices: type[StrEnum], text: str) -> StrEnum | None:
    return next((choice for choice in choices if canonical(choice) == canonical(text)), None)

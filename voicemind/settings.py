"""The player's settings, as one frozen value that any part may read."""

from dataclasses import dataclass, fields, replace
from enum import Enum
from typing import Any

TEXT_LIMIT = 500


class Mode(Enum):
    VOICE = "voice"
    KEYBOARD = "keyboard"
    READER = "reader"


class Verbosity(Enum):
    BEGINNER = "beginner"
    NORMAL = "normal"
    TERSE = "terse"
    TONES = "tones-only"


class Listening(Enum):
    AUTO = "auto"  # Push-to-talk beside a screen reader, and always otherwise.
    ALWAYS = "always"
    PUSH_TO_TALK = "push-to-talk"


class RecogniserName(Enum):
    AUTO = "auto"  # The best offline one that is on this computer.
    SPHINX = "sphinx"
    WHISPER = "whisper"
    ONLINE = "online"


class Randomness(Enum):
    LOCAL = "local"
    RANDOM_ORG = "random.org"


class Theme(Enum):
    AUTO = "auto"
    LIGHT = "light"
    DARK = "dark"
    YELLOW_ON_BLACK = "yellow-on-black"


class VoiceKind(Enum):
    """The voices that are not one of the system's own, which go by their names."""

    SYSTEM = "system"
    RECORDED = "recorded"
    SCREEN_READER = "screen-reader"
    GOOGLE = "google"


@dataclass(frozen=True)
class Settings:
    mode: Mode = Mode.VOICE
    welcomed: bool = False
    voice: str = VoiceKind.SYSTEM.value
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
    recogniser: RecogniserName = RecogniserName.AUTO
    model_folder: str = ""
    clock: bool = False
    clock_stretch: int = 1
    randomness: Randomness = Randomness.LOCAL
    contact: str = ""
    theme: Theme = Theme.AUTO
    text_size: int = 100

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
    def always_listens(self) -> bool:
        return self.listens and not self.push_to_talk


SettingValue = Enum | bool | int | str

NAMES = tuple(field.name for field in fields(Settings))
RANGES = {
    "rate": range(80, 551),
    "speech_volume": range(10, 101),  # Never zero: a silent game could not be turned back up.
    "cue_volume": range(101),
    "clock_stretch": range(1, 11),
    "text_size": range(75, 301),
}
_SWITCHES = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}


class SettingError(ValueError):
    """A name that is no setting, or a value that the setting cannot take."""

    def __init__(self, name: str) -> None:
        known = name in NAMES
        super().__init__(f"{name} must be {allowed(name)}" if known else f"no setting is {name!r}")
        self.name = name


def canonical(name: str) -> str:
    """A name or a choice, whatever its letter case and whichever way its words are joined."""
    return "_".join(name.casefold().replace("-", " ").replace("_", " ").split())


def allowed(name: str) -> str:
    """What a setting can be, in words."""
    default = getattr(Settings(), name)
    if isinstance(default, Enum):
        return "one of " + ", ".join(choice.value for choice in type(default))
    if isinstance(default, bool):
        return "on or off"
    if isinstance(default, int):
        return f"a whole number from {RANGES[name][0]} to {RANGES[name][-1]}"
    return f"text of up to {TEXT_LIMIT} characters, on one line"


def shown(settings: Settings, name: str) -> str:
    """A setting's value as a player would type it."""
    value = getattr(settings, name)
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value.value if isinstance(value, Enum) else value)


def changed(settings: Settings, name: str, value: SettingValue) -> Settings:
    """The settings with one of them set, from a value or its text. Raises `SettingError`."""
    name = canonical(name)
    if name not in NAMES:
        raise SettingError(name)
    parsed: Any = _parse(name, str(value.value if isinstance(value, Enum) else value).strip())
    if parsed is None:
        raise SettingError(name)
    return replace(settings, **{name: parsed})


def _parse(name: str, text: str) -> SettingValue | None:
    default = getattr(Settings(), name)
    if len(text) > TEXT_LIMIT or not text.isprintable():
        return None
    if isinstance(default, Enum):
        return next((c for c in type(default) if canonical(c.value) == canonical(text)), None)
    if isinstance(default, bool):
        return _SWITCHES.get(text.casefold())
    if isinstance(default, int):
        return int(text) if text.isdecimal() and int(text) in RANGES[name] else None
    return text

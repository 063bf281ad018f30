"""Events of the conversation itself, of help, and of the settings."""

from dataclasses import dataclass

from voicemind.dialogue.events.base import Report, Told
from voicemind.dialogue.intents import Gear, Topic
from voicemind.settings import Settings


@dataclass(frozen=True)
class Again(Report):
    """Something said before. It is heard again, but has not happened again."""

    told: Told


@dataclass(frozen=True)
class SpelledOut(Report):
    answer: tuple[Told, ...]


@dataclass(frozen=True)
class Help(Report):
    """With no topic, the few things that matter now."""

    topic: Topic | None = None
    next_topic: Topic | None = None


@dataclass(frozen=True)
class SettingTold(Report):
    name: str
    settings: Settings
    at_limit: bool = False


@dataclass(frozen=True)
class SettingRefused(Report):
    name: str
    in_file: bool = False


@dataclass(frozen=True)
class GearListed(Report):
    """Names with the numbers that pick them. An empty name is the system's default."""

    gear: Gear
    names: tuple[tuple[int, str], ...]


@dataclass(frozen=True)
class NoSuchGear(Report):
    gear: Gear


@dataclass(frozen=True)
class OfferModel(Report):
    megabytes: int


@dataclass(frozen=True)
class DownloadProgress(Report):
    percent: int


@dataclass(frozen=True)
class Crashed(Report):
    """Something unforeseen went wrong. The details are in this file, if it could be written."""

    path: str | None


@dataclass(frozen=True)
class OnTrial(Report):
    settings: Settings

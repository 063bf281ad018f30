"""Events of the conversation itself, of help, and of the settings."""

from voicemind.dialogue.events.base import Report, Told
from voicemind.dialogue.intents import DeviceKind, Topic
from voicemind.settings import Settings


class Again(Report):
    """Something said before. It is heard again, but has not happened again."""

    told: Told


class SpelledOut(Report):
    answer: tuple[Told, ...]


class Help(Report):
    """With no topic, the few things that matter now."""

    topic: Topic | None = None
    next_topic: Topic | None = None


class SettingTold(Report):
    name: str
    settings: Settings
    at_limit: bool = False


class SettingRefused(Report):
    name: str
    in_file: bool = False


class GearListed(Report):
    """Names with the numbers that pick them. An empty name is the system's default."""

    gear: DeviceKind
    names: tuple[tuple[int, str], ...]


class NoSuchGear(Report):
    gear: DeviceKind


class OfferModel(Report):
    megabytes: int


class DownloadProgress(Report):
    percent: int


class Crashed(Report):
    """Something unforeseen went wrong. The details are in this file, if it could be written."""

    path: str | None


class OnTrial(Report):
    settings: Settings

"""Events of saves, players and scores."""

from dataclasses import dataclass
from enum import Enum, auto

from voicemind.dialogue.causes import Cause
from voicemind.dialogue.events.base import Report
from voicemind.dialogue.records import Player, SaveEntry, Standing


class Stored(Enum):
    """What storage was working on."""

    GAMES = auto()
    SETTINGS = auto()
    SAVE = auto()
    FILE = auto()
    PLAYER = auto()


@dataclass(frozen=True)
class StorageFailed(Report):
    what: Stored
    cause: Cause


@dataclass(frozen=True)
class NameSoFar(Report):
    name: str


@dataclass(frozen=True)
class GameSaved(Report):
    entry: SaveEntry


@dataclass(frozen=True)
class SavesListed(Report):
    entries: tuple[SaveEntry, ...]


@dataclass(frozen=True)
class SaveRemoval(Report):
    """Asks before the removal, and tells when it is `done`."""

    number: int
    done: bool = False


@dataclass(frozen=True)
class Exported(Report):
    path: str


@dataclass(frozen=True)
class PlayersListed(Report):
    players: tuple[Player, ...]


@dataclass(frozen=True)
class NowPlaying(Report):
    player: Player


@dataclass(frozen=True)
class Leaders(Report):
    preset: str
    standings: tuple[Standing, ...]


@dataclass(frozen=True)
class OwnFigures(Report):
    standing: Standing

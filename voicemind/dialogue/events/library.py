"""Events of saves, players and scores."""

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


class StorageFailed(Report):
    what: Stored
    cause: Cause


class NameSoFar(Report):
    name: str


class GameSaved(Report):
    entry: SaveEntry


class SavesListed(Report):
    entries: tuple[SaveEntry, ...]


class SaveRemoval(Report):
    """Asks before the removal, and tells when it is `done`."""

    number: int
    done: bool = False


class Exported(Report):
    path: str


class PlayersListed(Report):
    players: tuple[Player, ...]


class NowPlaying(Report):
    player: Player


class Leaders(Report):
    preset: str
    standings: tuple[Standing, ...]


class OwnFigures(Report):
    standing: Standing

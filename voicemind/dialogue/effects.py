"""Work that the dialogue asks for and does not do. What comes of it returns as an input."""

from enum import Enum, auto

from msgspec import Struct

from voicemind.core.daily import Date
from voicemind.core.rules import Rules
from voicemind.core.scoring import Row
from voicemind.dialogue.achievements import Achievements
from voicemind.dialogue.ledger import LedgerWork
from voicemind.dialogue.records import Play, Player, Saved, SaveEntry
from voicemind.dialogue.taught_voice import TaughtVoice
from voicemind.dialogue.ways import AtLock
from voicemind.peer.link import LinkWork
from voicemind.settings import RecogniserName, Setting, Settings
from voicemind.solver.requests import SolverRequest
from voicemind.solver.results import Deduction


class Act(Enum):
    LISTEN_ONCE = auto()
    STOP_SOLVER = auto()


class LogCommand(Struct, frozen=True):
    name: str


class FindDevices(Struct, frozen=True):
    """The voices, microphones or speakers, to list them or to pick this one."""

    setting: Setting
    which: int | str | None = None  # A number, or a part of a name.


class ApplySettings(Struct, frozen=True):
    settings: Settings
    store: tuple[Setting, ...] = ()


class CheckModelFolder(Struct, frozen=True):
    folder: str


class FetchModel(Struct, frozen=True):
    model: RecogniserName


class ResumeModel(Struct, frozen=True):
    """In the background. The player hears of it only if something changes."""

    model: RecogniserName


class RemoveModel(Struct, frozen=True):
    model: RecogniserName


class DrawSecret(Struct, frozen=True):
    """Draw the secret from random.org, just before this first guess is scored."""

    rules: Rules
    guess: str


class Autosave(Struct, frozen=True):
    """Store the game in hand. A stored game with other moves is kept too, as a save."""

    game: Saved
    before: Saved | None = None  # What this follows on from. None for a game just taken up.


class Finish(Autosave, frozen=True):
    """Store a game that is no longer wanted. One that has just ended is ranked."""


class SaveClock(Struct, frozen=True):
    """Store the time left, unless another window has been played in since."""

    game: Play


class SaveDraft(Struct, frozen=True):
    """Store the draft's pegs with the unfinished game, which has this key."""

    key: str
    pegs: str


class SaveCopy(Struct, frozen=True):
    game: Saved
    name: str | None = None


class Export(Struct, frozen=True):
    game: Saved
    name: str
    may_replace: bool = False


class Import(Struct, frozen=True):
    name: str


class OpenSave(Struct, frozen=True):
    which: int | str


class FindSave(Struct, frozen=True):
    """Find a save, so that the player can be asked whether to remove it."""

    which: int | str


class AddPlayer(Struct, frozen=True):
    name: str


class RenamePlayer(Struct, frozen=True):
    name: str


class ChoosePlayer(Struct, frozen=True):
    which: int | str


class FindPlayer(Struct, frozen=True):
    """Find a player, to remove them or to play against them."""

    which: int | str
    to_remove: bool


class FindLeaders(Struct, frozen=True):
    preset: str


class DeleteSave(Struct, frozen=True):
    """Delete a save, unless another window has changed it since the player was told of it."""

    entry: SaveEntry
    key: str


class DeletePlayer(Struct, frozen=True):
    player: Player


class StoreVoice(Struct, frozen=True):
    voice: TaughtVoice


class ForgetVoice(Struct, frozen=True):
    pass


class CheckVoice(Struct, frozen=True):
    voice: TaughtVoice


class AgreeToHintCost(Struct, frozen=True):
    """The player has said yes to the price of a hint, and is never asked again."""


class FindDailyResult(Struct, frozen=True):
    date: Date | None = None  # With none, today's.


class FindChallenge(Struct, frozen=True):
    """The player's unfinished game of this challenge, if they have one."""

    number: str


class StoreAchievements(Struct, frozen=True):
    achievements: Achievements


class FindSlips(Struct, frozen=True):
    """The ideas that would have ruled these guesses out, or shown a fact that was denied."""

    rules: Rules
    rows: tuple[Row, ...]
    guesses: tuple[int, ...] = ()  # By their places among the rows.
    denied: Deduction | None = None


class FindProgress(Struct, frozen=True):
    pass


class FindPatterns(Struct, frozen=True):
    """Those that this lock is drawn from."""

    at: AtLock


class FindDay(Struct, frozen=True):
    """The date that this is. With no month, it is so many days ago."""

    day: int
    month: int | None = None
    year: int | None = None


class Lookup(Enum):
    SAVES = auto()
    PLAYERS = auto()
    OWN_FIGURES = auto()
    DAILY_GAME = auto()
    LATEST_RESULT = auto()
    MATCH_PLAYERS = auto()
    MENU_LISTS = auto()


GameWork = Autosave | SaveClock
SaveWork = SaveCopy | Export | Import | OpenSave | FindSave | DeleteSave
PlayerWork = AddPlayer | RenamePlayer | ChoosePlayer | FindPlayer | DeletePlayer
LookupWork = Lookup | FindDailyResult | FindChallenge | FindLeaders | AgreeToHintCost
JourneyWork = StoreAchievements | FindPatterns | FindDay | FindProgress
VoiceWork = StoreVoice | ForgetVoice
StoredWork = (
    GameWork | SaveDraft | SaveWork | PlayerWork | VoiceWork | LookupWork | JourneyWork | LedgerWork
)
ModelWork = CheckModelFolder | FetchModel | ResumeModel | RemoveModel

# Slow work, which the activity waits for.
Request = SolverRequest | FindDevices | CheckVoice
Effect = (
    FindSlips
    | Act
    | ApplySettings
    | ModelWork
    | DrawSecret
    | LogCommand
    | StoredWork
    | LinkWork
    | Request
)

"""Work that the dialogue asks for and does not do. What comes of it returns as an input."""

from enum import Enum, auto

from msgspec import Struct

from voicemind.core.daily import Date
from voicemind.core.rules import Rules
from voicemind.dialogue import intents
from voicemind.dialogue.menus import BuildMenu
from voicemind.dialogue.records import Play, Player, Saved, SaveEntry
from voicemind.dialogue.taught_voice import TaughtVoice
from voicemind.settings import Setting, Settings
from voicemind.solver.requests import SolverRequest


class Act(Enum):
    LISTEN_ONCE = auto()
    FETCH_MODEL = auto()
    RESUME_MODEL = auto()  # The same unasked, so only news of it is told.
    STOP_SOLVER = auto()


class ApplySettings(Struct, frozen=True):
    settings: Settings
    store: tuple[Setting, ...] = ()


class CheckModelFolder(Struct, frozen=True):
    folder: str


class DrawSecret(Struct, frozen=True):
    """From random.org, just before this first guess is scored."""

    rules: Rules
    guess: str


class Autosave(Struct, frozen=True):
    """Store the game in hand. A stored game with other moves is kept too, as a save."""

    game: Saved
    before: Saved | None = None  # What this follows on from. None for a game just taken up.


class Finish(Autosave, frozen=True):
    """The same, for a game that is no longer wanted. One that has just ended is ranked."""


class SaveClock(Struct, frozen=True):
    """Store the time left, unless another window has been played in since."""

    game: Play


class SaveDraft(Struct, frozen=True):
    """The pegs in the unfinished game, which has this key."""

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


class DeleteSave(Struct, frozen=True):
    """As it was described to the player. Another window may have changed it since."""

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


class Lookup(Enum):
    SAVES = auto()
    PLAYERS = auto()
    OWN_FIGURES = auto()
    DAILY_GAME = auto()
    LATEST_RESULT = auto()
    MATCH_NAMES = auto()


GameWork = Autosave | SaveClock
SaveWork = SaveCopy | Export | Import | intents.OpenSave | intents.RemoveSave | DeleteSave
PlayerWork = (
    intents.GiveName
    | intents.ChoosePlayer
    | intents.ChooseOpponent
    | intents.RemovePlayer
    | DeletePlayer
)
LookupWork = Lookup | FindDailyResult | intents.ReadLeaderboard | AgreeToHintCost
VoiceWork = StoreVoice | ForgetVoice
StoredWork = GameWork | SaveDraft | SaveWork | PlayerWork | VoiceWork | LookupWork

# Slow work, which the activity waits for.
Request = SolverRequest | intents.PickDevice | CheckVoice
Effect = Act | ApplySettings | CheckModelFolder | DrawSecret | BuildMenu | StoredWork | Request

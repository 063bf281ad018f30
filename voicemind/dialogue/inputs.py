"""All that can reach the dialogue: the start, the player, the clock, and finished work."""

from enum import Enum, auto

from msgspec import Struct

from voicemind.core.daily import Date
from voicemind.core.ideas import Idea
from voicemind.core.rules import Rules
from voicemind.dialogue.achievements import Achievements, Trend
from voicemind.dialogue.effects import FindDevices, FindPlayer, Request
from voicemind.dialogue.events import Event
from voicemind.dialogue.intents import Certainty, Intent, Probably
from voicemind.dialogue.languages import Language
from voicemind.dialogue.ledger import LedgerKept
from voicemind.dialogue.levels import Level
from voicemind.dialogue.menus import Lists
from voicemind.dialogue.records import DailyResult, Play, Player, Progress, Result, Saved, SaveEntry
from voicemind.dialogue.taught_voice import Findings, Take, TaughtVoice
from voicemind.dialogue.ways import AtLock
from voicemind.peer.link import FromLink
from voicemind.settings import RecogniserName, Settings
from voicemind.solver.requests import Answer


class Launch(Struct, frozen=True):
    """The first input. With no rules, secret or match, the unfinished game goes on."""

    rules: Rules | None = None
    secret: str | None = None
    unfinished: Saved | None = None
    first_run: bool = False
    model_megabytes: int | None = None
    opened: Saved | None = None
    match: bool = False
    models_wanted: tuple[RecogniserName, ...] = ()  # Chosen earlier, and not here yet.
    voice: TaughtVoice = TaughtVoice()
    draft: str = ""  # The pegs that were left in the unfinished game.
    agreed_to_hint_cost: bool = False
    has_best_model: bool = False
    model_is_bundled: bool = False
    languages: tuple[Language, ...] = ()
    achievements: Achievements = Achievements()
    streak_at_stake: int = 0  # The days of a streak that today's code is yet to add to.


class Source(Enum):
    TYPED = auto()  # Or clicked.
    SPOKEN = auto()
    UNSURE = auto()  # Spoken, and the recogniser has its doubts.


class Said(Struct, frozen=True):
    intent: Intent
    source: Source = Source.TYPED
    text: str = ""
    level: Level = Level.GOOD
    take: Take | None = None  # The sound of it, if that may be learnt from.

    @property
    def certainty(self) -> Certainty:
        """How sure the game is of both the words and their meaning."""
        read = self.intent.certainty if isinstance(self.intent, Probably) else Certainty.SURE
        if self.source is not Source.UNSURE:
            return read
        return Certainty.PROBABLE if read is Certainty.SURE else Certainty.DOUBTFUL


class Tick(Struct, frozen=True):
    """Time has passed with the game silent. All the dialogue's timers count only such time."""

    seconds: float


class Signal(Enum):
    MISSED = auto()  # The player spoke to the game, and nothing could be made of it.
    TOO_FAINT = auto()
    GARBLED = auto()  # Speech that made no words at all, which may have been for the game.
    READ_BACK_ENDED = auto()
    TYPING = auto()
    GAP = auto()  # Nobody is talking or typing, and news of a friend is due.
    WORK_FAILED = auto()  # What was asked for will not come back.
    END_OF_INPUT = auto()


class DevicesFound(Struct, frozen=True):
    request: FindDevices
    names: tuple[str, ...]


class Answered(Struct, frozen=True):
    """The end of slow work. It is dropped if the activity no longer waits for it."""

    request: Request
    answer: Answer | DevicesFound | Findings


class ModelFolderChecked(Struct, frozen=True):
    folder: str
    has_model: bool


class ModelFetched(Struct, frozen=True):
    model: RecogniserName


class ModelFailed(Struct, frozen=True):
    """Its download has stopped for good. A failure that will be tried again is a `Fault`."""

    model: RecogniserName


class ModelRemoved(Struct, frozen=True):
    model: RecogniserName
    megabytes: int | None  # To fetch it again. None if it is still here.


class SecretDrawn(Struct, frozen=True):
    secret: str
    guess: str


class Unearned(Enum):
    """Why a game earns less than it seems to."""

    FINISHED_BEFORE = auto()
    PLAYED_HERE = auto()  # Another player, or a challenge, had given its secret away.
    DAY_PASSED = auto()  # A daily code earns its points, but adds nothing to the streak.


class GameCounted(Struct, frozen=True):
    """A ranked game, a daily one or a match's turn has ended."""

    result: Result | None = None
    progress: Progress = Progress()
    daily: DailyResult | None = None
    unearned: Unearned | None = None
    by_others: bool = False  # The result counts clues that another player was given.
    turn_cost: int | None = None


class DailyFound(Struct, frozen=True):
    """Today, and its game if the player has begun it."""

    date: Date
    begun: Saved | None
    shown: bool = False  # This computer has already given the code away.
    played: DailyResult | None = None


class ChallengeFound(Struct, frozen=True):
    number: str
    begun: Play | None


class ResultToShare(Struct, frozen=True):
    result: DailyResult | Play | None
    figures: tuple[bool, int, int] | None = None  # A game's win, guesses and hints, in all copies.


class PlayerFound(Struct, frozen=True):
    request: FindPlayer
    player: Player | None
    playing: Player


class MatchPlayers(Struct, frozen=True):
    playing: Player
    others: tuple[Player, ...]


class SaveFound(Struct, frozen=True):
    """A save that is to be removed, or that has changed since the player agreed to that."""

    entry: SaveEntry
    key: str


class FileHoldsOtherMoves(Struct, frozen=True):
    name: str


class ClockTakenOver(Struct, frozen=True):
    """Another window has been played in since this one last stored the game with this key."""

    key: str


class Opened(Struct, frozen=True):
    saved: Saved


class PlayerChosen(Struct, frozen=True):
    player: Player
    settings: Settings
    unfinished: Saved | None
    voice: TaughtVoice = TaughtVoice()
    agreed_to_hint_cost: bool = False
    achievements: Achievements = Achievements()


class PatternsFound(Struct, frozen=True):
    at: AtLock
    patterns: tuple[str, ...]


class DayFound(Struct, frozen=True):
    day: Date | None  # None if the calendar has no such day.
    today: Date


class SlipsFound(Struct, frozen=True):
    ideas: tuple[Idea, ...]


class ProgressFound(Struct, frozen=True):
    achievements: Achievements
    trend: Trend | None


LookedUp = (
    Opened
    | PatternsFound
    | DayFound
    | SlipsFound
    | ProgressFound
    | PlayerChosen
    | DailyFound
    | ChallengeFound
    | ResultToShare
    | PlayerFound
    | MatchPlayers
    | SaveFound
    | FileHoldsOtherMoves
    | LedgerKept
)
ModelNews = ModelFetched | ModelFailed | ModelRemoved
Outcome = ModelFolderChecked | SecretDrawn | GameCounted | ClockTakenOver | Lists | LookedUp
# An event, as an input, is news from outside. It is told or, if it is a question, asked.
Input = Launch | Said | Tick | Signal | Answered | ModelNews | Outcome | FromLink | Event


def begins_answer(given: Input) -> bool:
    """Whether this input starts a new answer. Any other, such as finished work, continues one."""
    continues = given is Signal.READ_BACK_ENDED or given is Signal.GAP
    return isinstance(given, Said | Tick | Signal | ModelNews) and not continues

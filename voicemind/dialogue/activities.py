"""What the player is doing. All that belongs to an activity is inside it, and so leaves with it."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from voicemind.core.claims import Statement
from voicemind.core.rules import Rules
from voicemind.dialogue.effects import Request
from voicemind.dialogue.events import Asked, Event, FixedEvent
from voicemind.dialogue.records import Hint, Match, Saved
from voicemind.dialogue.situation import NumberFor
from voicemind.dialogue.taught_voice import Take
from voicemind.solver.results import Explanation, PuzzleLevel

HOLE = "_"

SetupStep = Asked | FixedEvent  # What is being asked. Not every step is a yes or no.


@dataclass(frozen=True)
class Draft:
    """The one code that is being put together, by pegs, keys and spoken words alike."""

    pegs: str = ""  # Digits, with `HOLE` for an empty peg that comes before a filled one.
    spoken: bool = False  # A spoken piece is soon forgotten. Pegs on a page are not.

    @property
    def digits(self) -> str:
        return self.pegs.replace(HOLE, "")


@dataclass(frozen=True)
class Reasoning:
    """What "why" would be about, and how far its steps have been told."""

    about: Hint | None = None
    explanation: Explanation | None = None
    steps_told: int = 0
    wanted: bool = False  # The solver is working for "why", and not for a hint.


@dataclass(frozen=True)
class GameScratch:
    """What the player has at hand in one game, and is not saved with it."""

    row: int | None = None  # The review cursor.
    position: int = 0
    warned_of: str = ""
    read_back: str = ""  # This guess has just been read back, so its score need not say it again.
    last_row_spoken: bool = False
    told_of_sampling: bool = False
    why: Reasoning = Reasoning()
    earlier_notes: tuple[tuple[Statement, ...], ...] = ()
    puzzle_wanted: PuzzleLevel = PuzzleLevel.EASY  # While one is being made.
    clock_sleeps: bool = False  # From "go to sleep" until waking, or a typed guess.


@dataclass(frozen=True, kw_only=True)
class _Activity:
    question: Asked | None = None
    request: Request | None = None
    more: tuple[tuple[Event, ...], ...] = ()  # The pages that "more" has yet to tell.
    draft: Draft = Draft()

    def interrupted(self) -> Self:
        """This activity as it will resume: with no question, work or half-spoken code waiting."""
        draft = Draft() if self.draft.spoken else self.draft
        return replace(self, question=None, request=None, more=(), draft=draft)


@dataclass(frozen=True)
class Playing(_Activity):
    """A game of any kind, finished or not. It is the activity that all others return to."""

    game: Saved
    scratch: GameScratch = GameScratch()


@dataclass(frozen=True, kw_only=True)
class Practising(Playing):
    returns_to: Playing
    examples_left: tuple[str, ...] = ()
    tools_left: tuple[Event, ...] = ()  # What the player is yet to be asked to try.


@dataclass(frozen=True)
class SettingUp(_Activity):
    returns_to: Playing
    step: SetupStep
    has_reader: bool = False
    heard: bool = False  # The microphone is known to work.
    unread: bool = False  # No answer came, so the screen reader may not be reading this window.


class SecretFor(Enum):
    CHALLENGE = auto()
    DUEL = auto()


@dataclass(frozen=True)
class EnteringSecret(_Activity):
    """A code is wanted: for a match, for a friend far away or, with neither, for the computer."""

    returns_to: Playing
    match: Match | None = None
    purpose: SecretFor | None = None
    rules: Rules | None = None  # In place of the player's usual ones.


@dataclass(frozen=True)
class EnteringChallenge(_Activity):
    """A friend's number is wanted, so no digits can be taken for a guess."""

    returns_to: Playing
    digits: str = ""
    kind: NumberFor = NumberFor.CHALLENGE
    amid_talk: bool = False  # Spoken digits may be for the friend, or the friend's own.


class NameFor(Enum):
    SAVE = auto()
    NEW_PLAYER = auto()
    THIS_PLAYER = auto()
    EXPORT = auto()
    IMPORT = auto()
    RIVAL = auto()


@dataclass(frozen=True)
class SpellingName(_Activity):
    returns_to: Playing
    purpose: NameFor
    name: str = ""
    rival: int = 0  # The one who is being renamed. Zero is a new one.


@dataclass(frozen=True)
class Teaching(_Activity):
    """The player is teaching the game how they say these words."""

    returns_to: Playing
    words: tuple[str, ...]
    takes: tuple[Take, ...] = ()
    step: Event | None = None  # What is being asked for. None once only questions are left.
    silent: bool = False  # It has already been asked for twice.
    checks: int = 0
    trials: tuple[tuple[str, ...], ...] = ()  # The trials that are left.
    heard: tuple[str, ...] = ()  # The words heard so far in the current trial.
    results: tuple[bool, ...] = ()

    @property
    def trial_words(self) -> int:
        return len(self.trials[0]) - len(self.heard) if self.trials else 0


Stepwise = SettingUp | Teaching  # Each has a step, which is put again after any detour.
Interruption = Practising | Stepwise | EnteringSecret | EnteringChallenge | SpellingName
Activity = Playing | Interruption

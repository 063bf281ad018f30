"""Work that the dialogue asks for and does not do. What comes of it returns as an input."""

from enum import Enum, auto

from voicemind.core.claims import Claim
from voicemind.core.rules import Rules
from voicemind.core.scoring import Row
from voicemind.dialogue.intents import (
    ChoosePlayer,
    GiveName,
    OpenSave,
    PickDevice,
    ReadLeaderboard,
    RemoveSave,
)
from voicemind.dialogue.records import Result, Saved
from voicemind.dialogue.value import Value
from voicemind.settings import Settings
from voicemind.solver.results import StrategyName


class Act(Enum):
    LEAVE = auto()
    LISTEN_ONCE = auto()
    FETCH_MODEL = auto()
    STOP_THINKING = auto()


class Apply(Value):
    """Use these settings from now on, and store the named ones."""

    settings: Settings
    store: tuple[str, ...] = ()


class Keep(Value):
    saved: Saved


class Finish(Value):
    """The game is no longer unfinished."""

    key: str
    result: Result | None = None


class Lookup(Enum):
    SAVES = auto()
    PLAYERS = auto()
    OWN_FIGURES = auto()


class StoreGame(Value):
    """Among the saves or, with `to_file`, in a file of this name."""

    saved: Saved
    name: str | None
    to_file: bool = False


StoredWork = (
    Keep
    | Finish
    | Lookup
    | StoreGame
    | GiveName
    | OpenSave
    | RemoveSave
    | ChoosePlayer
    | ReadLeaderboard
)


class Problem(Enum):
    COUNT = auto()
    GENTLE_HINT = auto()
    STRONG_HINT = auto()
    SUGGESTION = auto()
    REFUTE = auto()
    NARROWING = auto()
    MOVE = auto()


class Think(Value):
    """A problem for the solver. It has the rows and never the secret."""

    problem: Problem
    rules: Rules
    rows: tuple[Row, ...]
    claims: tuple[Claim, ...] = ()  # Known already, for a hint; in doubt, for `REFUTE`.
    strategy: StrategyName = StrategyName.BEST


Effect = Act | Apply | StoredWork | Think | PickDevice

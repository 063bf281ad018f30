"""The state of one sitting, and the few ways in which a feature acts on it."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from voicemind.core.claims import Claim
from voicemind.core.rules import Rules
from voicemind.dialogue.effects import Act, Effect, Think
from voicemind.dialogue.events.base import Event, Told
from voicemind.dialogue.inputs import Solution, Source
from voicemind.dialogue.intents import NameFor
from voicemind.dialogue.notices import Notice
from voicemind.dialogue.records import Codemaking, Match, Play, Saved
from voicemind.dialogue.situation import Situation, Stage
from voicemind.dialogue.value import Value
from voicemind.settings import Settings
from voicemind.solver.results import StrategyName

ANSWERS_KEPT = 50

Output = Told | Effect
Action = Callable[[], None]


class Chance(Value):
    below: Callable[[int], int]
    new_key: Callable[[], str]


class Asking(Enum):
    OFFER = auto()  # May be passed over without a word.
    STANDING = auto()  # Is put again after an aside.
    RISKY = auto()  # Likewise, but lapses at an open microphone, where a stray yes would cost.


class Question(Value):
    asked: Event
    on_yes: Action
    on_no: Action
    kind: Asking

    @property
    def insistent(self) -> bool:
        return self.kind is not Asking.OFFER


class SecretWanted(Value):
    """A code is wanted from the player: for a match or, with none, for the computer."""

    rules: Rules
    match: Match | None = None


class Opening(Value):
    """A first-run step: what it asks, and what follows a choice of mode."""

    asked: Event
    then: Action
    question: Question | None = None


@dataclass
class Spelling:
    purpose: NameFor
    name: str = ""


@dataclass
class Trial:
    """A spoken change that undoes itself unless it is kept."""

    setting: str
    before: Settings
    seconds_left: float
    then: Action


@dataclass
class Practice:
    set_aside: Saved
    examples_left: tuple[str, ...]


@dataclass
class Desk:
    """What the player has at hand in one game. A new game starts with a clean one."""

    draft: str = ""
    row: int | None = None  # The review cursor.
    position: int = 0
    warned_of: str = ""
    told_of_sampling: bool = False
    hint_rung: int = 0
    suggestion: str = ""  # Kept so that hearing it again costs no further hint.
    earlier_notes: deque[tuple[Claim, ...]] = field(default_factory=lambda: deque(maxlen=100))


@dataclass
class Ears:
    """How well the player is being heard."""

    model_megabytes: int | None = None  # The size of the stronger recogniser, until it is here.
    fetching: bool = False
    offered_model: bool = False
    failures_in_a_row: int = 0
    doubts: int = 0
    one_at_a_time: bool = False
    asleep: bool = False


@dataclass
class Session:
    settings: Settings
    chance: Chance
    game: Saved
    ears: Ears
    desk: Desk = field(default_factory=Desk)
    strategy: StrategyName = StrategyName.BEST

    # What is under way, if anything.
    question: Question | None = None
    opening: Opening | None = None
    secret_wanted: SecretWanted | None = None
    spelling: Spelling | None = None
    trial: Trial | None = None
    practice: Practice | None = None
    thinking: tuple[Think, Callable[[Solution], None]] | None = None
    finding_gear: bool = False
    more: Action | None = None

    source: Source = Source.TYPED  # Of the intent in hand.
    quiet_seconds: float = 0.0
    reminded_of: set[Event] = field(default_factory=set)
    answers: deque[tuple[Told, ...]] = field(default_factory=lambda: deque(maxlen=ANSWERS_KEPT))
    answers_back: int = 0
    outbox: list[Output] = field(default_factory=list)

    @property
    def rules(self) -> Rules:
        return self.secret_wanted.rules if self.secret_wanted else self.game.rules

    @property
    def play(self) -> Play:
        """The game, for the commands that apply only while the player is the breaker."""
        assert isinstance(self.game, Play)
        return self.game

    @property
    def stage(self) -> Stage:
        if self.opening:
            return Stage.WELCOME
        if self.spelling:
            return Stage.SPELLING
        if self.secret_wanted:
            return Stage.SECRET
        if self.game.over:
            return Stage.OVER
        if isinstance(self.game, Codemaking):
            return Stage.SCORING if self.game.secret is None else Stage.WATCHING
        return Stage.PLAYING

    @property
    def situation(self) -> Situation:
        whole = len(self.desk.draft) == self.rules.length
        return Situation(
            self.rules,
            self.stage,
            asking=self.question is not None,
            drafted=0 if whole else len(self.desk.draft),
            one_at_a_time=self.ears.one_at_a_time,
            hidden=bool(self.secret_wanted and self.secret_wanted.match),
        )

    @property
    def spoken(self) -> bool:
        return self.source is not Source.TYPED

    def tell(self, *events: Event) -> None:
        self.outbox += (Told(event, self.situation) for event in events)

    def do(self, effect: Effect) -> None:
        self.outbox.append(effect)

    def ask(
        self, asked: Event, on_yes: Action, on_no: Action | None = None, kind: Asking = Asking.RISKY
    ) -> None:
        self.question = Question(asked, on_yes, on_no or self.never_mind, kind)
        self.tell(asked)

    def never_mind(self) -> None:
        self.tell(Notice.NEVER_MIND)
        self.prompt()

    def prompt(self) -> None:
        """Say what the game is waiting for."""
        if self.opening:
            self.question = self.question or self.opening.question
        waiting = self.question or self.opening
        self.tell(waiting.asked if waiting else Notice.YOUR_TURN)

    def think(self, task: Think, then: Callable[[Solution], None]) -> None:
        self.thinking = task, then
        self.do(task)

    def stop_thinking(self) -> None:
        if self.thinking:
            self.thinking = None
            self.do(Act.STOP_THINKING)

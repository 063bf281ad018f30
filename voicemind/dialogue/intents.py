"""What a player can mean, whether it was spoken, typed or clicked."""

from dataclasses import field
from enum import Enum, auto

from voicemind.core.claims import Claim
from voicemind.core.scoring import Feedback
from voicemind.dialogue.value import Value
from voicemind.settings import SettingValue
from voicemind.solver.results import StrategyName


class SimpleIntent(Enum):
    """The intents that carry nothing but their name."""

    ENTER = auto()  # An empty line.
    YES = auto()
    NO = auto()
    REPEAT = auto()
    STOP = auto()
    HELP = auto()
    MORE = auto()
    RULES = auto()
    ATTEMPTS_LEFT = auto()
    GIVE_UP = auto()
    NEW_GAME = auto()
    QUIT = auto()
    CANCEL = auto()

    SEND = auto()
    DELETE = auto()
    CLEAR = auto()
    READ_DRAFT = auto()
    ONE_AT_A_TIME = auto()
    WHOLE_CODES = auto()

    HISTORY = auto()
    FIRST_ROW = auto()
    LAST_ROW = auto()
    BEST_ROW = auto()
    PREVIOUS_ROW = auto()
    NEXT_ROW = auto()
    PREVIOUS_POSITION = auto()
    NEXT_POSITION = auto()
    UNTRIED = auto()

    NOTES = auto()
    UNDO = auto()
    CLEAR_NOTES = auto()

    EARLIER = auto()
    LATER = auto()
    SPELL = auto()

    HOW_TO_PLAY = auto()
    KEYS = auto()
    LEARN_SOUNDS = auto()
    PRACTICE = auto()
    SET_UP = auto()
    HELLO = auto()

    SLEEP = auto()
    WAKE = auto()
    LISTEN = auto()
    KEEP_IT = auto()
    BETTER_HEARING = auto()
    SETTINGS = auto()

    HINT = auto()
    HOW_MANY = auto()
    CHECK_NOTES = auto()
    REVIEW = auto()

    WATCH = auto()
    KEEP_SCORE = auto()
    STRATEGIES = auto()
    NEXT_MOVE = auto()
    CORRECT = auto()

    GAMES = auto()
    TWO_PLAYERS = auto()
    ONE_PLAYER = auto()
    MATCH_SCORE = auto()

    PAUSE = auto()
    RESUME = auto()
    TIME_LEFT = auto()
    MORE_TIME = auto()

    SAVE = auto()
    SAVES = auto()
    PLAYERS = auto()
    MY_SCORES = auto()


class Unusable(Enum):
    """Why some input means nothing that the game can act on."""

    UNKNOWN = auto()
    STRAY = auto()  # Digits with something else among them.
    AMBIGUOUS = auto()  # Grouped numbers that fit the length in more than one way.
    PURPLE_OR_PINK = auto()
    TOO_LONG = auto()
    NOT_NOW = auto()


class Topic(Enum):
    BASICS = "basics"
    ROWS = "rows"
    DRAFTS = "drafts"
    NOTES = "notes"
    COACH = "coach"
    GAMES = "games"
    CODE_MAKER = "code maker"
    CLOCK = "clock"
    SAVES = "saves"
    PLAYERS = "players"
    LEARNING = "learning"
    SPEECH = "speech"
    LISTENING = "listening"
    DISPLAY = "display"


class DeviceKind(Enum):
    """What is picked from a numbered list. The value is the setting that holds the choice."""

    VOICE = "voice"
    MICROPHONE = "microphone"
    SPEAKER = "speaker"


class NameFor(Enum):
    SAVE = auto()
    NEW_PLAYER = auto()
    THIS_PLAYER = auto()
    EXPORT = auto()
    IMPORT = auto()


class Guess(Value):
    """Digits as they were given: they may be a piece of a code, or not legal."""

    code: str


class HelpOn(Value):
    topic: Topic


class ReadRow(Value):
    row: int


class ReadPosition(Value):
    position: int


class FindDigit(Value):
    digit: str


class Swap(Value):
    """Two positions or, if `digits` or if they cannot be positions, two digits."""

    first: int
    second: int
    digits: bool = False


class Put(Value):
    position: int
    digit: str


class Rework(Value):
    """Make a draft from a row (`LAST` for the last) or, with none, from what is at hand."""

    LAST = -1

    row: int | None = None
    edit: Swap | Put | None = None


class Note(Value):
    claims: tuple[Claim, ...]


class CouldItBe(Value):
    code: str


class UseStrategy(Value):
    strategy: StrategyName


class GiveScore(Value):
    """The player's score for the computer's latest guess, or a mended one for an earlier row."""

    feedback: Feedback
    row: int | None = None


class RevealCode(Value):
    code: str


class ChangeRules(Value):
    """Changes laid over a preset or, with none, over the rules in play."""

    preset: str | None = None
    length: int | None = None
    symbols: int | None = None
    attempts: int | None = None
    repeats: bool | None = None


class Change(Value):
    setting: str
    value: SettingValue


class Nudge(Value):
    setting: str
    step: int


class PickDevice(Value):
    """Choose gear by its number or a part of its name. With neither, list it."""

    gear: DeviceKind
    which: int | str | None = None


class GiveName(Value):
    """A name or a path. With none, the player is asked to spell it."""

    purpose: NameFor
    text: str | None = None


class Letters(Value):
    """What was given while spelling: as letters if it was spoken, as it stands if typed."""

    letters: str
    text: str = field(default="", compare=False)


class OpenSave(Value):
    which: int | str


class RemoveSave(Value):
    number: int


class ChoosePlayer(Value):
    which: int | str


class ReadLeaderboard(Value):
    preset: str | None = None


Intent = (
    SimpleIntent
    | Unusable
    | Guess
    | HelpOn
    | ReadRow
    | ReadPosition
    | FindDigit
    | Rework
    | Note
    | CouldItBe
    | UseStrategy
    | GiveScore
    | RevealCode
    | ChangeRules
    | Change
    | Nudge
    | PickDevice
    | GiveName
    | Letters
    | OpenSave
    | RemoveSave
    | ChoosePlayer
    | ReadLeaderboard
)

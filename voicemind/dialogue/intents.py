"""What a player can mean, whether spoken, typed or clicked, and when the game takes each."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from voicemind.core.rules import PRESETS
from voicemind.dialogue.situation import Situation, Stage
from voicemind.dialogue.taught_voice import Take
from voicemind.settings import Setting, SettingValue
from voicemind.solver.results import PuzzleLevel, StrategyName

# These bounds are checked where an intent arrives as JSON, from the board.
_Count = Annotated[int, Meta(ge=0, le=9999)]
_Digits = Annotated[str, Meta(pattern=r"\A[0-9]{0,10}\Z")]
_Preset = Annotated[str, Meta(pattern=rf"\A({'|'.join(PRESETS)})\Z")]


class SimpleIntent(StrEnum):
    """The intents that carry nothing but their name."""

    ENTER = auto()  # An empty line.
    YES = auto()
    NO = auto()
    WAIT = auto()
    MISHEARD = auto()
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
    LAST_TWO_ROWS = auto()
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

    WHAT_NOW = auto()
    WHAT_IS_WELL_PLACED = auto()
    WHAT_IS_MISPLACED = auto()
    WHY_THAT_SCORE = auto()
    HOW_LONG = auto()
    WHICH_SYMBOLS = auto()
    CAN_REPEAT = auto()
    WHAT_I_KNOW = auto()
    THE_CODE = auto()
    THANKS = auto()

    SLEEP = auto()
    WAKE = auto()
    LISTEN = auto()
    KEEP_IT = auto()
    BETTER_HEARING = auto()
    LEARN_VOICE = auto()
    FORGET_VOICE = auto()
    SETTINGS = auto()

    HINT = auto()
    SUGGEST = auto()
    LAST_HINT = auto()
    WHY = auto()
    WHICH_ONES = auto()
    HOW_MANY = auto()
    CHECK_NOTES = auto()
    REVIEW = auto()

    WATCH = auto()
    KEEP_SCORE = auto()
    STRATEGIES = auto()
    NEXT_MOVE = auto()
    CORRECT = auto()
    MISTAKE = auto()

    GAMES = auto()
    HARDER = auto()
    EASIER = auto()
    TWO_PLAYERS = auto()
    ONE_PLAYER = auto()
    MATCH_SCORE = auto()

    DAILY = auto()
    SHARE = auto()
    CHALLENGE = auto()

    PAUSE = auto()
    RESUME = auto()
    TIME_LEFT = auto()
    MORE_TIME = auto()

    SAVE = auto()
    SAVES = auto()
    PLAYERS = auto()
    MY_SCORES = auto()

    MENU = auto()
    MENU_UP = auto()
    MENU_DOWN = auto()
    MENU_CHOOSE = auto()  # With the menu closed, it is the Enter key on an empty line.
    MENU_BACK = auto()
    MENU_CLOSE = auto()
    SWITCH = auto()  # Any key, click or button, while scanning is on or on offer.


class Unusable(Enum):
    """Why some input means nothing that the game can act on."""

    UNKNOWN = auto()
    STRAY = auto()  # Digits with something else among them.
    AMBIGUOUS = auto()  # Grouped numbers that fit the length in more than one way.
    BROKEN_OFF = auto()  # A code that was taken back in the same line.
    UNSHIFTED = auto()  # The digit row of a French keyboard, typed without Shift.
    PURPLE_OR_PINK = auto()
    TOO_LONG = auto()
    NOT_NOW = auto()


class Topic(Enum):
    BASICS = "basics"
    QUESTIONS = "questions"
    ROWS = "rows"
    DRAFTS = "drafts"
    NOTES = "notes"
    COACH = "coach"
    GAMES = "games"
    CHALLENGES = "challenges"
    CODE_MAKER = "code maker"
    CLOCK = "clock"
    SAVES = "saves"
    PLAYERS = "players"
    LEARNING = "learning"
    SPEECH = "speech"
    LISTENING = "listening"
    DISPLAY = "display"
    MENUS = "menus"


# The commands in each topic, for paging help. The dialogue cannot see the table of commands.
TOPIC_SIZES = {
    Topic.BASICS: 14,
    Topic.QUESTIONS: 10,
    Topic.ROWS: 14,
    Topic.DRAFTS: 8,
    Topic.NOTES: 11,
    Topic.COACH: 12,
    Topic.GAMES: 16,
    Topic.CHALLENGES: 5,
    Topic.CODE_MAKER: 10,
    Topic.CLOCK: 7,
    Topic.SAVES: 7,
    Topic.PLAYERS: 7,
    Topic.LEARNING: 7,
    Topic.SPEECH: 23,
    Topic.LISTENING: 21,
    Topic.DISPLAY: 15,
    Topic.MENUS: 11,
}


class DeviceKind(Enum):
    """What is picked from a numbered list. Each has the name of the setting for the choice."""

    VOICE = auto()
    MICROPHONE = auto()
    SPEAKER = auto()


DEVICE_SETTINGS = {
    DeviceKind.VOICE: Setting.VOICE,
    DeviceKind.MICROPHONE: Setting.MICROPHONE,
    DeviceKind.SPEAKER: Setting.SPEAKER,
}


class NameFor(Enum):
    SAVE = auto()
    NEW_PLAYER = auto()
    THIS_PLAYER = auto()
    EXPORT = auto()
    IMPORT = auto()


class _Intent(Struct, frozen=True, tag=True):
    """An intent with data. The tag names its class in JSON."""


class Guess(_Intent, frozen=True):
    code: _Digits  # As it was given: it may be a piece of a code, or not legal.


class SetPeg(_Intent, frozen=True):
    digit: Annotated[_Digits, Meta(max_length=1)]  # With none, the peg is emptied.
    position: _Count | None = None  # With none, the first empty peg.


class TurnPeg(_Intent, frozen=True):
    position: _Count
    step: int


class HelpOn(_Intent, frozen=True):
    topic: Topic


class ReadRow(_Intent, frozen=True):
    row: _Count


class CompareRows(_Intent, frozen=True):
    """With no rows, the last two."""

    row: _Count | None = None
    other_row: _Count | None = None


class ReadPosition(_Intent, frozen=True):
    position: _Count


class FindDigit(_Intent, frozen=True):
    digit: Annotated[_Digits, Meta(min_length=1, max_length=1)]


class AskDigit(_Intent, frozen=True):
    digit: _Digits


class AskPlaces(_Intent, frozen=True):
    digit: _Digits


class AskPosition(_Intent, frozen=True):
    position: _Count


class Swap(_Intent, frozen=True):
    """Two positions or, if `digits` or if they cannot be positions, two digits."""

    first: _Count
    second: _Count
    digits: bool = False


class Put(_Intent, frozen=True):
    """A digit at this position or, if `old` is given, wherever that digit is."""

    position: _Count
    digit: _Digits
    old: _Digits = ""


class Rework(_Intent, frozen=True):
    """Make a draft from a row (`LAST` for the last) or, with none, from the draft if any."""

    LAST = -1

    row: Annotated[int, Meta(ge=-1, le=9999)] | None = None
    edit: Swap | Put | None = None


class Note(_Intent, frozen=True):
    """Each of the digits is, or is not, in the code or at this position of it."""

    digits: _Digits
    present: bool = True
    position: _Count | None = None


class NotePlaces(_Intent, frozen=True):
    """The digit is at one of these positions or, when not `present`, at none of them."""

    digit: _Digits
    places: _Digits  # A digit for each position.
    present: bool = True


class NoteOneOf(_Intent, frozen=True):
    """One of the digits is in the code, or at this position of it."""

    digits: _Digits
    position: _Count | None = None


class NoteCopies(_Intent, frozen=True):
    digit: _Digits
    copies: _Count


class CouldItBe(_Intent, frozen=True):
    code: _Digits | None = None  # With none, the draft.


class UseStrategy(_Intent, frozen=True):
    strategy: StrategyName


class GiveScore(_Intent, frozen=True):
    """The player's score for the computer's latest guess, or a mended one for an earlier row."""

    well_placed: _Count
    misplaced: _Count
    row: _Count | None = None


class RevealCode(_Intent, frozen=True):
    code: _Digits


class ChangeRules(_Intent, frozen=True):
    """Changes laid over a preset or, with none, over the rules in play."""

    preset: _Preset | None = None
    length: int | None = None
    symbols: int | None = None
    attempts: int | None = None
    repeats: bool | None = None


class PlayChallenge(_Intent, frozen=True):
    number: str = ""  # It may be a piece, a mistake or a sentence. With none, it is asked for.


class ShareDaily(_Intent, frozen=True):
    """Today's daily code, whatever has been played since."""


class StartPuzzle(_Intent, frozen=True):
    level: PuzzleLevel | None = None  # With none, as the puzzle on show, or else easy.


class ChooseOpponent(_Intent, frozen=True):
    which: int | str  # A player, or the name of a guest.


class ChangeSetting(_Intent, frozen=True):
    setting: Setting
    value: SettingValue  # As it was given: it may be text that the setting cannot take.


class NudgeSetting(_Intent, frozen=True):
    setting: Setting
    step: int


class UnknownSetting(_Intent, frozen=True):
    name: str


class PickDevice(_Intent, frozen=True):
    kind: DeviceKind
    which: int | str | None = None  # A number or a part of a name. With neither, list them.


class GiveName(_Intent, frozen=True):
    purpose: NameFor
    text: str | None = None  # A name or a path. With none, the player is asked for it.


@dataclass(frozen=True)
class Letters:
    """What was given for a name. "Alpha" and "a" are equal, so that hearing counts them as one."""

    letters: str
    text: str = field(default="", compare=False)  # As it stands, for a player who types.
    is_command: bool = field(default=False, compare=False)  # At another time, it would be one.


class LearnWord(_Intent, frozen=True):
    word: Annotated[str, Meta(pattern=r"\A[a-z0-9' ]{0,60}\Z")] = ""  # As `TaughtVoice` names it.


class OpenSave(_Intent, frozen=True):
    which: int | str


class RemoveSave(_Intent, frozen=True):
    which: int | str


class ChoosePlayer(_Intent, frozen=True):
    which: int | str


class RemovePlayer(_Intent, frozen=True):
    which: int | str


class ReadLeaderboard(_Intent, frozen=True):
    preset: _Preset | None = None


class PointAt(_Intent, frozen=True):
    """Move the menu's cursor. With the key of a page that has gone, nothing is done."""

    number: _Count
    menu: int | None = None


class PickChoice(_Intent, frozen=True):
    number: _Count
    menu: int | None = None


class PickNamed(_Intent, frozen=True):
    name: str


class JumpTo(_Intent, frozen=True):
    letter: Annotated[str, Meta(min_length=1, max_length=1)]


@dataclass(frozen=True)
class Probably:
    """A loose reading: no exact phrase fitted, and this is what seems to be meant."""

    intent: "Intent"
    phrase: str = field(compare=False)  # The game's own words for it, to ask "Did you mean".
    fairly_sure: bool = field(compare=False)


Intent = SimpleIntent | Unusable | Letters | Take | Probably | _Intent
INTENT_TYPES = tuple(_Intent.__subclasses__())


def plain(intent: Intent) -> Intent:
    """What is meant, however loosely it was read."""
    return intent.intent if isinstance(intent, Probably) else intent


# The table of what each stage takes. A change of a setting is listed by its setting.
_S = SimpleIntent
_ALWAYS: set[object] = {_S.ENTER, _S.REPEAT, _S.STOP, _S.HELP, _S.CANCEL, _S.QUIT, _S.LISTEN}
_ALWAYS |= {Setting.THEME, Setting.TEXT_SIZE, Setting.SCANNING, Setting.SCAN_SECONDS}
_ALWAYS |= {_S.MENU, _S.KEEP_IT}
_UNLESS_SPELLING = _ALWAYS | {_S.MORE, _S.HELLO, Setting.RATE, Setting.SPEECH_VOLUME}
_UNLESS_SPELLING |= {_S.WHAT_NOW, _S.THANKS, Setting.PATIENCE}
_ABOUT_THE_CODE: set[object] = {_S.HOW_LONG, _S.WHICH_SYMBOLS, _S.CAN_REPEAT}
_EDITING: set[object] = {_S.SEND, _S.DELETE, _S.CLEAR, _S.READ_DRAFT}
_GIVING_A_CODE = _EDITING | {Guess, SetPeg, TurnPeg}
_BEFORE_A_GAME: set[object] = {
    _S.ONE_PLAYER,
    _S.STRATEGIES,
    UseStrategy,
    _S.ONE_AT_A_TIME,
    _S.WHOLE_CODES,
    ChooseOpponent,
}
# fmt: off
_AT_THE_BOARD = _UNLESS_SPELLING | _BEFORE_A_GAME | _ABOUT_THE_CODE | {
    _S.WHAT_IS_WELL_PLACED, _S.WHAT_IS_MISPLACED, _S.WHY_THAT_SCORE, _S.THE_CODE, _S.LAST_TWO_ROWS,
    _S.RULES, _S.ATTEMPTS_LEFT, _S.HOW_MANY, _S.HISTORY, _S.UNTRIED, ReadRow, ReadPosition,
    FindDigit, _S.FIRST_ROW, _S.LAST_ROW, _S.BEST_ROW, _S.PREVIOUS_ROW, _S.NEXT_ROW,
    _S.PREVIOUS_POSITION, _S.NEXT_POSITION, _S.EARLIER, _S.LATER, _S.SPELL,
    HelpOn, _S.HOW_TO_PLAY, _S.KEYS, _S.LEARN_SOUNDS, _S.PRACTICE, _S.SET_UP,
    _S.NEW_GAME, _S.GAMES, ChangeRules, _S.TWO_PLAYERS, _S.MATCH_SCORE, _S.WATCH, _S.KEEP_SCORE,
    _S.HARDER, _S.EASIER, _S.DAILY, _S.SHARE, _S.CHALLENGE, PlayChallenge, CompareRows,
    ShareDaily, _S.WHY, StartPuzzle, _S.SAVE, _S.SAVES, OpenSave, RemoveSave, GiveName,
    _S.PLAYERS, ChoosePlayer, RemovePlayer, ReadLeaderboard, _S.MY_SCORES,
    _S.SLEEP, _S.WAKE, _S.BETTER_HEARING, _S.SETTINGS, PickDevice, UnknownSetting, *Setting,
    _S.LEARN_VOICE, _S.FORGET_VOICE, LearnWord,
}
TAKEN: dict[Stage, set[object]] = {
    Stage.WELCOME: _UNLESS_SPELLING | {Setting.MODE, _S.LEARN_VOICE},
    Stage.PLAYING: _AT_THE_BOARD | _GIVING_A_CODE | {
        Rework, Note, _S.NOTES, _S.CHECK_NOTES, _S.UNDO, _S.CLEAR_NOTES, CouldItBe, _S.HINT,
        _S.GIVE_UP, _S.TIME_LEFT, _S.PAUSE, _S.RESUME, _S.MORE_TIME, AskDigit, _S.WHAT_I_KNOW,
        _S.MISHEARD, NotePlaces, NoteOneOf, NoteCopies, _S.SUGGEST, _S.LAST_HINT, _S.WHICH_ONES,
        AskPlaces, AskPosition,
    },
    Stage.OVER: _AT_THE_BOARD | {_S.NOTES, _S.CHECK_NOTES, _S.REVIEW, _S.MISHEARD, _S.LAST_HINT},
    Stage.SECRET: _UNLESS_SPELLING | _BEFORE_A_GAME | _ABOUT_THE_CODE | _GIVING_A_CODE,
    Stage.CHALLENGE: _UNLESS_SPELLING | {Guess, PlayChallenge, _S.CLEAR, _S.DELETE},
    Stage.WATCHING: _AT_THE_BOARD | {_S.NEXT_MOVE},
    Stage.SCORING: _AT_THE_BOARD | {_S.NEXT_MOVE, GiveScore, _S.CORRECT, RevealCode, _S.MISTAKE},
    Stage.SPELLING: _ALWAYS | _EDITING | {Letters, _S.NO},  # "No thanks" is not a name.
    Stage.TEACHING: _ALWAYS | {_S.PAUSE, _S.DELETE, _S.WHAT_NOW, Setting.PATIENCE},
    Stage.ASLEEP: {_S.WAKE, _S.LISTEN},
}
# fmt: on


ANSWERS = (_S.YES, _S.NO, _S.WAIT)  # Any stage takes these while a question is open.
# And these while the menu is.
MENU_MOVES = {_S.MENU_UP, _S.MENU_DOWN, _S.MENU_CHOOSE, _S.MENU_BACK, _S.MENU_CLOSE, _S.SWITCH}
MENU_MOVE_TYPES = (PointAt, PickChoice, PickNamed, JumpTo)


def is_menu_move(intent: Intent) -> bool:
    return intent in MENU_MOVES or isinstance(intent, MENU_MOVE_TYPES)


def is_taken(intent: Intent, situation: Situation) -> bool:
    if isinstance(intent, Probably):
        return is_taken(intent.intent, situation)
    if is_menu_move(intent):
        return situation.in_menu and situation.stage is not Stage.ASLEEP
    if isinstance(intent, Take):
        return situation.wants_take
    kinds = TAKEN[situation.stage]
    if isinstance(intent, SimpleIntent):
        picks = (
            situation.in_menu and intent in (_S.YES, _S.NO) and situation.stage is not Stage.ASLEEP
        )
        return intent in kinds or (situation.asking and intent in ANSWERS) or picks
    if isinstance(intent, ChangeSetting | NudgeSetting):
        return intent.setting in kinds
    return type(intent) in kinds

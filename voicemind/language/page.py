"""What the browser board prints. None of it is spoken, so none of it is recorded."""

from typing import NamedTuple

from voicemind.dialogue import intents
from voicemind.dialogue.intents import DeviceKind, Intent, NameFor, SimpleIntent
from voicemind.language.utterance import Utterance
from voicemind.language.wording import Value, capitalised, joined
from voicemind.settings import Group, Mode, Setting, SettingValue
from voicemind.solver.results import PuzzleLevel, StrategyName


class Control(NamedTuple):
    """A button, and what it means. The button's form fills in the intent's named `fields`."""

    label: str
    intent: Intent
    fields: tuple[str, ...] = ()


def printed(value: Value) -> str:
    return joined([value]).text


def titled(value: Value) -> str:
    return capitalised(joined([value])).text


def sentence(words: Utterance) -> str:
    return titled(words).removesuffix(".") + "."


STOP = Control("Stop talking", SimpleIntent.STOP)

# The parts of the page that never change, by their names in index.html.
FRAME = {
    "name": "VoiceMind",
    "views": "Views",
    "game": "Game",
    "games": "Choose a game",
    "saves": "Saves",
    "scores": "Scores",
    "settings": "Settings",
    "help": "How to play",
    "board": "The board",
    "box": "Guess or command",
    "enter": "Enter",
    "stray": "This game has no peg with that number.",
    "lost": (
        "I cannot reach the game, and am trying again. If it has closed, start it again. "
        "Then use its new window, or open its new address."
    ),
    "unsent": "That did not reach the game. Please try it again.",
    "unfit": "The game cannot use what you typed there. Please check it.",
    "copied": "Copied.",
    "not_copied": "The browser would not copy it. Select the words, and copy them yourself.",
    "replaced": "The game has moved to a new window. You can close this one.",
    "back": "Connected again.",
    "closed": "The game has closed. Start it again, then use its new window or its new address.",
    "no_script": "The board needs JavaScript. You can also play in the terminal.",
}
REFUSED = "Open the whole address that VoiceMind printed. It is new each time the game starts."

YOUR_GUESS = "Your guess"
YOUR_SECRET = "Your secret"
YOUR_CODE = "Your code"
MY_GUESS = "My guess"
GAME_OVER = "Game over"
CODE_BROKEN = "Code broken"
WELCOME = "Welcome"
THE_NAME = "The name"
YOUR_VOICE = "Learning your voice"
THE_CHALLENGE = "The challenge number"
CHALLENGE_BRINGS_RULES = "The number brings your friend's rules and code."
PALETTE = "Pegs to choose from"
EMPTY = "empty"
HIDDEN = "hidden"
SECRET = "Secret"
COVERED = "covered"
HISTORY = "Guesses so far"
NO_ROWS = "No guesses yet."
ROW, GUESS, SCORE, REUSE = "Row", "Guess", "Score", "Reuse"
WELL_PLACED, MISPLACED = "Well placed", "Misplaced"
ATTEMPTS_LEFT, TIME_LEFT = "Attempts left", "Time left"
PAUSED = "Paused"
TRANSCRIPT = "What was said"

OPEN_MENU = Control("Menu", SimpleIntent.MENU)
ANSWERS_MENU = "Your answer"
MENU_BACK = Control("Back", SimpleIntent.MENU_BACK)
CLOSE_MENU = Control("Close the menu", SimpleIntent.MENU_CLOSE)

SEND = Control("Send", SimpleIntent.SEND)
COULD_IT_BE = Control("Could it be?", intents.CouldItBe())
COULD_IT_BE_TYPED = "could it be "
CLEAR = Control("Clear", SimpleIntent.CLEAR)
LISTEN = Control("Listen now", SimpleIntent.LISTEN)
CANCEL = Control("Cancel", SimpleIntent.CANCEL)
SKIP = Control("Skip", SimpleIntent.CANCEL)
GO_ON = Control("Go on", SimpleIntent.NEXT_MOVE)
ANSWERS = (Control("Yes", SimpleIntent.YES), Control("No", SimpleIntent.NO))
GIVE_SCORE = Control("Send the score", intents.GiveScore(0, 0), ("well_placed", "misplaced"))
CORRECT = Control("Correct", SimpleIntent.CORRECT)
MEND_A_SCORE, WRONG_ROW = "Mend a score", "Wrong row"
RIGHT_SCORE = ("Really well placed", "Really misplaced")
MEND_SCORE = Control("Mend it", intents.GiveScore(0, 0), ("row", "well_placed", "misplaced"))
BETWEEN_TURNS = (
    Control("Next turn", SimpleIntent.TWO_PLAYERS),
    Control("End the match", SimpleIntent.ONE_PLAYER),
)
MODES = tuple(
    Control(f"{mode.value.title()} mode", intents.ChangeSetting(Setting.MODE, mode))
    for mode in Mode
)
ACTIONS = (
    Control("What do I know?", SimpleIntent.WHAT_I_KNOW),
    Control("Hint", SimpleIntent.HINT),
    Control("Why?", SimpleIntent.WHY),
    Control("Codes left", SimpleIntent.HOW_MANY),
    Control("Review", SimpleIntent.REVIEW),
    Control("Repeat", SimpleIntent.REPEAT),
    Control("Give up", SimpleIntent.GIVE_UP),
    Control("New game", SimpleIntent.NEW_GAME),
)
SHARE = Control("Share", SimpleIntent.SHARE)
COPY = "Copy"
CHALLENGE = Control("Challenge a friend", SimpleIntent.CHALLENGE)
CLOCK_ACTIONS = (
    Control("Pause", SimpleIntent.PAUSE),
    Control("Resume", SimpleIntent.RESUME),
    Control("More time", SimpleIntent.MORE_TIME),
)
SIZES = {
    "A\N{MINUS SIGN}": Control("Smaller text", intents.NudgeSetting(Setting.TEXT_SIZE, -25)),
    "A+": Control("Larger text", intents.NudgeSetting(Setting.TEXT_SIZE, 25)),
}

HINTS = "Hints so far"
ASK_THE_COACH = "Ask the coach"
ABOUT_PEG, ABOUT_PLACE = "About this peg", "About this position"
QUESTIONS = (
    Control("Is it in the code?", intents.AskDigit(""), ("digit",)),
    Control("Where can it go?", intents.AskPlaces(""), ("digit",)),
    Control("Where did I try it?", intents.FindDigit(""), ("digit",)),
    Control("What could go there?", intents.AskPosition(1), ("position",)),
)
COACH_ACTIONS = (
    Control("Compare last two rows", intents.CompareRows()),
    Control("Which codes are left?", SimpleIntent.WHICH_ONES),
    Control("Suggest a guess", SimpleIntent.SUGGEST),
    Control("Last hint", SimpleIntent.LAST_HINT),
)

NOTES = "Notes"
MAKE_A_NOTE = "Make a note"
PEG, POSITION = "Peg", "Position"
NOTE_MAKERS = (
    Control("In the code", intents.Note(""), ("digits",)),
    Control("Not in the code", intents.Note("", present=False), ("digits",)),
    Control("At that position", intents.Note(""), ("digits", "position")),
    Control("Not at that position", intents.Note("", present=False), ("digits", "position")),
)
OR_PEG, OR_POSITION, COPIES = "Or this peg", "Or this position", "How many"
FINER_NOTE_MAKERS = (  # "a=b+c" joins the form's fields b and c, for the intent's field a.
    Control("One of the two pegs", intents.NoteOneOf(""), ("digits=digits+other_digit",)),
    Control(
        "At either position",
        intents.NotePlaces("", ""),
        ("digit=digits", "places=position+other_position"),
    ),
    Control("Exactly that many", intents.NoteCopies("", 0), ("digit=digits", "copies")),
)
NOTE_ACTIONS = (
    Control("Check my notes", SimpleIntent.CHECK_NOTES),
    Control("Undo", SimpleIntent.UNDO),
    Control("Forget my notes", SimpleIntent.CLEAR_NOTES),
)

CHART = "How the possible codes fell"
CHART_SCALE = "The scale is logarithmic: each halving takes the same length off a bar."
AFTER, AT_THE_START, CODES_POSSIBLE = "After", "No rows", "Codes possible"

DAILY = "The daily code"
DAILY_ACTIONS = (
    Control("Play today's code", SimpleIntent.DAILY),
    Control("Share", intents.ShareDaily()),
)
PUZZLES = "Puzzles"
PUZZLE_ACTIONS = tuple(
    Control(f"{level.value.title()} puzzle", intents.StartPuzzle(level)) for level in PuzzleLevel
)
CHALLENGES, CHALLENGE_NUMBER = "Challenges", "A friend's number"
PLAY_CHALLENGE = Control("Play this challenge", intents.PlayChallenge(), ("number",))
LEVELS = (
    Control("Make it easier", SimpleIntent.EASIER),
    Control("Make it harder", SimpleIntent.HARDER),
)
PRESETS = "Presets"
CUSTOM = "Your own rules"
LENGTH, SYMBOLS, ATTEMPTS, REPEATS = "Length", "Symbols", "Attempts", "Repeats"
REPEAT_CHOICES = {"true": "Allowed", "false": "None"}
START_CUSTOM = Control(
    "Play by these rules", intents.ChangeRules(), ("length", "symbols", "attempts", "repeats")
)
COMPANY = "One player or two"
COMPANY_ACTIONS = (
    Control("One player", SimpleIntent.ONE_PLAYER),
    Control("Two players", SimpleIntent.TWO_PLAYERS),
)
OPPONENT = "Opponent's name"
PLAY_AGAINST = Control("Start a match", intents.ChooseOpponent(""), ("which",))
CLOCK = "The clock"
CODE_MAKER = "Make the code"
CODE_MAKER_ACTIONS = (
    Control("Break my code", SimpleIntent.WATCH),
    Control("You guess, I keep score", SimpleIntent.KEEP_SCORE),
)
STRATEGY = "Strategy"
USE_STRATEGY = Control("Use this strategy", intents.UseStrategy(StrategyName.BEST), ("strategy",))

THIS_GAME = "This game"
YOUR_SAVES = "Your saves"
NO_SAVES = "You have no saves."
NAME, FILE = "Name", "File"
SAVE = Control("Save", SimpleIntent.SAVE)
SAVE_AS = Control("Save under this name", intents.GiveName(NameFor.SAVE), ("text",))
FILES = "Files"
FILE_ACTIONS = (  # Enter presses the first, so that is the one that replaces nothing.
    Control("Import", intents.GiveName(NameFor.IMPORT), ("text",)),
    Control("Export", intents.GiveName(NameFor.EXPORT), ("text",)),
)

LEADERBOARD = "Leaderboard"
NO_SCORES = "No ranked game has been finished yet."
PLAYER, POINTS, WINS = "Player", "Total points", "Wins"
PLAYERS = "Players"
MY_SCORES = Control("My scores", SimpleIntent.MY_SCORES)
NAME_ACTIONS = (
    Control("Add a player", intents.GiveName(NameFor.NEW_PLAYER), ("text",)),
    Control("Change my name", intents.GiveName(NameFor.THIS_PLAYER), ("text",)),
)

SETTING_GROUPS = {
    Group.BOARD: "The board",
    Group.SPEECH: "Speech",
    Group.LISTENING: "Listening",
    Group.READER: "Screen reader and terminal",
    Group.PLAY: "Play",
}
DEVICE_LISTS = {
    Setting.VOICE: Control("List voices", intents.PickDevice(DeviceKind.VOICE)),
    Setting.SPEAKER: Control("List speakers", intents.PickDevice(DeviceKind.SPEAKER)),
    Setting.MICROPHONE: Control("List microphones", intents.PickDevice(DeviceKind.MICROPHONE)),
}

THE_GAME = "The game"
PINS = "The pins"
BLACK_PIN = "A black pin is one well placed."
WHITE_PIN = "A white pin is one misplaced."
PRACTICE = Control("Play a practice game", SimpleIntent.PRACTICE)
THIS_PAGE = "On this page"
PAGE_KEYS = (
    "Choose pegs from the row above your guess, or click a peg of the guess to change it.",
    "On a peg, type digits, or use Up and Down to change it and Left and Right to move.",
    "On a peg, Backspace empties it and Enter sends the guess.",
    "The box takes any guess or command. Escape stops the game talking.",
    "In the empty box, Enter opens the menu, the arrows read the rows, and Space listens once.",
    "In the box, Page Up and Page Down step through what was said.",
    "F1 is help, F2 repeats, F3 gives attempts and time, and F4 is a hint.",
    "On a gamepad, the pad is the arrows, the bottom button is Enter, and the right one is Escape.",
)
COMMANDS = "Every command"


def position(number: int) -> str:
    return f"{POSITION} {number}"


def row(number: int) -> str:
    return f"{ROW} {number}"


def player(number: int) -> str:
    return f"{PLAYER} {number}"


def well_placed(count: int) -> str:
    return f"{count} well placed"


def misplaced(count: int) -> str:
    return f"{count} misplaced"


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def wins(won: int, games: int) -> str:
    return f"{won:,} of {games:,}"


def leaders(preset: str | None) -> str:
    return f"Most points at {preset}" if preset else "All games"


def reuse(number: int) -> Control:
    return Control(f"Reuse row {number}", intents.Rework(number))


def play(preset: str) -> Control:
    return Control(f"Play {preset}", intents.ChangeRules(preset))


def save_actions(number: int, name: str | None) -> tuple[Control, Control]:
    called = name or f"save {number}"
    return (
        Control(f"Open {called}", intents.OpenSave(number)),
        Control(f"Remove {called}", intents.RemoveSave(number)),
    )


def choose_player(number: int, name: str) -> Control:
    return Control(name, intents.ChoosePlayer(number))


def remove_player(number: int, name: str) -> Control:
    return Control(f"Remove {name}", intents.RemovePlayer(number))


def choose_setting(setting: Setting, value: SettingValue, label: str) -> Control:
    return Control(label, intents.ChangeSetting(setting, value))


def enter_setting(setting: Setting) -> Control:
    return Control(
        f"Set {setting.key.replace('_', ' ')}", intents.ChangeSetting(setting, ""), ("value",)
    )

"""What the browser board prints. None of it is spoken, so none of it is recorded."""

from typing import NamedTuple

from voicemind.language.utterance import Utterance
from voicemind.language.wording import Value, capitalised, joined
from voicemind.settings import Mode


class Control(NamedTuple):
    """A button, and the words that it types. A `{field}` is filled from the button's form."""

    label: str
    words: str


def printed(value: Value) -> str:
    return joined([value]).text


def titled(value: Value) -> str:
    return capitalised(joined([value])).text


def sentence(words: Utterance) -> str:
    return titled(words).removesuffix(".") + "."


STOP = Control("Stop talking", "stop")

# The parts of the page that never change, by their names in index.html.
FRAME = {
    "name": "VoiceMind",
    "menu": "Menu",
    "game": "Game",
    "games": "Choose a game",
    "saves": "Saves",
    "scores": "Scores",
    "settings": "Settings",
    "help": "How to play",
    "board": "The board",
    "box": "Guess or command",
    "enter": "Enter",
    "stop": STOP.words,
    "unfinished": "Fill every peg first.",
    "stray": "This game has no peg with that number.",
    "lost": "I cannot reach the game, and am trying again. If it has closed, run voicemind board.",
    "back": "Connected again.",
    "closed": "The game has closed. Run voicemind board to play on.",
    "no_script": "The board needs JavaScript. You can also play in the terminal.",
}
REFUSED = "Open the whole address that voicemind board printed."

YOUR_GUESS = "Your guess"
YOUR_SECRET = "Your secret"
YOUR_CODE = "Your code"
MY_GUESS = "My guess"
GAME_OVER = "Game over"
CODE_BROKEN = "Code broken"
WELCOME = "Welcome"
THE_NAME = "The name"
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
TRANSCRIPT = "What was said"

SEND = Control("Send", "{code}")
COULD_IT_BE = Control("Could it be?", "could it be {code}")
CLEAR = Control("Clear", "clear")
LISTEN = Control("Listen now", "listen now")
CANCEL = Control("Cancel", "cancel")
SKIP = Control("Skip", "skip")
GO_ON = Control("Go on", "go on")
ANSWERS = (Control("Yes", "yes"), Control("No", "no"))
GIVE_SCORE = Control("Send the score", "{well} and {misplaced}")
CORRECT = Control("Correct", "correct")
MODES = tuple(Control(f"{mode.value.title()} mode", f"{mode.value} mode") for mode in Mode)
ACTIONS = (
    Control("Hint", "hint"),
    Control("Codes left", "how many codes"),
    Control("Review", "review"),
    Control("Repeat", "repeat"),
    Control("Give up", "give up"),
    Control("New game", "new game"),
)
CLOCK_ACTIONS = (
    Control("Pause", "pause"),
    Control("Resume", "resume"),
    Control("More time", "more time"),
)
SIZES = {
    "A\N{MINUS SIGN}": Control("Smaller text", "smaller text"),
    "A+": Control("Larger text", "larger text"),
}

NOTES = "Notes"
MAKE_A_NOTE = "Make a note"
PEG, POSITION = "Peg", "Position"
NOTE_MAKERS = (
    Control("In the code", "{digit} is in"),
    Control("Not in the code", "rule out {digit}"),
    Control("At that position", "position {position} is {digit}"),
    Control("Not at that position", "position {position} is not {digit}"),
)
NOTE_ACTIONS = (
    Control("Check my notes", "check my notes"),
    Control("Undo", "undo note"),
    Control("Forget my notes", "forget my notes"),
)

CHART = "How the possible codes fell"
CHART_SCALE = "The scale is logarithmic: each halving takes the same length off a bar."
AFTER, AT_THE_START, CODES_POSSIBLE = "After", "No rows", "Codes possible"

PRESETS = "Presets"
CUSTOM = "Your own rules"
LENGTH, SYMBOLS, ATTEMPTS, REPEATS = "Length", "Symbols", "Attempts", "Repeats"
REPEAT_CHOICES = {"allow repeats": "Allowed", "no repeats": "None"}
START_CUSTOM = Control(
    "Play by these rules", "{length} digits {symbols} symbols {attempts} attempts {repeats}"
)
COMPANY = "One player or two"
COMPANY_ACTIONS = (Control("One player", "one player"), Control("Two players", "two players"))
CLOCK = "The clock"
CODE_MAKER = "Make the code"
CODE_MAKER_ACTIONS = (
    Control("Break my code", "break my code"),
    Control("You guess, I keep score", "you guess"),
)
STRATEGY = "Strategy"
USE_STRATEGY = Control("Use this strategy", "strategy {strategy}")

THIS_GAME = "This game"
YOUR_SAVES = "Your saves"
NO_SAVES = "You have no saves."
NAME, FILE = "Name", "File"
SAVE = Control("Save", "save game")
SAVE_AS = Control("Save under this name", "save game as {name}")
FILES = "Files"
FILE_ACTIONS = (
    Control("Export", "export game to {path}"),
    Control("Import", "import game from {path}"),
)

LEADERBOARD = "Leaderboard"
NO_SCORES = "No ranked game has been finished yet."
PLAYER, POINTS, WINS = "Player", "Points", "Wins"
PLAYERS = "Players"
MY_SCORES = Control("My scores", "my scores")
NAME_ACTIONS = (
    Control("Add a player", "new player {name}"),
    Control("Change my name", "change my name to {name}"),
)

SETTING_GROUPS = {
    "The board": ("theme", "text_size"),
    "Speech": ("mode", "verbosity", "voice", "rate", "speech_volume", "cue_volume", "speaker"),
    "Listening": (
        *("listening", "confirm_always", "barge_in", "recogniser", "microphone", "model_folder"),
    ),
    "Screen reader and terminal": ("reader_cues", "reader_microphone", "braille", "key_echo"),
    "Play": ("clock", "clock_stretch", "randomness", "contact"),
}
GEAR_LISTS = {
    "voice": Control("List voices", "list voices"),
    "speaker": Control("List speakers", "list speakers"),
    "microphone": Control("List microphones", "list microphones"),
}

THE_GAME = "The game"
PINS = "The pins"
BLACK_PIN = "A black pin is one well placed."
WHITE_PIN = "A white pin is one misplaced."
PRACTICE = Control("Play a practice game", "practice")
THIS_PAGE = "On this page"
PAGE_KEYS = (
    "Choose pegs from the row above your guess, or click a peg of the guess to change it.",
    "On a peg, type digits, or use Up and Down to change it and Left and Right to move.",
    "On a peg, Backspace empties it and Enter sends the guess.",
    "The box takes any guess or command. Escape stops the game talking.",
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
    return f"Best at {preset}" if preset else "All games"


def reuse(number: int) -> Control:
    return Control(f"Reuse row {number}", f"reuse row {number}")


def play(preset: str) -> Control:
    return Control(f"Play {preset}", f"play {preset}")


def save_actions(number: int) -> tuple[Control, Control]:
    return (
        Control(f"Open save {number}", f"open save {number}"),
        Control(f"Remove save {number}", f"remove save {number}"),
    )


def choose_player(number: int, name: str) -> Control:
    return Control(name, f"player {number}")


def choose_setting(name: str, value: str, label: str) -> Control:
    return Control(label, f"set {name} {value}")


def enter_setting(name: str, label: str) -> Control:
    return choose_setting(name, "{value}", f"Set {label}")

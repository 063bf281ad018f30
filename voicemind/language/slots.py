"""What may fill each `{slot}` of a phrase: how it is read, and how it can be said."""

from collections.abc import Sequence
from string import ascii_lowercase

from voicemind.core.rules import LENGTHS, PRESETS, Notation, Rules
from voicemind.dialogue.commands import Topic
from voicemind.language.codes import COLOURS, ZEROS, read_code, read_number
from voicemind.language.guesses import plural_digit
from voicemind.language.utterance import ORDINALS, SMALL_NUMBERS, number_words
from voicemind.solver.results import PuzzleLevel, StrategyName

CODE = "code"  # A whole code.
TEXT = "text"  # The rest of a typed line, as it stands. It cannot be spoken.
WORD = "word"  # What is to be taught: a digit, a colour or a command.

FIGURE = "figure"  # One digit of a challenge number. A phrase may have several, which are joined.
NTHS = ("nth", "other_nth", "third_nth")  # A position, as "second" or "last".

_FIGURES = "figures"  # All of a challenge number, which is in digits whatever the game.
_PLURAL = "plural"  # One digit, as "fives".
_ROWS = ("row", "other_row")
_ONE_DIGIT = ("digit", "old", "other_digit")
_DIGITS = "digits"  # One or more; by voice, up to two.
_SCORES = ("well", "misplaced")
_NO_SCORE = ("no", "none")

# Any number can be typed. These are the ones that the recognisers listen for.
_NUMBERS: dict[str, Sequence[int]] = {
    "row": range(1, 21),
    "other_row": range(1, 21),
    "position": range(1, 9),
    "copies": range(1, 9),
    "first": range(10),
    "second": range(10),
    "well": range(9),
    "misplaced": range(9),
    "small": range(1, 11),
    "length": range(1, 9),
    "symbols": range(1, 11),
    "number": range(1, 100),
    "rate": range(80, 551, 10),
}
_HEADINGS = (  # Those of the menu. Most of its other choices are commands, and can be said anyway.
    *("make a guess", "this game", "other games", "settings", "other choices"),
    *(topic.replace("_", " ") for topic in Topic),
)
NAMED: dict[str, dict[str, object]] = {
    "preset": {**{name: name for name in PRESETS}, "colors": "colours", "bulls and cows": "bulls"},
    "strategy": {name.value.replace("-", " "): name for name in StrategyName},
    "level": {level.value: level for level in PuzzleLevel},
    "repeats": {"allow": True, "no": False},
    "topic": {topic.replace("_", " "): topic for topic in Topic},
    "heading": {name: name.replace(" ", "_") for name in _HEADINGS} | {"all settings": "set"},
}
_ALPHABET = (
    "alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november oscar "
    "papa quebec romeo sierra tango uniform victor whiskey x yankee zulu"
)
LETTERS = {
    **{letter: letter for letter in ascii_lowercase},
    **{word: word[0] for word in _ALPHABET.split()},
    **{word: str(value) for value, word in enumerate(SMALL_NUMBERS[:10])},
    "zed": "z",
    "space": " ",
}


def read_slot(name: str, words: Sequence[str], rules: Rules) -> object | None:
    """The value that these words give the slot, if any."""
    if name in NAMED:
        return NAMED[name].get(" ".join(words))
    if name == WORD:
        from voicemind.language import teachable  # It needs the commands, which need this module.

        return teachable.word_in(words)
    if name in _SCORES and len(words) == 1 and words[0] in _NO_SCORE:
        return 0
    if name in _NUMBERS:
        return read_number(words)
    if name in NTHS:
        return _read_nth("".join(words), rules)
    if name in (FIGURE, _FIGURES):
        number = read_code(words, Rules(), 0)
        return number if isinstance(number, str) and (name != FIGURE or len(number) == 1) else None
    if name == _PLURAL:  # "5s" comes as two words.
        whole = "".join(words) if words[1:] == ["s"] else " ".join(words)
        return plural_digit(whole, rules) or None
    code = read_code(words, rules, rules.length if name == CODE else 1)
    return code if isinstance(code, str) and (name not in _ONE_DIGIT or len(code) == 1) else None


def spoken_forms(name: str, rules: Rules) -> list[str]:
    """Each way to say a slot's values. Not for `CODE`, which has too many, or `TEXT`."""
    if name in NAMED:
        return list(NAMED[name])
    if name == WORD:
        from voicemind.language import teachable

        return teachable.spoken_forms()
    if name in _NUMBERS:
        values = range(1, max(rules.attempts, 10) + 1) if name in _ROWS else _NUMBERS[name]
        forms = [" ".join(number_words(value)) for value in values]
        return [*forms, *_NO_SCORE] if name in _SCORES else forms
    if name in NTHS:
        return [*ORDINALS[: LENGTHS[-1]], "last"]
    colours = COLOURS if rules.notation is Notation.COLOURS else ()
    singles = [*colours, *SMALL_NUMBERS[:10]]
    if name == _PLURAL:
        return [f"{single}es" if single == "six" else f"{single}s" for single in singles]
    if name in (FIGURE, _FIGURES):
        return [*SMALL_NUMBERS[:10], ZEROS[0]]
    if name == _DIGITS:
        return [*singles, *(f"{a} and {b}" for a in singles for b in singles if a != b)]
    return [*singles, ZEROS[0]]


def example_value(name: str) -> object:
    words = ["1"] if name == CODE else spoken_forms(name, Rules())[0].split()
    return read_slot(name, words, Rules())


def _read_nth(word: str, rules: Rules) -> int | None:
    numerals = {f"{n}{name[-2:]}": n for n, name in enumerate(ORDINALS[:9], 1)}
    names = {name: n for n, name in enumerate(ORDINALS[:9], 1)}
    return (numerals | names | {"last": rules.length}).get(word)

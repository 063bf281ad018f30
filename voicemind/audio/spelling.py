"""The names of characters, for text that a voice cannot read as words."""

import string
import unicodedata
from itertools import groupby

from voicemind.language.utterance import SMALL_NUMBERS

SYMBOLS = {
    " ": "space",
    "!": "exclamation mark",
    '"': "quote",
    "#": "hash",
    "$": "dollar",
    "%": "percent",
    "&": "ampersand",
    "'": "apostrophe",
    "(": "open bracket",
    ")": "close bracket",
    "*": "star",
    "+": "plus",
    ",": "comma",
    "-": "dash",
    ".": "dot",
    "/": "slash",
    ":": "colon",
    ";": "semicolon",
    "<": "less than",
    "=": "equals",
    ">": "greater than",
    "?": "question mark",
    "@": "at sign",
    "[": "open square bracket",
    "\\": "backslash",
    "]": "close square bracket",
    "^": "caret",
    "_": "underscore",
    "`": "backtick",
    "{": "open brace",
    "|": "bar",
    "}": "close brace",
    "~": "tilde",
}
LETTERS = {letter: f"<{letter}>" for letter in string.ascii_lowercase}  # "<a>" is not the word "a".
_NAMES = SYMBOLS | LETTERS | dict(zip(string.digits, SMALL_NUMBERS, strict=False))

# By the first word of a character's name in Unicode.
_SCRIPTS = {
    "ARABIC": "arabic letters",
    "CJK": "chinese characters",
    "CYRILLIC": "cyrillic letters",
    "DEVANAGARI": "devanagari letters",
    "GREEK": "greek letters",
    "HANGUL": "korean letters",
    "HEBREW": "hebrew letters",
    "HIRAGANA": "japanese letters",
    "KATAKANA": "japanese letters",
    "THAI": "thai letters",
}
_OTHER = "other characters"
_RUNS = {*_SCRIPTS.values(), _OTHER}
ALL_NAMES = frozenset({*_NAMES.values(), *_RUNS})

# Latin letters and typographic marks that Unicode does not take apart.
_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "\u0131": "i"}
    | {"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2013": "-", "\u2014": "-"}
)


def spelled(text: str) -> list[str]:
    """A name for each character, without accents. A run in another script is named once."""
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    names = (_name(c) for c in plain if not unicodedata.category(c).startswith(("M", "C")))
    return [n for name, run in groupby(names) for n in ([name] if name in _RUNS else run)]


def _name(character: str) -> str:
    if character.isdecimal():
        return SMALL_NUMBERS[int(character)]
    script = unicodedata.name(character, "").partition(" ")[0]
    return _NAMES.get(character) or _SCRIPTS.get(script, _OTHER)

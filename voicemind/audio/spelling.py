"""The names of characters, for text that a voice cannot read as words."""

import string
import unicodedata
from itertools import groupby

from voicemind.language.pack import Pack

LETTERS = {letter: f"<{letter}>" for letter in string.ascii_lowercase}  # "<a>" is not the word "a".

# Latin letters and typographic marks that Unicode does not take apart.
_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "\u0131": "i"}
    | {"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2013": "-", "\u2014": "-"}
)


def symbol_name(text: str, pack: Pack) -> str:
    """The spoken name of a lone space or sign, or "" for any other text."""
    name = unicodedata.name(text, "") if len(text) == 1 else ""
    message = "character-" + name.lower().replace(" ", "-")
    return pack.text(message) if message in pack else ""


def spelled(text: str, pack: Pack) -> list[str]:
    """A name for each character, without accents. A run in another script is named once."""
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    shown = (c for c in plain if not unicodedata.category(c).startswith(("M", "C")))
    names: list[str] = []
    for script, run in groupby(shown, lambda c: "" if _name(c, pack) else _script(c, pack)):
        names += [script] if script else [_name(c, pack) for c in run]
    return names


def _name(character: str, pack: Pack) -> str:
    if character.isdecimal():
        return pack.small_numbers[int(character)]
    return LETTERS.get(character) or symbol_name(character, pack)


def _script(character: str, pack: Pack) -> str:
    message = "script-" + unicodedata.name(character, "").partition(" ")[0].lower()
    return pack.text(message if message in pack else "script-other")

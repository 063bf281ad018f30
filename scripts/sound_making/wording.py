"""Finds everything that the recorded voice must be able to say."""

import ast
from collections.abc import Iterator
from pathlib import Path

import voicemind
from voicemind.audio.phrasing import Spoken
from voicemind.audio.spelling import ALL_NAMES
from voicemind.audio.voices.fragments import fragments
from voicemind.language.commands import spoken_words
from voicemind.language.narration.preferences import setting_words
from voicemind.language.utterance import SCALES, SMALL_NUMBERS, TENS, Words
from voicemind.language.wording import SLOT

PACKAGE = Path(voicemind.__file__).parent
STOCK = frozenset({*SMALL_NUMBERS, *TENS, *SCALES, *ALL_NAMES})  # Needed whatever the wording.


class NotLiteralError(Exception):
    """Wording is computed, so it cannot be found without running the game."""


def keys(part: Spoken) -> list[str]:
    return [fragment for fragment in fragments(part) if isinstance(fragment, str)]


def all_keys() -> set[str]:
    texts = [text for path in sorted(PACKAGE.rglob("*.py")) for text in literals(path)]
    pieces = [piece for text in texts for piece in text.split(SLOT)]
    return {
        key for text in [*pieces, *spoken_words(), *setting_words()] for key in keys(Words(text))
    } | STOCK


def literals(path: Path) -> Iterator[str]:
    """The template of each `say` in a source file, and the separator of each `joined`."""
    for call in ast.walk(ast.parse(path.read_bytes())):
        match call:
            case ast.Call(ast.Name("say"), [text, *_]):
                pass
            case ast.Call(ast.Name("joined"), [_, text]):
                pass
            case ast.Call(ast.Name("joined"), _, [ast.keyword("separator", text)]):
                pass
            case _:
                continue
        if not (isinstance(text, ast.Constant) and isinstance(text.value, str)):
            raise NotLiteralError(f"{path}:{text.lineno}: wording must be a string literal")
        yield text.value

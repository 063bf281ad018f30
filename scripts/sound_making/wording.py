"""Finds everything that the recorded voice must be able to say."""

from itertools import product

from fluent.syntax import ast as ftl

from voicemind.audio.phrasing import Spoken
from voicemind.audio.spelling import LETTERS
from voicemind.audio.voices.fragments import fragments
from voicemind.hearing.vocabulary import Vocabulary
from voicemind.language.messages import SLOT, Message, entries
from voicemind.language.pack import SPOKEN_FILES
from voicemind.language.utterance import Number, Words
from voicemind.packs import load

_NUMBERS = (*range(101), 10**3, 10**6)  # Between them, they have every word of any number.
_NEVER_SAID = (
    *("small-numbers", "list-locale", "colour-initials", "braille-", "download-", "part-"),
    *("page-", "button-"),
)


def keys(part: Spoken) -> list[str]:
    return [fragment for fragment in fragments(part, load()) if isinstance(fragment, str)]


def all_keys() -> set[str]:
    pack = load()
    names = (name for file in SPOKEN_FILES for name, _ in entries(pack.read(file)))
    said = (name for name in names if not name.startswith(_NEVER_SAID))
    patterns = (pattern for name in said for pattern in _spoken_patterns(pack.message(name)))
    texts = {text for pattern in patterns for text in wordings(pattern)}
    pieces = {piece for text in texts for piece in text.split(SLOT)[::2]}
    parts: list[Spoken] = [
        *map(Words, {*pieces, *Vocabulary(pack).command_words()}),
        *map(pack.month, range(1, 13)),
        *(Number(value, "") for value in _NUMBERS),
        *(
            part
            for part in pack.listed([1, 2]) + pack.listed([1, 2], "or")
            if isinstance(part, Words)
        ),
    ]
    return {key for part in parts for key in keys(part)} | set(LETTERS.values())


def _spoken_patterns(message: Message) -> list[object]:
    spoken = (each for name, each in message.attributes.items() if name not in ("cue", "printed"))
    return [message.entry.value, *spoken]


def wordings(node: object) -> set[str]:
    """Every text that a message can give, whichever of its variants are chosen."""
    match node:
        case ftl.Pattern(elements=elements):
            return {"".join(texts) for texts in product(*map(wordings, elements))}
        case ftl.Placeable(expression=inner):
            return wordings(inner)
        case ftl.SelectExpression(variants=variants):
            return {text for variant in variants for text in wordings(variant.value)}
        case ftl.MessageReference(id=name):
            return wordings(load().message(name.name).entry.value)
        case ftl.TextElement(value=text) | ftl.StringLiteral(value=text):
            return {text}
    return {""}

"""What the synthetic voices say: codes, the manual's phrases, everyday ones and corrections."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import pocketsphinx

from voicemind.bench.corpus import CORRECTED, EVERYDAY, MANUAL, MOMENTS, NO_GUESS
from voicemind.cli.tables import read_table
from voicemind.core.rules import Rules
from voicemind.dialogue.command_table import COMMANDS, is_taken
from voicemind.dialogue.commands import Command
from voicemind.dialogue.intents import Guess
from voicemind.hearing.meanings import spoken_meaning
from voicemind.hearing.vocabulary import Vocabulary
from voicemind.language.reader.lexicon import HEARD
from voicemind.language.reader.templates import Slot
from voicemind.packs import load
from voicemind.settings import SOURCE_LANGUAGE
from voicemind.translating.sampling import example, manual_ways

_COMMAND_WORDS = Vocabulary(load()).command_words()
_WORDED = [command for command in COMMANDS.values() if command.topic]
# What is said, and the code that may be played. `start` and `new` are a digit off `old`.
_CORRECTIONS = (
    ("{old}, no, {new}", "{new}"),
    ("{old}, no wait, {last}", "{new}"),
    ("{old}, sorry, {new}", "{new}"),
    ("{start}, I mean {new}", "{new}"),
    ("um, {new}", "{new}"),
    ("{new} please", "{new}"),
    ("{start}, no", NO_GUESS),
    ("{start}, wait", NO_GUESS),
    ("{start} please", NO_GUESS),
    ("{old}, no", NO_GUESS),
    ("could it be {old}?", NO_GUESS),
)
_LONGEST_SENTENCE = 42  # In letters.
_SHORT_COMMANDS = ("yes", "no", "no", "stop", "repeat", "hint", "help")


class Phrase(NamedTuple):
    group: str
    moment: str
    text: str
    means: str


def manual_phrases(random: Random, language: str) -> Iterator[Phrase]:
    """One way through each phrase of the command table, at the first moment that takes it."""
    for command in _WORDED:
        moments = (name for name, each in MOMENTS.items() if is_taken(example(command), each))
        if moment := next(moments, None):
            for ways in manual_ways(command, HEARD, language=language):
                text = _one_way(command, ways, random, language)
                yield Phrase(MANUAL, moment, text, text)


def everyday_phrases(tables: Sequence[Path], language: str) -> Iterator[Phrase]:
    """From tables with the columns moment, text and means."""
    for table in tables:
        for _, row in read_table(table, ("moment", "text", "means")):
            # A phrase with no command to compare with cannot be marked right or wrong.
            can_be_marked = row["moment"] in MOMENTS and row["means"] not in ("?", NO_GUESS)
            if can_be_marked and (language != SOURCE_LANGUAGE or _is_sayable(row["text"])):
                yield Phrase(EVERYDAY, row["moment"], row["text"], row["means"])


def corrected_phrases(random: Random) -> Iterator[Phrase]:
    for said, played in _CORRECTIONS * 8:
        start, (old, new) = random.choices(range(8), k=3), random.sample(range(8), 2)
        parts = {"start": start, "old": [*start, old], "new": [*start, new], "last": [new]}
        text = said.format(**{name: _in_words(digits) for name, digits in parts.items()})
        yield Phrase(CORRECTED, "playing", text, played.format(new="".join(map(str, parts["new"]))))


def code_phrases(random: Random, count: int, language: str) -> Iterator[Phrase]:
    """Codes in digits, and what the real speakers never say: colours, and pieces of a code."""
    words, kinds = Vocabulary(load(language)), ("codes", "codes", "codes", "colours", "pieces")
    digits = (*words.spelled(range(8)), *words.listed("digits"))
    for group in random.choices(kinds, k=count):
        moment, symbols = (group, words.colours[:6]) if group in MOMENTS else ("playing", digits)
        said = random.choices(symbols, k=random.randint(1, 2) if group == "pieces" else 4)
        text = random.choice((" ", ", ")).join(said)
        meaning = spoken_meaning(text, replace(MOMENTS[moment], language=language))
        if isinstance(meaning, Guess):
            yield Phrase(group, moment, text, meaning.code)


def any_text(random: Random, language: str, sentences: Sequence[str] = ()) -> str:
    """Codes with the words that are said around them, commands, and some of these sentences."""
    words = Vocabulary(load(language))
    code = _code(random, words)

    def one_of(name: str) -> str:
        return random.choice(words.listed(name))

    def said(command: Command) -> str:
        ways = manual_ways(command, HEARD, language=language)
        return _one_way(command, random.choice(ways), random, language) if ways else code

    sentence = random.choice(sentences or [code])
    texts = (
        code,
        " ".join(random.choices(words.colours, k=4)),
        f"{one_of('openers')}, {code}",
        f"{code}, {one_of(random.choice(('closings', 'breaks')))}",
        f"{code}, {one_of('breaks')}, {_code(random, words)}",
        said(COMMANDS[random.choice(_SHORT_COMMANDS)]),
        said(random.choice(_WORDED)),
        re.sub("[0-9]", lambda digit: f" {words.digits[int(digit[0])]} ", sentence),
    )
    return " ".join(random.choices(texts, (33, 3, 3, 4, 2, 8, 25, 22))[0].split())


def sentences_in(tables: Sequence[Path], language: str) -> list[str]:
    """The short ones in the column `text`."""
    texts = (row["text"] for table in tables for _, row in read_table(table, ("text",)))
    short = (text for text in texts if re.search(r"\w", text) and len(text) <= _LONGEST_SENTENCE)
    return [text for text in short if language != SOURCE_LANGUAGE or _is_sayable(text)]


def _one_way(
    command: Command,
    ways: list[tuple[str | Slot, ...]],
    random: Random,
    language: str = SOURCE_LANGUAGE,
) -> str:
    spoken = Vocabulary(load(language), Rules())

    def words(part: str | Slot) -> str:
        if isinstance(part, str):
            return part
        if part.kind == "code":
            return " ".join(spoken.spelled(random.choices(range(8), k=4)))
        return random.choice(spoken.forms(part, command)[:8])

    return " ".join(map(words, random.choice(ways)))


def _code(random: Random, words: Vocabulary) -> str:
    digits = (*words.digits, *words.listed("digits"))
    if random.random() < 0.22:
        return " ".join(_group(random, words) for _ in range(random.randint(1, 3)))
    said = [random.choice(digits)]
    for _ in range(random.choice((0, 1, 2, 2, 3, 3, 3, 3, 3, 4, 5))):
        repeats = random.random() < 0.15  # Whisper folds these, so they need more practice.
        said.append(said[-1] if repeats else random.choice(digits))
    return random.choice((" ", " ", ", ")).join(said)


def _group(random: Random, words: Vocabulary) -> str:
    unit = random.randint(1, 9)
    groups = words.spelled((random.randint(10, 99), unit, unit * random.choice((100, 1000))))
    multiple = f"{random.choice(words.listed('multiples'))} {random.choice(words.digits)}"
    return random.choices((*groups, multiple), (16, 2, 1, 2))[0]


def _is_sayable(text: str) -> bool:
    """Not so for a line with a typing slip in it."""
    words = set(re.findall(r"[a-z]+(?:'[a-z]+)?", text.lower()))
    return words <= _dictionary() and any(map(str.isalnum, text))


@cache
def _dictionary() -> set[str]:
    path = Path(pocketsphinx.get_model_path("en-us/cmudict-en-us.dict"))
    words = {line.split()[0] for line in path.read_text(encoding="utf-8").splitlines()}
    return words | _COMMAND_WORDS


def _in_words(digits: Sequence[int]) -> str:
    return " ".join(Vocabulary(load()).spelled(digits))

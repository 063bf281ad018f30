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
_SMALL_NUMBERS, _TENS = map(Vocabulary(load()).spelled, (range(20), range(20, 100, 10)))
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
_OPENINGS = ("um,", "okay", "try", "my guess is", "could it be", "no,", "no wait,", "double")
_CLOSINGS = ("please", ", no", ", wait", ", sorry", "thanks", "thank you")
_WORDS = ("yes", "no", "no no", "yeah", "okay", "wait", "stop", "sorry", "go on", "red blue green")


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


def any_text(random: Random) -> str:
    """Mostly codes, with the words that are said around and beside them."""
    code, command = _code(random), random.choice(_WORDED)
    texts = (
        code,
        f"{random.choice(_OPENINGS)} {code}",
        f"{code} {random.choice(_CLOSINGS)}",
        f"{code}, {random.choice(('no', 'no wait', 'sorry', 'I mean'))}, {_code(random)}",
        random.choice(_WORDS),
        _one_way(command, random.choice(manual_ways(command, HEARD)), random),
        " ".join(random.choices(sorted(_COMMAND_WORDS), k=random.randint(1, 4))),
    )
    return random.choices(texts, (48, 6, 7, 3, 6, 22, 8))[0].replace(" ,", ",")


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


def _code(random: Random) -> str:
    if random.random() < 0.25:
        return " ".join(_group(random) for _ in range(random.randint(1, 3)))
    words = [random.choice((*_SMALL_NUMBERS[:10], "oh"))]
    for _ in range(random.choice((0, 1, 2, 2, 3, 3, 3, 3, 4, 5, 6))):
        repeats = random.random() < 0.15  # Whisper folds these, so they need more practice.
        words.append(words[-1] if repeats else random.choice((*_SMALL_NUMBERS[:10], "oh")))
    return random.choice((" ", " ", ", ")).join(words)


def _group(random: Random) -> str:
    ten, unit = random.choice(_TENS), random.choice(_SMALL_NUMBERS[1:10])
    large = f"{unit} {random.choice(('hundred', 'thousand'))}"
    groups = (f"{ten} {unit}", ten, random.choice(_SMALL_NUMBERS[10:20]), unit, large)
    return random.choices(groups, (8, 3, 6, 2, 1))[0]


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
    return " ".join(_SMALL_NUMBERS[digit] for digit in digits)

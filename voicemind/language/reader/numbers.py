"""Reads digits and numbers from words: "twelve thirty four", "double oh 7", "red red blue pink"."""

import re
from collections.abc import Iterator

from voicemind.core.rules import LENGTHS, Notation, Rules
from voicemind.dialogue.intents import Unusable
from voicemind.language.reader.lexicon import Lexicon
from voicemind.language.reader.line import Words

_LONGEST_NUMBER = 4  # Words, below a hundred.


def read_digits(words: Words, rules: Rules, wanted: int, lexicon: Lexicon) -> str | Unusable:
    """The digits that these words spell, whatever their count.

    "Forty five" is 4 5, or else 4 0 5. The second reading is taken only where it alone gives the
    `wanted` length.
    """
    if all(word.isdecimal() for word in words):
        return "".join(words) or Unusable.UNKNOWN
    if rules.notation is Notation.COLOURS:
        words = _colours_as_numerals(words, lexicon)
        unclear = lexicon.words["unclear_initials"]
        if all(word in unclear or word.isdecimal() for word in words) and set(words) & {*unclear}:
            return Unusable.PURPLE_OR_PINK
    groups = list(_groups(words, lexicon))
    if not groups or () in groups:
        return Unusable.UNKNOWN
    short, long = ("".join(group[end] for group in groups) for end in (0, -1))
    if len(short) < wanted < len(long):
        return Unusable.AMBIGUOUS
    return long if len(long) == wanted else short


def read_digit(word: str, rules: Rules, lexicon: Lexicon) -> str:
    """Empty, unless the word is just one."""
    digits = read_digits((word,), rules, 1, lexicon)
    return digits if isinstance(digits, str) and len(digits) == 1 else ""


def read_plural(word: str, rules: Rules, lexicon: Lexicon) -> str:
    """The digit in "fives" or "reds"."""
    if word in lexicon.singulars:
        return read_digit(lexicon.singulars[word], rules, lexicon)
    endings = (ending for ending in lexicon.words["plural_endings"] if word.endswith(ending))
    digits = (read_digit(word.removesuffix(ending), rules, lexicon) for ending in endings)
    return next(filter(None, digits), "")


def read_number(words: Words, lexicon: Lexicon) -> int | None:
    """One whole number: "12", "twelve", "three hundred and fifty" or "two fifty"."""
    groups = list(_groups(words, lexicon))
    if not 1 <= len(groups) <= 2 or () in groups or lexicon.tables["multiples"].keys() & words:
        return None
    digits = [group[0] for group in groups]
    in_hundreds = [len(group) for group in digits] == [1, 2] and not words[0].isdecimal()
    if (len(digits) == 1 and len(digits[0]) <= 4) or in_hundreds:
        return int("".join(digits))
    return None


def _colours_as_numerals(words: Words, lexicon: Lexicon) -> Words:
    """Initials may be typed with no spaces. A number before a colour counts it: "two red"."""
    colours, initials = lexicon.tables["colours"], lexicon.words["initials"]
    initial = re.compile("|".join((*initials, *lexicon.words["unclear_initials"])))
    split = ((word, [] if word in colours else initial.findall(word)) for word in words)
    apart = (
        part for word, found in split for part in (found if "".join(found) == word else [word])
    )
    numerals: list[str] = []
    count = None
    for word in apart:
        colour = colours.get(word) or (initials.index(word) + 1 if word in initials else None)
        if colour and count and count in LENGTHS:
            numerals[-1:] = [str(colour)] * count
        else:
            numerals.append(str(colour or word))
        count = None if colour else _value((word,), lexicon)
    return tuple(numerals)


def _groups(words: Words, lexicon: Lexicon) -> Iterator[tuple[str, ...]]:
    """Each group of words as the digits it may stand for, shortest first. None is a failure."""
    at, multiples = 0, lexicon.tables["multiples"]
    words = tuple(piece for word in words for piece in _pieces(word, lexicon))
    while at < len(words):
        word, following = words[at], words[at + 1 : at + 2]
        if large := _large_number(words, at, lexicon):
            yield (str(large[0]),)
            at = large[1]
        elif word in multiples and (digits := _numeral(following, lexicon)):
            yield (digits[0] * multiples[word] + digits[1:],)  # "Double 357" is 3357.
            at += 2
        elif word.isdecimal():
            yield (word,)
            at += 1
        elif small := _below_hundred(words, at, lexicon):
            value, end = small
            may_be_two = end == at + 2 and value > 10  # "Treinta y dos" is surely one number.
            yield (str(value), f"{value // 10}0{value % 10}") if may_be_two else (str(value),)
            at = end
        elif word in lexicon.words["and"] and 0 < at < len(words) - 1:
            at += 1
        else:
            yield ()
            return


def _pieces(word: str, lexicon: Lexicon) -> Words:
    """A large number that is written as one word, such as "zweitausendvier", taken apart."""
    if word in lexicon.hundreds or not any(scale in word for scale in lexicon.scales):
        return (word,)
    joins = "|".join(map(re.escape, lexicon.words["and"]))
    scales = "|".join(map(re.escape, lexicon.scales))
    pieces = tuple(filter(None, re.split(f"({scales})(?:{joins})?", word)))
    are_numbers = all(each in lexicon.scales or (each,) in lexicon.numbers for each in pieces)
    return pieces if are_numbers else (word,)


def _numeral(words: Words, lexicon: Lexicon) -> str:
    """A numeral as it stands, or a word for one digit."""
    value = lexicon.numbers.get(words, 10)
    return str(value) if value < 10 else "".join(filter(str.isdecimal, words))


def _value(words: Words, lexicon: Lexicon) -> int | None:
    is_numeral = len(words) == 1 and words[0].isdecimal() and len(words[0]) < 3
    return int(words[0]) if is_numeral else lexicon.numbers.get(words)


def _below_hundred(words: Words, at: int, lexicon: Lexicon) -> tuple[int, int] | None:
    """A number and where it ends."""
    for end in range(min(at + _LONGEST_NUMBER, len(words)), at, -1):
        if (value := _value(words[at:end], lexicon)) is not None:
            return value, end
    return None


def _large_number(words: Words, at: int, lexicon: Lexicon) -> tuple[int, int] | None:
    """A number with "thousand" or "hundred" in it, and where it ends."""
    total = 0
    for scale in (1000, 100):
        joined = bool(total) and at < len(words) and words[at] in lexicon.words["and"]
        if found := _multiple_of(scale, words, at + joined, lexicon):
            total, at = total + found[0], found[1]
    if not total:
        return None
    joined = at < len(words) and words[at] in lexicon.words["and"]
    rest = _below_hundred(words, at + joined, lexicon)
    return (total + rest[0], rest[1]) if rest and rest[0] else (total, at)


def _multiple_of(scale: int, words: Words, at: int, lexicon: Lexicon) -> tuple[int, int] | None:
    """So many thousands or hundreds, and where they end."""
    if at >= len(words):
        return None
    if scale == 100 and words[at] in lexicon.hundreds:
        return lexicon.hundreds[words[at]], at + 1
    if lexicon.scales.get(words[at]) == scale and len(lexicon.spell(scale)) == 1:
        return scale, at + 1  # "Mil" needs no "one" before it.
    is_article = words[at] in lexicon.words["articles"]
    count, end = (1, at + 1) if is_article else _below_hundred(words, at, lexicon) or (0, at)
    is_named = end < len(words) and lexicon.scales.get(words[end]) == scale
    return (count * scale, end + 1) if count and is_named else None

"""The grammar of a line that gives a code: lead-ins, counted digits and corrections.

A whole line must fit it, so what it reads can be played without a question.
"""

from collections.abc import Iterator
from typing import NamedTuple

from voicemind.core.rules import Rules
from voicemind.dialogue.intents import Unusable
from voicemind.language.reader.lexicon import Lexicon
from voicemind.language.reader.line import Words
from voicemind.language.reader.numbers import read_digit, read_digits, read_number, read_plural
from voicemind.language.reader.templates import Phrases, reach, stops

_FEWEST_AFTER_A_LEAD_IN = 3  # "I think seven" is the start of a note as likely as of a code.


class GivenCode(NamedTuple):
    digits: str  # With none, the code was taken back.
    certain: bool = True  # If not, a correction or a count could be read in more than one way.


def read_code(words: Words, rules: Rules, wanted: int, lexicon: Lexicon) -> GivenCode | Unusable:
    """`wanted` is how many digits the code still needs."""
    given = _read(words, rules, wanted, lexicon, "corrections")
    first = next(parts_of(words, lexicon.phrases("denials")))
    if given is not Unusable.UNKNOWN or first == words:
        return given
    # Where "no" is also "not", "1234 no 1235" may correct a code or deny the second one.
    if not isinstance(_read(first, rules, 1, lexicon, "corrections"), GivenCode):
        return given
    given = _read(words, rules, wanted, lexicon, "denials")
    return (
        given if isinstance(given, Unusable) else GivenCode(given.digits, certain=not given.digits)
    )


def _read(
    words: Words, rules: Rules, wanted: int, lexicon: Lexicon, marks: str
) -> GivenCode | Unusable:
    """`marks` names the phrases that come between a code and its correction."""
    if not any(_may_be_digits(word, rules, lexicon) for word in words):
        return Unusable.UNKNOWN
    # After one of these, even a single digit is surely the code's.
    bare = _after(
        words, rules, lexicon, lexicon.phrases("short_openers"), lexicon.phrases("carriers")
    )
    if (digits := read_digits(bare, rules, wanted, lexicon)) is not Unusable.UNKNOWN:
        return GivenCode(digits) if isinstance(digits, str) else digits
    before = lexicon.phrases("openers"), lexicon.phrases("before_a_code")
    after = lexicon.phrases("endings"), lexicon.phrases("after_a_code")
    codes, certain, fewest = [], True, min(wanted, _FEWEST_AFTER_A_LEAD_IN)
    for part in parts_of(_after(words, rules, lexicon, *before), lexicon.phrases(marks)):
        part = _after(part, rules, lexicon, *before)
        part = part[: stops(part, *after)[-1]]
        counted = _read_counted(part, rules, wanted, lexicon) if part else GivenCode("")
        if isinstance(counted, Unusable):
            return counted
        code, certain = counted.digits, certain and counted.certain
        if not set(lexicon.words["times_first"]).isdisjoint(part):
            fewest = 1  # "Twice five" starts a code, just as "double five" does.
        # The "oh" of "oh no" is not a digit, where the code is whole without it.
        exclaims = len(code) == rules.length + 1 and part[-1] in lexicon.words["exclamations"]
        codes.append(code[:-1] if exclaims and part != words[-len(part) :] else code)
    given = [code for code in codes if code]
    if max(map(len, codes)) < fewest and len(given) < 2:
        taken_back = given and not codes[-1] and len(given[0]) > 1
        return GivenCode("") if taken_back else Unusable.UNKNOWN
    if not codes[-1]:
        return GivenCode("")
    result = GivenCode(given[0])
    for code in given[1:]:
        result = _corrected(result, code, rules.length)
    return GivenCode(result.digits, certain and result.certain)


def parts_of(words: Words, marks: Phrases) -> Iterator[Words]:
    """The stretches between words such as "no, wait". The last is empty if nothing follows."""
    start = at = 0
    while at < len(words):
        end = reach(words, at, marks)[-1]
        if end > at:
            yield words[start:at]
            start = end
        at = max(end, at + 1)
    yield words[start:]


def _after(words: Words, rules: Rules, lexicon: Lexicon, *lead_ins: Phrases) -> Words:
    """What follows them. The "oh" or the "one" that ends them is a digit, if the code has room."""
    start = reach(words, 0, *lead_ins)[-1]
    digits = read_digits(words[start : start + rules.length], rules, rules.length, lexicon)
    has_room = not isinstance(digits, str) or len(digits) < rules.length
    while start and has_room and words[start - 1] in lexicon.words["exclamations"]:
        start -= 1
    # "Next one two three four" is a whole code, but "next one 234" is too short.
    if start and has_room and not "".join(words[start : start + 1]).isdecimal():
        last = words[start - 1]
        start -= last not in lexicon.words["sound_alikes"] and bool(
            read_digit(last, rules, lexicon)
        )
    return words[start:]


def _read_counted(
    words: Words, rules: Rules, wanted: int, lexicon: Lexicon
) -> GivenCode | Unusable:
    """A code that may have counts in it: "all fives", "three ones and a two", "six twice"."""
    if (plain := read_digits(words, rules, wanted, lexicon)) is not Unusable.UNKNOWN:
        return GivenCode(plain) if isinstance(plain, str) else plain
    bare = _without_joins(words, lexicon)
    # In "one, three times, five", either digit may be the one that is counted.
    readings = [
        _written_out(each, rules, wanted, lexicon) for each in (_counts_last(bare, lexicon), bare)
    ]
    codes = [each for each in dict.fromkeys(readings) if isinstance(each, str)]
    codes = [code for code in codes if len(code) == wanted] or codes
    if not codes:
        return next(each for each in readings if isinstance(each, Unusable))
    return GivenCode(codes[0], certain=len(codes) == 1)


def _counts_last(words: list[str], lexicon: Lexicon) -> list[str]:
    """ "Three times five" as "five three times", in a language that has both orders."""
    moved: list[str] = []
    rest = iter(words)
    for word in rest:
        moved.append(word)
        if word in lexicon.words["times_first"] and (digit := next(rest, "")):
            moved.insert(-1 if lexicon.tables["times"].get(word) else -2, digit)
    return moved


def _written_out(words: list[str], rules: Rules, wanted: int, lexicon: Lexicon) -> str | Unusable:
    """The digits, with each as often as its count says."""
    counts = lexicon.tables["counts"]
    spelled: list[str] = []
    for word in words:
        fills = spelled[-1:] and counts.get(spelled[-1]) == 0
        if digit := read_plural(word, rules, lexicon) or (
            fills and read_digit(word, rules, lexicon)
        ):
            count = _take_count(spelled, rules, lexicon)
        elif word in lexicon.tables["times"]:
            count = lexicon.tables["times"][word] or _take_count(spelled, rules, lexicon)
            digit = read_digit(spelled.pop(), rules, lexicon) if spelled else ""
        else:
            spelled.append(word)
            continue
        if not (digit and count):
            return Unusable.UNKNOWN
        spelled.append(digit * count)  # As one numeral, so that no later count can take it.
    return read_digits(tuple(spelled), rules, wanted, lexicon)


def _without_joins(words: Words, lexicon: Lexicon) -> list[str]:
    """A numeral's plural comes as two words. A single letter between numerals is a slip."""
    kept: list[str] = []
    for word, following in zip(words, (*words[1:], ""), strict=True):
        after_numeral = kept and kept[-1].isdecimal()
        is_slip = after_numeral and len(word) == 1 and following.isdecimal()
        if after_numeral and word in lexicon.words["plural_endings"]:
            kept[-1] += word
        elif word not in lexicon.words["joins"] or not following or is_slip:
            kept.append(word)
    return kept


def _take_count(spelled: list[str], rules: Rules, lexicon: Lexicon) -> int:
    """Remove the count that these words end with, and return it. With none, zero."""
    word, counts = spelled.pop() if spelled else "", lexicon.tables["counts"]
    count = (counts[word] or rules.length) if word in counts else read_number((word,), lexicon) or 0
    return count if count <= rules.length else 0


def _corrected(earlier: GivenCode, later: str, length: int) -> GivenCode:
    before = earlier.digits
    if len(later) >= length:
        return GivenCode(later)
    if len(later) == 1:
        return GivenCode(before[:-1] + later, earlier.certain)
    if len(before) + len(later) <= length:
        return GivenCode(later, certain=False)
    # These digits may replace the end, or be a new start that was itself broken off.
    return GivenCode(before[: length - len(later)] + later, certain=False)


def _may_be_digits(word: str, rules: Rules, lexicon: Lexicon) -> bool:
    is_digits = read_digits((word,), rules, 1, lexicon) is not Unusable.UNKNOWN
    return is_digits or word in lexicon.scales or bool(read_plural(word, rules, lexicon))

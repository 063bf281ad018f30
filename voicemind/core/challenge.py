"""A game as a number that friends can share. Other releases read it, so nothing may change.

The number is a digit for the rules, the secret in disguise, and a check digit. After a first digit
of zero, six more spell out rules that have no digit of their own.
"""

import re
from contextlib import suppress
from enum import Enum, auto

from voicemind.core.game import Game
from voicemind.core.rules import Notation, Rules, RulesError

USUAL_LENGTH = 6

# Written out, so that a change to a preset cannot change what an old number means.
_RULES_BY_DIGIT = {
    "1": Rules(4, 8, 10, True, 0),
    "2": Rules(3, 6, 10, False, 0),
    "3": Rules(5, 8, 10, True, 0),
    "4": Rules(8, 10, 10, True, 0),
    "5": Rules(4, 6, 10, True, 1),
    "6": Rules(4, 7, 10, True, 1, Notation.COLOURS),
    "7": Rules(4, 9, 10, False, 0),
    "8": Rules(4, 10, 10, False, 0),
    "9": Rules(3, 10, 8, True, 0, Notation.NUMBER),
}
_NOTATIONS = (Notation.DIGITS, Notation.COLOURS, Notation.NUMBER)
_OTHER_RULES, _OTHER_RULES_WIDTH = "0", 7
_NARROWEST_SECRET = 4
_FACTOR, _OFFSET = 73_939_133, 27_182_818  # The factor is prime to ten, so it can be undone.
# Damm's table, which notices any one wrong digit, and any two neighbours that change places.
_DAMM = (
    *("0317598642", "7092154863", "4206871359", "1750983426", "6123045978"),
    *("3674209581", "5869720134", "8945362017", "9438617205", "2581436790"),
)
_RUN_OF_DIGITS = re.compile(r"(?<!\w)\d(?:[\s,\-\u2010-\u2015]*\d|\.\d)*+(?!\w)")
FEWEST_AMONG_WORDS = 4  # A shorter run of digits in a sentence is a date, or a count of guesses.


class NumberFlaw(Enum):
    """Why some digits are not a challenge number."""

    NOT_DIGITS = auto()
    TOO_SHORT = auto()
    TOO_LONG = auto()
    WRONG_DIGIT = auto()


def challenge_number(rules: Rules, secret: str) -> str:
    width = _secret_width(rules)
    disguised = (rules.index_of(secret) * _FACTOR + _OFFSET) % 10**width
    number = f"{rules_digits(rules)}{disguised:0{width}}"
    return number + _check_digit(number)


def challenged_game(number: str) -> Game | None:
    """The game that these digits stand for. None if they have a mistake in them."""
    rules = _rules_of(number)
    if rules is None or len(number) != _length(rules) or _check_digit(number) != "0":
        return None
    modulus = 10 ** _secret_width(rules)
    index = (int(number[:-1]) - _OFFSET) * pow(_FACTOR, -1, modulus) % modulus
    if index >= rules.code_count or challenge_number(rules, rules.code_at(index)) != number:
        return None
    return Game(rules, rules.code_at(index))


def number_in(text: str) -> str:
    """The digits of a number that is written alone, or in a sentence. Empty if there are none."""
    among_words = any(map(str.isalpha, text))
    runs = [
        "".join(str(int(each)) for each in run if each.isdecimal())
        for run in (_RUN_OF_DIGITS.findall(text) if among_words else [text])
    ]
    likely = [run for run in runs if len(run) >= FEWEST_AMONG_WORDS or not among_words]
    return max(likely, key=lambda run: (challenged_game(run) is not None, len(run)), default="")


def number_flaw(number: str) -> NumberFlaw | None:
    if not number:
        return NumberFlaw.NOT_DIGITS
    if digits_missing(number):
        return NumberFlaw.TOO_SHORT
    if (rules := _rules_of(number)) and len(number) > _length(rules):
        return NumberFlaw.TOO_LONG
    return None if challenged_game(number) else NumberFlaw.WRONG_DIGIT


def digits_missing(start: str) -> bool:
    """Whether a number that starts this way must go on."""
    if start[:1] in ("", _OTHER_RULES) and len(start) < _OTHER_RULES_WIDTH:
        return True
    rules = _rules_of(start)
    return rules is not None and len(start) < _length(rules)


def ended_with_check(digits: str, check: str) -> str:
    """Other kinds of number use the same table, each with a final `check` of its own."""
    return digits + str(_DAMM[int(_check_digit(digits))].index(check))


def passes_check(digits: str, check: str) -> bool:
    return digits.isdecimal() and _check_digit(digits) == check


def _length(rules: Rules) -> int:
    return len(rules_digits(rules)) + _secret_width(rules) + 1


def _secret_width(rules: Rules) -> int:
    return max(_NARROWEST_SECRET, len(str(rules.code_count - 1)))


def rules_digits(rules: Rules) -> str:
    if digit := next((digit for digit, known in _RULES_BY_DIGIT.items() if known == rules), None):
        return digit
    manner = 2 * _NOTATIONS.index(rules.notation) + rules.repeats
    sizes = f"{rules.length}{rules.symbols - 1}{rules.attempts:02}"
    return f"{_OTHER_RULES}{sizes}{rules.lowest}{manner}"


def _rules_of(number: str) -> Rules | None:
    if not number.startswith(_OTHER_RULES):
        return _RULES_BY_DIGIT.get(number[:1])
    with suppress(IndexError, RulesError):
        length, highest, tens, units, lowest, manner = (
            int(number[at]) for at in range(1, _OTHER_RULES_WIDTH)
        )
        notation, repeats = _NOTATIONS[manner // 2], bool(manner % 2)
        return Rules(length, highest + 1, 10 * tens + units, repeats, lowest, notation)
    return None


def _check_digit(digits: str) -> str:
    check = "0"
    for digit in digits:
        check = _DAMM[int(check)][int(digit)]
    return check

"""Small boards and games for property tests, and the brute force that they are held against."""

from functools import cache

from hypothesis import strategies as st

from voicemind.core.claims import Contains, Placed
from voicemind.core.rules import Notation, Rules, RulesError
from voicemind.core.scoring import Feedback, Row, score


def _every_board():
    for length in range(1, 9):
        for symbols in range(1, 11):
            for repeats in (True, False):
                for lowest, notation in [
                    (0, Notation.DIGITS),
                    (0, Notation.NUMBER),
                    (1, Notation.NUMBER),
                    (10 - symbols, Notation.DIGITS),
                ]:
                    try:
                        yield Rules(length, symbols, 99, repeats, lowest, notation)
                    except RulesError:
                        continue


BOARDS = list(dict.fromkeys(_every_board()))
small_boards = st.sampled_from([rules for rules in BOARDS if rules.code_count <= 750])


@cache
def legal_codes(rules):
    return [rules.code_at(index) for index in range(rules.code_count)]


def fitting(rules, rows):
    return [code for code in legal_codes(rules) if all(row.allows(code) for row in rows)]


def every_claim(rules):
    return [
        claim
        for digit in rules.digits
        for present in (True, False)
        for claim in (
            Contains(digit, present),
            *(Placed(place, digit, present) for place in range(1, rules.length + 1)),
        )
    ]


def no_openings(rules):
    return None


def rows_for(secret, guesses):
    return [Row(guess, score(secret, guess)) for guess in guesses]


def cited(rows, numbers):
    return [rows[number - 1] for number in numbers]


@st.composite
def games(draw, boards=small_boards, honest=True):
    """Rules and rows. Unless `honest`, a score may be any pair of small numbers."""
    rules, rng = draw(boards), draw(st.randoms(use_true_random=True))
    guesses = [rules.draw(rng.randrange) for _ in range(draw(st.integers(0, 5)))]
    rows = rows_for(rules.draw(rng.randrange), guesses)
    if not honest and rows and draw(st.booleans()):
        wrong = rng.randrange(len(rows))
        lie = Feedback(rng.randint(0, rules.length), rng.randint(0, rules.length // 2))
        rows[wrong] = Row(guesses[wrong], lie)
    return rules, rows

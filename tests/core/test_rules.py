import itertools

import pytest

from voicemind import Game, Rules
from voicemind.core.rules import PRESETS, Flaw, Notation

SMALL = [
    Rules(3, 4),
    Rules(3, 4, repeats=False),
    Rules(1, 1),
    Rules(2, 6, lowest=1),
    Rules(3, 5, repeats=False, notation=Notation.NUMBER),
    PRESETS["number"],
]


@pytest.mark.parametrize("rules", SMALL)
def test_every_legal_code_has_one_index_so_draws_are_uniform(rules):
    every = map("".join, itertools.product("0123456789", repeat=rules.length))
    legal = [code for code in every if rules.flaw(code) is None]
    assert [rules.draw(lambda _, i=i: i) for i in range(rules.code_count)] == legal


@pytest.mark.parametrize(
    ("preset", "code", "flaw"),
    [
        ("standard", "0012", None),
        ("standard", "123", Flaw.LENGTH),
        ("standard", "1238", Flaw.RANGE),
        ("pegs", "0123", Flaw.RANGE),
        ("bulls", "1231", Flaw.REPEAT),
        ("number", "012", Flaw.LEADING_ZERO),
    ],
)
def test_flaws(preset, code, flaw):
    assert PRESETS[preset].flaw(code) is flaw


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"length": 0}, "length"),
        ({"length": 9}, "length"),
        ({"symbols": 11}, "symbols"),
        ({"symbols": 10, "lowest": 1}, "symbols"),
        ({"attempts": 100}, "attempts"),
        ({"length": 5, "symbols": 4, "repeats": False}, "no repeats"),
        ({"symbols": 1, "notation": Notation.NUMBER}, "zero"),
        ({"symbols": 8, "lowest": 1, "notation": Notation.COLOURS}, "colours"),
    ],
)
def test_impossible_rules_name_the_cause(changes, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(**changes)


def test_a_game_is_a_value_that_ends_on_a_win_or_the_last_attempt():
    start = Game(Rules(attempts=2), "1234")
    second = start.play("1122")
    assert (start.attempts_left, second.attempts_left, second.over) == (2, 1, False)
    assert second.rows == (("1122", (1, 1)),)
    assert second.play("1234").won
    assert second.play("0000").over
    assert not second.play("0000").won


@pytest.mark.parametrize("guesses", [("1234", "0000"), ("0000", "0000", "0000")])
def test_a_finished_game_takes_no_guess(guesses):
    with pytest.raises(ValueError, match="over"):
        Game(Rules(attempts=2), "1234", guesses)


def test_a_game_does_not_print_its_secret():
    assert "7654" not in repr(Game(Rules(), "7654"))

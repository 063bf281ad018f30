"""Other people's copies work these out too. The literal values here must never change."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from voicemind.core.challenge import challenge_number, challenged_game, digits_missing, number_in
from voicemind.core.daily import Date, daily_code
from voicemind.core.game import Game
from voicemind.core.rules import PRESETS, Notation, Rules, RulesError

NUMBERS = {
    "193639": (PRESETS["standard"], "2525"),
    "281380": (PRESETS["easy"], "201"),
    "3934446": (PRESETS["hard"], "25252"),
    "4692031075": (PRESETS["expert"], "33333333"),
    "582748": (PRESETS["pegs"], "3111"),
    "692189": (PRESETS["colours"], "3333"),
    "788827": (PRESETS["unique"], "3012"),
    "862583": (PRESETS["bulls"], "3401"),
    "927180": (PRESETS["number"], "400"),
    "0641201983603": (Rules(6, 5, 12), "012344"),
}


@pytest.mark.parametrize(
    ("date", "code"),
    [
        (Date(2026, 12, 26), "6327"),
        (Date(2027, 1, 1), "0176"),
        (Date(2028, 2, 29), "7076"),
        (Date(2050, 7, 4), "1054"),
    ],
)
def test_the_daily_code(date, code):
    assert daily_code(date) == code


@pytest.mark.parametrize("number", NUMBERS)
def test_a_challenge_number(number):
    assert challenge_number(*NUMBERS[number]) == number
    assert challenged_game(number) == Game(*NUMBERS[number])
    assert all(digits_missing(number[:end]) for end in range(len(number)))
    assert not digits_missing(number)


@pytest.mark.parametrize("number", NUMBERS)
def test_any_one_slip_is_noticed(number):
    places = range(len(number))
    slips = {number[:at] + digit + number[at + 1 :] for at in places for digit in "0123456789"}
    slips |= {number[:at] + number[at : at + 2][::-1] + number[at + 2 :] for at in places}
    slips |= {number[:-1], number + "0"}
    assert [slip for slip in slips if challenged_game(slip)] == [number]


@given(
    st.tuples(
        *(st.integers(1, 8), st.integers(1, 10), st.integers(1, 99), st.booleans()),
        *(st.integers(0, 2), st.sampled_from(Notation)),
    ),
    st.integers(0, 10**8),
)
def test_any_game_has_a_number(fields, index):
    try:
        rules = Rules(*fields)
    except RulesError:
        assume(False)
    secret = rules.code_at(index % rules.code_count)
    assert challenged_game(challenge_number(rules, secret)) == Game(rules, secret)


@given(st.text("0123456789", max_size=17))
def test_digits_are_a_game_only_if_they_are_its_number(digits):
    game = challenged_game(digits)
    assert game is None or challenge_number(game.rules, game.secret) == digits


@pytest.mark.parametrize(
    ("text", "number"),
    [
        (" 193-639. ", "193639"),
        ("۱۹۳ ۶۳۹", "193639"),
        ("On 2027-01-02 it took me 21 guesses to crack challenge 1 9 3, 6 3 9. 10:32", "193639"),
        ("I found the daily code for January 12 in five guesses.", ""),
        ("19363nine", ""),
    ],
)
def test_the_number_is_found_in_any_text(text, number):
    assert number_in(text) == number

"""Pegs, keys and spoken words all edit the one draft."""

import pytest

from tests.support.sitting import Sitting
from voicemind.dialogue.intents import Do
from voicemind.frontends.view import View
from voicemind.packs import load


def pegs(game):
    return View.of(game.state, False, load()).draft


def test_an_edit_withdraws_the_question_about_the_old_draft():
    game = Sitting("7777")
    game.type("1234", "reuse row one")
    assert game.click(Do("set_peg", digit="5", position=4)) == "Never mind my question."
    assert (game.say("yes"), len(game.game.rows)) == ("", 1)
    assert game.say("send").startswith("1 2 3 5.")


def test_spoken_words_work_on_the_pegs_on_show():
    game = Sitting("7777")
    assert game.click(Do("set_peg", digit="1"), Do("set_peg", digit="3", position=3)) == ""
    assert game.say("read it back") == "Draft: 1, blank, 3."
    assert game.say("swap one and four") == "Draft: blank, blank, 3, 1. It needs two more."
    assert game.say("five six") == "Did you say 5 6 3 1?"
    assert (game.say("clear"), pegs(game)) == ("I cleared 5 6 3 1.", "")


def test_pegs_wait_however_long_the_player_thinks():
    game = Sitting()
    game.say("one")
    game.click(Do("set_peg", digit="2"))
    game.wait(60)
    assert pegs(game) == "12"


def test_a_peg_turns_through_the_digits_from_either_end():
    game = Sitting.ranked("pegs")
    game.click(
        Do("turn_peg", position=1, step=1),
        Do("turn_peg", position=2, step=-1),
        Do("turn_peg", position=2, step=1),
        Do("turn_peg", position=4, step=-1),
        Do("turn_peg", position=4, step=-1),
    )
    assert pegs(game) == "11_5"


@pytest.mark.parametrize("intent", [Do("send"), Do("could_it_be")], ids=str)
def test_a_draft_that_is_not_whole_or_not_legal_costs_nothing(intent):
    game = Sitting("012", "easy")
    assert (
        game.click(Do("set_peg", digit="1"), Do("set_peg", digit="1"), intent)
        == "Draft: 1 1. It needs one more."
    )
    assert (
        game.click(Do("set_peg", digit="2"), intent)
        == "1 is repeated, and this game has no repeats."
    )
    assert (game.game.rows, pegs(game)) == ((), "112")


def test_an_empty_line_never_sends_the_pegs():
    game = Sitting()
    game.click(*(Do("set_peg", digit=digit) for digit in "7777"))
    assert (game.type(""), game.game.rows) == ("Your guess?", ())


def test_a_secret_s_pegs_are_masked_and_cannot_be_turned():
    game = Sitting()
    game.type("two players")
    game.click(
        Do("set_peg", digit="7"),
        Do("set_peg", digit="6", position=3),
        Do("turn_peg", position=2, step=1),
    )
    assert pegs(game) == "?_?"
    assert game.click(Do("send")) == "Draft: two digits. It needs two more."

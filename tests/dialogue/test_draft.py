"""Pegs, keys and spoken words all edit the one draft."""

import pytest

from tests.support.events import Like
from tests.support.sitting import Sitting
from voicemind.core.rules import PRESETS, Flaw
from voicemind.dialogue.events import Prompt
from voicemind.dialogue.features.board import drafts, guessing, review
from voicemind.dialogue.intents import Do
from voicemind.frontends.view import View
from voicemind.packs import load


def pegs(game):
    return View.of(game.state, False, load()).draft


def test_an_edit_withdraws_the_question_about_the_old_draft():
    game = Sitting("7777")
    game.type("1234", "reuse row one")
    assert game.click(Do("set_peg", digit="5", position=4)).events == [Prompt.WITHDRAWN]
    assert (game.say("yes"), len(game.game.rows)) == ("", 1)
    assert game.say("send").events[0] == Like(guessing.Scored, guess="1235", was_read_back=False)


def test_spoken_words_work_on_the_pegs_on_show():
    game = Sitting("7777")
    assert game.click(Do("set_peg", digit="1"), Do("set_peg", digit="3", position=3)).events == []
    assert game.say("read it back").events == [drafts.DraftTold("1_3", drafts.DraftNews.READ_BACK)]
    assert game.say("swap one and four").events == [
        drafts.DraftTold("__31", drafts.DraftNews.EMPTY_PEGS)
    ]
    assert game.say("five six").events == [drafts.ConfirmGuess("5631")]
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
    assert game.click(Do("set_peg", digit="1"), Do("set_peg", digit="1"), intent).events == [
        Like(drafts.DraftTold, code="11", news=drafts.DraftNews.EMPTY_PEGS, rules=PRESETS["easy"])
    ]
    assert game.click(Do("set_peg", digit="2"), intent).events == [
        review.Refused("112", Flaw.REPEAT)
    ]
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
    assert game.click(Do("send")).events == [
        Like(drafts.DraftTold, code="7_6", news=drafts.DraftNews.EMPTY_PEGS, hidden=True)
    ]

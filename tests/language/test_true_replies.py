"""Replies that must fit the moment, and lines that must not be taken for their opposite."""

import csv
from itertools import product
from pathlib import Path

import pytest

from tests.support.sitting import Sitting
from voicemind.core.challenge import challenge_number
from voicemind.core.daily import DAILY_RULES
from voicemind.core.rules import Rules
from voicemind.core.scoring import Feedback, score
from voicemind.dialogue.features.talk.doubts import Doubt
from voicemind.dialogue.situation import Situation, Stage
from voicemind.language.narration.style import Style
from voicemind.language.understand import understand
from voicemind.packs import load
from voicemind.settings import Settings
from voicemind.storage.store import FILE_NAME

TRICKY = Path(__file__).parent / "phrases" / "tricky.tsv"
LEAD_UPS = {"playing": [], "give-up": ["give up"], "send": ["reuse row 2 but swap 3 and 4"]}


def begun(moment="playing"):
    game = Sitting("3162", mode="keyboard")
    game.type("0011", "4526", "rule out 7", "1 is in", *LEAD_UPS[moment])
    return game


def at_stake(game):
    play = game.game
    return {*play.notes}, play.rows, play.hints, play.over, game.settings, game.state.leaving


def test_no_tricky_line_changes_anything_wrongly_and_the_clear_ones_are_done():
    table = (line for line in TRICKY.read_text("utf-8").splitlines() if not line.startswith("#"))
    wrong, missed, clear = [], [], 0
    for row in csv.DictReader(table, delimiter="\t"):
        game, is_clear = begun(row["moment"]), row["means"] not in "!?"
        before, asked = at_stake(game), game.state.question
        game.type(row["text"])
        question = game.state.question
        if question not in (None, asked) and (
            row["means"] == "!" or (is_clear and isinstance(question, Doubt))
        ):
            game.type("yes")
        after = wanted = at_stake(game)
        game.type("set rate 200", "set speech volume 80", "clock off")
        if is_clear:
            meant = begun(row["moment"])
            meant.type(*row["means"].split(" / "))
            clear, wanted = clear + 1, at_stake(meant)
            meant.type("set rate 200", "set speech volume 80", "clock off")
        missed += [row["text"]] * (after != wanted)
        wrong += [row["text"]] * (after != before and not (is_clear and after == wanted))
    assert wrong == []
    assert len(missed) <= 0.15 * clear, missed


@pytest.mark.parametrize("line", ["close the menu", "exit the menu", "get me out of the menu"])
def test_closing_a_closed_menu_does_not_open_it(line):
    game = Sitting()
    game.type(line)
    assert game.state.menu.level is None and game.state.question is None


def test_a_question_about_a_setting_gets_its_answer_and_how_to_change_it():
    answer = begun().type("is the clock on")
    assert answer == "You play with no clock. To change that, type: clock on."


def test_a_line_that_does_not_apply_leaves_the_advice_to_the_open_question():
    answer = begun("send").type("go on")
    assert answer == "That does not apply now. Draft: 4 5 6 2. Type yes or no. Send it?"


def test_a_secret_is_acknowledged_only_when_it_is_given():
    game = Sitting(mode="keyboard")
    game.type("two players")
    assert game.type("1234") == "Got it. Ready to start?"
    assert game.type("read it back") == "Your secret is 1 2 3 4. Type yes or no. Ready to start?"


@pytest.mark.parametrize(
    ("length", "symbols", "repeats"),
    [(n, s, r) for n, s, r in product((1, 2, 3, 4), (2, 4, 5), (True, False)) if r or s >= n],
)
def test_the_example_of_a_score_is_one_that_the_rules_allow(length, symbols, repeats):
    rules = Rules(length=length, symbols=symbols, repeats=repeats)
    situation = Situation(rules, Stage.SCORING)
    advice = Style(situation, Settings(), load()).text("codemaker-think-of-a-code")
    example = advice.rpartition(": ")[2].removesuffix(", for example.")
    given = understand(example, situation, load())[0]
    codes = [rules.code_at(at) for at in range(rules.code_count)]
    possible = {score(secret, guess) for secret in codes[:8] for guess in codes}
    assert Feedback(given.get("well_placed"), given.get("misplaced")) in possible


@pytest.mark.usefixtures("set_day")
@pytest.mark.parametrize("first", [[], ["daily", "new game"]])
def test_a_hint_has_no_price_in_a_daily_game_that_can_earn_nothing(first):
    game, code = Sitting.ranked(), "0176"  # That of 1 January 2027.
    game.type(*first, f"challenge {challenge_number(DAILY_RULES, code)}", code, "daily")
    assert "Hints are free here" in game.type("hint")
    assert game.game.daily and game.game.hints == 1


def test_a_library_that_is_missing_is_not_said_to_be_damaged(home):
    game = Sitting.ranked()
    game.type(game.secret)
    (home / FILE_NAME).unlink()
    assert "was missing or damaged. If it was there, I have set" in Sitting.ranked().greeting

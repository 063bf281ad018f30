import json
from collections import defaultdict

import pytest

from tests.support.sitting import Sitting
from tests.support.soundcard import wait_until
from voicemind import settings as schema
from voicemind.core.rules import PRESETS
from voicemind.dialogue.intents import Guess, Unusable
from voicemind.frontends.board.catalogue import Catalogue
from voicemind.frontends.board.display import BoardDisplay
from voicemind.frontends.view import Narrated, View
from voicemind.language import page
from voicemind.language.understand import understand


class Board:
    """A sitting with a display, which keeps all that it would have sent to a page."""

    def __init__(self, sitting, audible=False):
        self.sitting, self.audible, self.sent, self._shown = sitting, audible, [], 0
        shelf = sitting.shelf
        self.display = BoardDisplay(
            lambda *message: self.sent.append(message),
            lambda preset: Catalogue.read(shelf.store, shelf.player, preset),
        )
        self._show()

    @property
    def state(self):
        return self.sent[-1][0]

    def type(self, *lines):
        for line in lines:
            self.display.end_answer()
            self.sitting.type(line)
            self._show()
        return self

    def text(self, part):
        return " ".join(n for n in walk(self.state["parts"][part]) if isinstance(n, str))

    def _show(self):
        lines = list(map(Narrated, self.sitting.told, self.sitting.utterances))
        self.display.show(lines[self._shown :], View.of(self.sitting.dialogue, self.audible))
        self._shown = len(lines)


def walk(nodes):
    for node in nodes:
        yield node
        if not isinstance(node, str):
            yield from walk(node.children)


def words_of_buttons(state, *parts):
    nodes = walk([node for part in parts or state["parts"] for node in state["parts"][part]])
    return {getattr(node, "attributes", {}).get("data-words") for node in nodes} - {None}


def meaning(words, board):
    rules = board.sitting.dialogue.situation().rules
    fields = defaultdict(lambda: "2", code=" ".join(rules.code_at(0)), strategy="brute force")
    fields |= {"repeats": "no repeats", "name": "Ann", "path": "a.voicemind"}
    return understand(words.format_map(fields), board.sitting.dialogue.situation())


@pytest.mark.parametrize("preset", PRESETS)
def test_every_button_types_words_that_the_game_understands(preset):
    rules = PRESETS[preset]
    board = Board(Sitting(rules.code_at(9), rules)).type(rules.code_at(0), "save", "clock on")
    buttons = words_of_buttons(board.state)
    assert {"hint", "pause", "reuse row 1", "open save 1", "set theme dark"} <= buttons
    assert not [words for words in buttons if isinstance(meaning(words, board), Unusable)]
    assert meaning(page.SEND.words, board) == Guess(rules.code_at(0))


@pytest.mark.parametrize(
    ("lines", "offered"),
    [
        (["1234"], {"yes", "no", "review", "new game"}),
        (["two players"], {"cancel"}),
        (["you guess"], {"correct", page.GIVE_SCORE.words}),
        (["break my code", "7654", "no"], {"go on"}),
        (["save as"], {"cancel"}),
    ],
)
def test_each_stage_offers_only_what_applies(lines, offered):
    board = Board(Sitting()).type(*lines)
    buttons = words_of_buttons(board.state, "task", "question", "actions", "notes", "history")
    assert offered <= buttons
    assert not [words for words in buttons if isinstance(meaning(words, board), Unusable)]


def test_the_first_run_can_be_answered_with_buttons():
    board = Board(Sitting(secret=None, first_run=True))
    for _ in range(5):
        if buttons := words_of_buttons(board.state, "task", "question"):
            assert not [words for words in buttons if isinstance(meaning(words, board), Unusable)]
            board.type("no" if "no" in buttons else "keyboard mode")
    assert board.text("heading") == "Your guess"


def test_every_setting_that_a_player_chooses_has_a_control():
    grouped = [name for names in page.SETTING_GROUPS.values() for name in names]
    assert sorted([*grouped, "welcomed"]) == sorted(schema.NAMES)


def test_until_the_end_the_page_is_sent_the_same_whatever_the_secret(monkeypatch, home):
    def sent(secret):
        monkeypatch.setenv("VOICEMIND_HOME", str(home / secret))
        board = Board(Sitting(secret)).type("1100", "rule out 7", "history", "give up")
        return json.dumps([state | {"turn": ""} for state, _ in board.sent]), board

    (one, board), (other, _) = sent("5273"), sent("6444")
    assert one == other
    assert "covered" in board.text("secret")
    assert "5 2 7 3" in board.type("yes").text("secret")


@pytest.mark.parametrize("audible", [False, True])
def test_a_player_s_secret_is_sent_only_when_read_back_and_unheard(audible):
    board = Board(Sitting(), audible).type("two players", "5273", "read it back", "repeat", "yes")
    states = json.dumps([state for state, _ in board.sent])
    assert "5 2 7 3" not in states
    assert '"5273"' not in states
    read_back = [private for _, private in board.sent if private]
    assert read_back == ([] if audible else ["Your secret is 5 2 7 3."])


def test_the_last_game_is_cleared_away_while_a_secret_is_given():
    board = Board(Sitting()).type("1234", "two players")
    assert board.text("secret").endswith("covered")
    assert "well placed" not in board.text("history")
    assert {face["name"] for face in board.state["entry"]["faces"].values()} == {"hidden", "empty"}


def test_an_open_question_stays_in_sight_after_an_aside():
    board = Board(Sitting()).type("1234")
    assert not board.text("asked")
    assert board.type("rules").text("asked") == "Another game?"


def test_the_chart_comes_after_the_game_without_a_word():
    board = Board(Sitting("0123")).type("4567")
    assert not board.state["parts"]["chart"]
    lines = board.type("0123").state["lines"]
    wait_until(lambda: board.state["parts"]["chart"], "the chart")
    assert "No rows 4,096 Row 1 256 Row 2 1" in board.text("chart")
    assert board.state["lines"] == lines


def test_the_lists_follow_the_game():
    board = Board(Sitting.ranked()).type("my name is Ann", "save as Monday")
    assert "Monday" in board.text("saves")
    assert "Monday" not in board.type("remove save 1", "yes").text("saves")
    assert "Best at standard Player Points Wins Ann 240 1 of 1" in board.type(
        board.sitting.secret
    ).text("scores")

import json

import pytest

from tests.support.sitting import DEVICES, Sitting
from voicemind.core.rules import PRESETS
from voicemind.dialogue.command_table import is_taken
from voicemind.dialogue.features.settings import devices
from voicemind.dialogue.features.talk.conversation import REMINDER_SECONDS
from voicemind.dialogue.intents import Do
from voicemind.faults import Fault
from voicemind.frontends.board.display import BoardDisplay
from voicemind.frontends.board.messages import KEYS, parse_message
from voicemind.frontends.keys import Keystroke
from voicemind.settings import Listening, Setting
from voicemind.solver.results import StrategyName


class Board:
    """A sitting with a display, which keeps all that it would have sent to a page."""

    def __init__(self, sitting, audible=False):
        self.sitting, self.sent = sitting, []
        sitting.audio.audible = audible
        sitting.loop.displays.board = BoardDisplay(lambda *message: self.sent.append(message))
        sitting.feed(None)

    @property
    def state(self):
        return self.sent[-1][0]

    def type(self, *lines):
        self.sitting.type(*lines)
        return self

    def press(self, *names):
        """Keys as a page posts them. Returns what was said after the last."""
        bodies = (json.dumps({"key": name}).encode() for name in names)
        return [self.sitting.feed(parse_message(body)) for body in bodies][-1]

    def having(self, part, attribute):
        nodes = (node for node in walk(self.state["parts"][part]) if not isinstance(node, str))
        return [node for node in nodes if attribute in node.attributes]

    def text(self, part):
        return " ".join(n for n in walk(self.state["parts"][part]) if isinstance(n, str))

    def intents(self, *parts):
        """What the buttons send, with each field of their forms as it is first shown."""
        nodes = [
            node for part in parts or self.state["parts"] for node in self.state["parts"][part]
        ]
        found, values = set(), {}
        for node in (node for node in walk(nodes) if not isinstance(node, str)):
            attributes = node.attributes
            if "name" in attributes:
                shown = node.children[0] if node.tag == "select" else node
                values[attributes["name"]] = shown.attributes.get("value", "Ann")
            if "data-intent" in attributes:
                intent = json.loads(attributes["data-intent"])
                for field in attributes.get("data-fields", "").split():
                    slot, _, name = field.partition("=")
                    intent[slot] = values[name or slot]
                found.add(parse_message(json.dumps({"intent": intent}).encode()).intent)
        return found

    def not_taken(self, offered):
        return [each for each in offered if not is_taken(each, self.sitting.state.situation)]


def walk(nodes):
    for node in nodes:
        yield node
        if not isinstance(node, str):
            yield from walk(node.children)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_button_sends_an_intent_that_the_game_takes(preset):
    rules = PRESETS[preset]
    board = Board(Sitting(rules.code_at(9), rules)).type(rules.code_at(0), "save", "clock on")
    offered, first = board.intents(), rules.digits[0]
    assert {
        *(Do("hint"), Do("pause"), Do("send"), Do("reuse", row=1)),
        *(Do("open_save", which=1), Do("set", setting=Setting.THEME, value="dark")),
        Do(
            "custom",
            length=rules.length,
            symbols=rules.symbols,
            attempts=rules.attempts,
            repeats=True,
        ),
        Do("unplace", digit=first, position=1),
        Do("either_place", digit=first, position=1, other_position=1),
        Do("copies", digit=first, copies=1),
        *(Do("one_of", digits=first, other_digit=first), Do("ask_places", digit=first)),
        *(Do("why"), Do("daily"), Do("play_challenge", number="Ann")),
    } <= offered
    assert board.not_taken(offered) == []


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        (["1234"], {Do("yes"), Do("no"), Do("review"), Do("new_game")}),
        (["two players"], {Do("cancel")}),
        (["you guess"], {Do("correct"), Do("score", well_placed=0, misplaced=0)}),
        (["break my code", "7654", "no"], {Do("next_move")}),
        (["you guess", "0 and 0"], {Do("mend", well_placed=0, misplaced=0, row=1)}),
        (
            ["two players", "6420", "yes", "6420", "cancel"],
            {Do("two_players"), Do("one_player")},
        ),
        (["save as"], {Do("cancel")}),
        (["learn my voice"], {Do("cancel")}),
        (["play a challenge"], {Do("cancel")}),
        (["1234"], {Do("share"), Do("challenge")}),
    ],
)
def test_each_stage_offers_only_what_applies(lines, wanted):
    board = Board(Sitting()).type(*lines)
    offered = board.intents("task", "question", "actions", "coach", "notes", "history", "sizes")
    assert wanted <= offered
    assert board.not_taken(offered) == []


def test_the_first_run_can_be_answered_with_buttons():
    board = Board(Sitting(secret=None, first_run=True))
    for choice in (
        Do("no"),
        Do("keyboard_mode"),
        Do("no"),
    ):
        assert choice in (offered := board.intents("task", "question"))
        assert board.not_taken(offered) == []
        board.sitting.click(choice)
    assert board.text("heading") == "Your guess"


def test_every_setting_that_a_player_chooses_has_a_control():
    offered = Board(Sitting()).intents("settings")
    changed = {each.get("setting") for each in offered if each.name == "set"}
    assert changed == set(Setting) - {Setting.WELCOMED, Setting.BEST_HEARING_OFFERED}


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
    board.sitting.click(Do("set_peg", digit="5"))
    assert "hidden" in json.dumps(board.state["parts"]["draft"])
    assert "5" not in json.dumps(board.state["parts"]["draft"])


def test_an_open_question_stays_in_sight_after_an_aside():
    board = Board(Sitting()).type("1234")
    assert not board.text("asked")
    assert board.type("rules").text("asked") == "Another game?"


def test_the_chart_comes_after_the_game_without_a_word():
    board = Board(Sitting("0123")).type("4567")
    assert not board.state["parts"]["chart"]
    lines = board.type("0123").sent[-2][0]["lines"]
    assert "No rows 4,096 Row 1 256 Row 2 1" in board.text("chart")
    assert board.state["lines"] == lines


def test_hints_are_on_the_board_after_a_restart():
    Sitting("1234").type("5566", "1325", "hint")
    assert "are in." not in Board(Sitting.ranked()).text("coach"), "its fact is still to come"
    Sitting.ranked().type("hint", "hint")
    assert "Hints so far 1, 2 and 3 are in." in Board(Sitting.ranked()).text("coach")


def test_the_board_names_the_kind_of_game_and_the_players():
    board = Board(Sitting.ranked())
    assert board.type("daily code").text("rules").startswith("Daily code")
    assert board.type("puzzle").text("rules").startswith("Puzzle")
    assert "Player 1 0 Sam 0" in board.type("opponent is Sam", "1234", "yes").text("gauges")


def test_the_lists_follow_the_game():
    board = Board(Sitting.ranked()).type("my name is Ann", "save as Monday")
    assert "Monday" in board.text("saves")
    assert "Monday" not in board.type("remove save 1", "yes").text("saves")
    assert "Most points at standard Player Total points Wins Ann 240 1 of 1" in board.type(
        board.sitting.secret
    ).text("scores")


def test_each_key_does_on_the_page_what_it_does_in_a_terminal(monkeypatch, home):
    def started(name):
        monkeypatch.setenv("VOICEMIND_HOME", str(home / name))
        board = Board(Sitting("5273", listening=Listening.PUSH_TO_TALK)).type("1234", "0066")
        board.sitting.audio.listen_once = lambda: board.sitting.audio.calls.append("microphone")
        return board

    page, terminal = started("page"), started("terminal").sitting
    for name in (*KEYS, "ArrowDown", "Enter", "h", "Escape", "Escape"):
        assert page.press(name) == terminal.feed(Keystroke(KEYS.get(name, name))), name
    assert page.sitting.audio.calls == terminal.audio.calls
    assert "microphone" in terminal.audio.calls


def test_a_letter_that_comes_after_the_menu_has_closed_is_not_kept_unseen():
    board = Board(Sitting())
    assert board.press("Enter", "Escape", "h", "Enter").startswith("Menu. Make a guess")


def test_a_menu_is_not_named_by_a_question_that_has_just_been_announced():
    def name():
        return board.having("menu", "aria-label")[0].attributes["aria-label"]

    board = Board(Sitting())
    board.press("Enter", "o", "Enter")
    assert name() == "Other games"
    board.type("menu").press("h", "Enter")
    assert board.state["answer"].endswith("Send it?")
    assert name() == "Your answer"
    board.press("Escape", "Enter")
    assert name() == "Send it?"


@pytest.mark.parametrize("audible", [False, True])
def test_the_cursor_is_masked_while_a_secret_s_digits_are_heard(audible):
    board = Board(Sitting(), audible).type("two players")
    board.press("Enter", "Enter", "ArrowDown")
    assert ("masked" in json.dumps(board.state["parts"]["menu"])) == audible


def test_the_reminder_leaves_a_hint_on_show_and_asks_for_no_speech_without_a_microphone():
    board = Board(Sitting())
    board.sitting.feed(Fault.NO_MICROPHONE)
    hint = board.type("5566", "1325", "hint", "hint", "hint").state["answer"]
    board.sitting.click(Do("set_peg", digit="1"))
    assert not board.sitting.wait(REMINDER_SECONDS - 1)
    board.sitting.click(Do("set_peg", digit="", position=1))
    assert not board.sitting.wait(REMINDER_SECONDS - 1)
    board.sitting.wait(2)
    assert board.state["answer"] == f"{hint} Take your time. Type help if you need me."


def test_a_hint_stays_on_show_when_its_question_lapses_or_a_peg_withdraws_it():
    board = Board(Sitting("5273")).type("1234", "0066", "hint")
    hint = board.state["answer"].removesuffix(" Send it?")
    board.sitting.wait(60)
    assert board.state["answer"].startswith(f"{hint} I heard no answer")
    hint = board.type("hint").state["answer"].removesuffix(" Send it?")
    board.sitting.click(Do("turn_peg", position=1, step=1))
    assert board.state["answer"] == f"{hint} Never mind my question."


@pytest.mark.parametrize("kind", devices.SETTINGS)
def test_a_listed_device_is_picked_with_its_button(kind):
    board, pick = Board(Sitting()), Do("set", setting=kind, value=DEVICES[1])
    assert pick not in board.intents("settings")
    board.sitting.click(Do(kind.key))
    assert pick in board.intents("settings")
    board.sitting.click(pick)
    pressed = board.having("settings", "aria-pressed")
    assert [DEVICES[1]] in [n.children for n in pressed if n.attributes["aria-pressed"] == "true"]


def test_a_paused_clock_has_a_sign():
    board = Board(Sitting()).type("clock on", "0000", "pause")
    assert all("Paused" in board.text(part) for part in ("clock", "gauges"))
    assert "Paused" not in board.type("resume").text("clock")


def test_the_strategy_in_use_is_the_one_shown():
    board = Board(Sitting())
    board.sitting.click(Do("strategy", strategy=StrategyName.GENETIC))
    assert ["Genetic"] in [node.children for node in board.having("games", "selected")]


def test_a_palette_peg_leaves_a_full_guess_as_it_is_and_says_so():
    board = Board(Sitting())
    board.sitting.click(*(Do("set_peg", digit=digit) for digit in "01237"))
    assert board.text("draft") == "0 1 2 3"
    assert board.state["answer"] == "Every position is filled. Send it, or change a peg."


def test_the_time_left_in_an_answer_runs_with_the_clock():
    board = Board(Sitting()).type("clock on", "0000", "time left")
    board.sitting.wait(65)
    shown = board.state["answer"]
    assert board.type("repeat").state["answer"] == shown
    assert board.sitting.type("time left") == shown


def test_a_draft_s_read_back_goes_when_its_pegs_change():
    board = Board(Sitting())
    board.sitting.click(Do("set_peg", digit="1"), Do("read_draft"))
    assert board.state["answer"] == "Draft: 1."
    board.sitting.click(Do("set_peg", digit="2"))
    assert board.state["answer"] == ""


def test_a_question_that_is_withdrawn_is_no_longer_on_show():
    board = Board(Sitting()).type("5566", "same again", "what do I know")
    assert board.state["answer"].endswith("Say yes or no. Send it?")
    board.sitting.click(Do("set_peg", digit="", position=4))
    assert board.state["answer"] == "5 and 6 are out. Never mind my question."


def test_a_new_match_shows_nothing_of_the_game_before():
    board = Board(Sitting.ranked()).type("two players", "6420", "yes", "6420", "yes")
    assert board.text("gauges").endswith("Player 1 1 Player 2 0")
    board.type("cancel", "opponent is Sam", "yes")
    assert board.text("gauges").endswith("Player 1 0 Sam 0")
    board.type("cancel", "one player", "daily code", "two players")
    assert board.text("heading") == "Your secret"
    assert board.text("rules").startswith("Standard")


def test_a_puzzle_s_hint_is_listed_only_once_its_last_step_is_told():
    board = Board(Sitting()).type("hard puzzle")
    waits = 0
    for _ in range(20):
        why = board.type("why").sitting.state.scratch.why
        untold = why.steps_told < len(why.explanation.steps)
        (card,) = board.state["parts"]["coach"]
        listed = [node for node in walk([card]) if getattr(node, "tag", "") == "li"]
        assert len(listed) == len(board.sitting.game.hint_log) - untold
        waits += untold
        if waits and not untold:
            return
    pytest.fail("no hint had several steps")


def test_the_daily_code_s_share_tells_of_no_other_game():
    board = Board(Sitting.ranked()).type("daily code")
    board.type(board.sitting.secret, "new game").type(board.sitting.secret)
    (share,) = (n for n in board.having("games", "data-intent") if n.children == ["Share"])
    body = f'{{"intent": {share.attributes["data-intent"]}}}'.encode()
    said = board.sitting.feed(parse_message(body))
    assert said.startswith("I found the VoiceMind daily code")
    assert [node.attributes["data-copy"] for node in board.having("copy", "data-copy")] == [said]
    assert not board.type("rules").text("copy")


def test_the_lists_name_what_their_buttons_remove_and_whose_turn_it_is():
    board = Board(Sitting.ranked()).type("save as Monday", "new player Ann", "player 1")
    assert "Remove Monday" in board.text("saves")
    assert "Remove Ann" in board.text("scores")
    board.type("opponent is Sam", "6420", "yes", "save")
    assert "match" in board.text("saves") and "Sam" in board.text("saves")


def test_the_board_shows_locks_stars_an_opponent_s_scores_and_a_trend():
    board = Board(Sitting.ranked("easy"))
    for _ in range(10):
        board.type(board.sitting.secret, "play easy")
    assert "10 to 6 1.0 5 to 1 1.0" in board.text("scores")
    assert "Par 1" in board.type("journey").text("gauges")
    locks = board.type(board.sitting.secret).text("games")
    assert "Lock 1: 3 of 3 stars" in locks and "Lock 2: 0 of 3" in locks and "Lock 3" not in locks
    board.type("play standard", "race the mouse")
    miss = "0000" if board.sitting.secret != "0000" else "1111"
    assert board.type(miss).text("chart").count("well placed") == 1

"""The game in a real terminal."""

import io
import re
import sys

import pytest

from tests.support.live import COMMAND, Log
from voicemind.core.rules import PRESETS
from voicemind.core.scoring import score

pexpect = pytest.importorskip("pexpect")
pytest.importorskip("termios", reason="needs a POSIX terminal")

UP, LEFT, RIGHT, HOME, PAGE_UP, DELETE = (f"\x1b[{end}" for end in ("A", "D", "C", "H", "5~", "3~"))
DOWN = "\x1b[B"
F1, F2, F3, F4 = (f"\x1bO{end}" for end in "PQRS")


@pytest.fixture
def terminal(tmp_path):
    children = []

    def start(*flags):
        words = [*COMMAND[1:], *flags, "--log", str(tmp_path / "log")]
        child = pexpect.spawn(sys.executable, words, encoding="utf-8", timeout=30)
        child.logfile_read, child.log = io.StringIO(), Log(tmp_path / "log")
        children.append(child)
        assert child.waitnoecho()
        return child

    yield start
    for child in children:
        child.close(force=True)


def answers(child, keys, text):
    child.send(keys)
    child.expect_exact(text)


def test_a_game_by_keys_only_ever_appends(terminal):
    child = terminal("--mode", "reader", "-c", "1234")
    answers(child, "5566\r", "5 5 6 6. None well placed")
    answers(child, f"1x35\x7f{LEFT}{LEFT}{DELETE}2{RIGHT}7\r", "1 2 3 7. Three well placed")
    answers(child, UP, "Row two was 1 2 3 7")
    answers(child, HOME, "Row one was")
    answers(child, RIGHT, "Position one has 5")
    answers(child, PAGE_UP, "Row one was")
    answers(child, F1, "Type a guess")
    answers(child, F2, "Type a guess")
    answers(child, F3, "Eight attempts left")
    answers(child, F4, "Hints are free here")
    answers(child, "99\x1b", "99\r\n")
    answers(child, "1234\r", "You win, in three guesses")
    assert not re.search(r"\x1b|\r(?!\n)", child.logfile_read.getvalue())


@pytest.mark.parametrize(("key", "status"), [("\x04", 0), ("\x1a", 0), ("\x03", 130)])
def test_leaving_restores_the_terminal(terminal, key, status):
    child = terminal("--mode", "reader")
    answers(child, key, "Goodbye.")
    child.expect(pexpect.EOF)
    assert child.getecho()
    assert child.wait() == status


def test_a_typed_secret_is_neither_shown_nor_logged(terminal):
    child = terminal("--mode", "reader")
    answers(child, "two players\r7654\ryes\r", "Player two, find the code")
    written = child.logfile_read.getvalue() + " ".join(child.log.said())
    assert "765" not in written.replace(" ", "")


def test_a_secret_that_was_printed_is_erased_before_the_other_player_s_turn(terminal):
    child = terminal("--mode", "reader")
    answers(child, "two players\r7654\rread it back\r", "Your secret is 7 6 5 4")
    answers(child, "yes\r", "Player two, find the code")
    assert "\x1b[2J" in child.before and "\x1b[3J" in child.before


def test_the_first_run_takes_one_key_and_is_remembered(terminal):
    child = terminal()
    child.expect_exact("Are you using a screen reader?")
    answers(child, "y\r", "Press 1 or 2 or 3")
    answers(child, "3", "practice game?")
    answers(child, "n\r", "Your guess?")
    answers(child, "quit\r", "Goodbye.")
    again = terminal()
    answers(again, F1, "Type a guess")
    assert "screen reader" not in again.logfile_read.getvalue()


def test_control_u_and_control_w_edit_the_line(terminal):
    child = terminal("--mode", "reader", "-c", "1234")
    answers(child, "12\x1534\r", "That is two digits, 3 4.")
    answers(child, "56 12\x1770\r", "5 6 7 0.")


def test_the_keypad_in_application_mode_gives_digits_and_enter(terminal):
    child = terminal("--mode", "reader", "--symbols", "10", "-c", "1234")
    answers(child, "".join(f"\x1bO{code}" for code in "pqxyM"), "0 1 8 9.")


def test_a_held_key_takes_one_hint(terminal):
    child = terminal("--mode", "reader", "-c", "1234")
    answers(child, "5566\r1325\r", "Eight left")
    for _ in range(6):
        child.send(F4)  # Each send waits a twentieth of a second, as a key's repeats do.
    answers(child, F3, "Eight attempts left")
    said = " ".join(child.log.said())
    assert (said.count("Look at rows"), "So can" in said) == (1, False)


def test_each_of_several_pasted_lines_is_answered(terminal):
    child = terminal("--mode", "reader", "-c", "1234")
    child.send("5566\rhint\rhow many\r1234\r")
    for words in ("I would try", "1,296 codes still possible", "You win"):
        child.expect_exact(words)


def test_a_game_is_won_with_only_the_arrows_and_enter_from_the_first_run(terminal):
    child = terminal()
    child.delaybeforesend = None

    def choose(label, then):
        """The cursor starts on the first choice, so Down is pressed until this one is read."""
        while label:
            child.send(DOWN)
            child.expect(r"\n(\d|[^\r\n]+, \w+ of \w+)\.")
            label = None if child.match[1].split(",")[0] == label else label
        answers(child, "\r", then)

    child.expect_exact("Are you using a screen reader?")
    answers(child, DOWN, "Escape goes back.")
    choose(None, "By voice, one of")
    choose("With your screen reader", "practice game?\r\nYes, one of four.")
    choose("No", "Your guess?")
    rules = PRESETS["standard"]
    possible = [rules.code_at(index) for index in range(rules.code_count)]
    while not child.log.events("won"):
        guess = possible[len(possible) // 3]
        answers(child, "\r", "Make a guess, one of")
        for position, digit in zip(("one", "two", "three", "four"), (None, *guess), strict=False):
            choose(digit, f"Position {position}. 0.")
        choose(guess[-1], "Send it, one of four.")
        choose(None, "well placed")
        told = child.log.next("feedback")
        feedback = (told["well_placed"], told["misplaced"])
        possible = [code for code in possible if score(code, guess) == feedback]
        child.log.next("listening")
    child.expect_exact("You win")
    assert not re.search(r"\x1b|\r(?!\n)", child.logfile_read.getvalue())

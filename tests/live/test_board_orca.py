"""The board in a real window, under real Orca."""

import os
import re

import pytest

from tests.frontends.board.rig import CHROMIUM_FLAGS, chromium_path, live_board
from tests.support.rigs import run_under_orca

pytestmark = [pytest.mark.live, pytest.mark.xdist_group("orca")]

PLAYER = r"""
ACCESSIBILITY_ENABLED=1 "$@" >/dev/null 2>&1 &
focus --name VoiceMind
heard 'Your guess?'
key() { local before; before=$(times "$2"); xdotool key "$1"; retry is_past "$2" "$before"; }
guess() {
  key Return 'Make a guess'
  key Return 'Position one'
  for next in 'Position two' 'Send it'; do
    for digit in $(seq "$1"); do key Down "'$digit[.']"; done
    key Return "$next"
    shift
  done
  key Return "$1"
}
guess 0 1 'Nine left'
key Up 'Row one was'
guess 1 2 'You win'
key Return 'New game'
line 33 "3 3\."
"""


def test_a_game_is_played_from_the_menus_and_orca_says_each_answer_once(tmp_path):
    browser = [chromium_path(), *CHROMIUM_FLAGS, "--force-renderer-accessibility"]
    browser += [f"--user-data-dir={tmp_path / 'profile'}", "--password-store=basic"]
    browser += ["--no-sandbox"] if os.geteuid() == 0 else []
    with live_board("--length", "2", "-c", "12") as game:
        output = run_under_orca(PLAYER, *browser, f"--app={game.url}")
    said = re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{|$)", output, re.M)
    spoken = " ".join(" ".join(said).split())
    assert "Position one menu. 0." in spoken
    for words in (
        "0 1. None well placed, one misplaced. Nine left.",
        "Row one was 0 1.",
        "You win, in two guesses!",
        "3 3.",
    ):
        assert spoken.count(words) == 1, f"{words} in {spoken}"
    # The second game's code is drawn at random, so now and then 3 3 wins it.
    assert spoken.count("Another game?") == 1 + ("You win, in one guess!" in spoken), spoken

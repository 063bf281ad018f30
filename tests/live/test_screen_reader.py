"""A game in a real terminal, under real Orca."""

import sys

import pytest

from tests.support.installed import program
from tests.support.rigs import run_under_orca

pytestmark = [pytest.mark.live, pytest.mark.xdist_group("orca")]

# Each line is typed once Orca has said what should come before it.
PLAYER = r"""
xfce4-terminal --disable-server -x bash -c 'read -r; exec "$@"' - "$PYTHON" -m voicemind \
  --mode reader -c 1234 &
focus --class xfce4-terminal
# Orca greets us, and then reads the window. On a busy machine it may leave out the window's name.
retry is_past 'SPEECH OUTPUT' 1
line '' 'Your guess'
line 1122 'Nine left'
line 12 'I need four'
line 4321 'Eight left'
line history 'Row two was'
xdotool key F3; heard 'Eight attempts'
line 1234 'You win'
"""


def test_orca_says_the_whole_game(monkeypatch):
    program("xfce4-terminal")
    monkeypatch.setenv("PYTHON", sys.executable)
    output = run_under_orca(PLAYER)
    spoken = " ".join(output.split())
    for words in (
        "Welcome to VoiceMind.",
        "four digits from 0 to 7",
        "1 1 2 2. One well placed, one misplaced. Nine left.",
        "That is two digits, 1 2. I need four.",
        "4 3 2 1. None well placed, four misplaced. Eight left.",
        "Row one was 1 1 2 2.",
        "Row two was 4 3 2 1.",
        "Eight attempts left.",
        "You win, in three guesses!",
    ):
        assert words in spoken, output

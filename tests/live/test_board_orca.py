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
line 1234 'Nine left'
line 5273 'You win'
"""


def test_orca_says_each_result_once(tmp_path):
    browser = [chromium_path(), *CHROMIUM_FLAGS, "--force-renderer-accessibility"]
    browser += [f"--user-data-dir={tmp_path / 'profile'}", "--password-store=basic"]
    browser += ["--no-sandbox"] if os.geteuid() == 0 else []
    with live_board("-c", "5273") as game:
        output = run_under_orca(PLAYER, *browser, f"--app={game.url}")
    said = re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{|$)", output, re.M)
    spoken = " ".join(" ".join(said).split())
    assert spoken.count("1 2 3 4. One well placed, one misplaced. Nine left.") == 1, output
    assert spoken.count("You win, in two guesses!") == 1, output

"""The board in a real window, under real Orca."""

import os
import re

import pytest

from tests.frontends.board.rig import CHROMIUM_FLAGS, chromium_path, live_board
from tests.support.rigs import run_under_orca

pytestmark = [pytest.mark.live, pytest.mark.xdist_group("orca")]

PLAYER = r"""
heard() {
  for _ in $(seq 300); do grep 'SPEECH OUTPUT' "$ORCA_LOG" | grep -q "$1" && return; sleep 0.1; done
}
ACCESSIBILITY_ENABLED=1 "$@" >/dev/null 2>&1 &
browser=$!
window=$(timeout 60 xdotool search --sync --onlyvisible --name VoiceMind | tail -1)
xdotool windowfocus --sync "$window"
heard 'Your guess?'
line() {
  xdotool windowfocus "$window"; xdotool type --delay 40 "$1"; xdotool key Return; heard "$2"
}
line 1234 'Nine left'
line 5273 'You win'
grep 'SPEECH OUTPUT' "$ORCA_LOG"
kill "$browser"
wait "$browser"
"""


def test_orca_says_each_result_once(tmp_path):
    browser = [chromium_path(), *CHROMIUM_FLAGS, "--force-renderer-accessibility"]
    browser += [f"--user-data-dir={tmp_path / 'profile'}", "--password-store=basic"]
    browser += ["--no-sandbox"] if os.geteuid() == 0 else []
    with live_board("-c", "5273") as game:
        result = run_under_orca(PLAYER, *browser, f"--app={game.url}")
        output = result.stdout
        assert game.log.events("won"), f"the keys did not reach the game: {output}{result.stderr}"
    said = re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{|$)", output, re.M)
    spoken = " ".join(" ".join(said).split())
    assert spoken.count("1 2 3 4. One well placed, one misplaced. Nine left.") == 1, output
    assert spoken.count("You win, in two guesses!") == 1, output

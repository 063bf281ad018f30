"""Telling of a missing speaker."""

import sys

import pytest

from tests.support.live import run_game


@pytest.mark.skipif(sys.platform != "linux", reason="takes the speaker away through ALSA")
def test_a_missing_speaker_is_told_before_a_piped_line_is_taken(tmp_path, monkeypatch):
    (tmp_path / "none.conf").touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "none.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    printed = run_game("--mode", "keyboard", "-c", "1234", typed=b"1234\n").stdout
    assert printed.index(b"I found no speaker") < printed.index(b"You win")

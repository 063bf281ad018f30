"""Telling of a missing speaker, and sharing the talking with a screen reader."""

import sys
from unittest.mock import Mock

import pytest

from tests.support.live import run_game
from tests.support.menus import press
from tests.support.sitting import Sitting
from voicemind.dialogue.commands import Key
from voicemind.faults import Fault
from voicemind.runtime.audio_io import AudioIO


@pytest.mark.skipif(sys.platform != "linux", reason="takes the speaker away through ALSA")
def test_a_missing_speaker_is_told_before_a_piped_line_is_taken(tmp_path, monkeypatch):
    (tmp_path / "none.conf").touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "none.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    printed = run_game("--mode", "keyboard", "-c", "1234", typed=b"1234\n").stdout
    assert printed.index(b"I found no speaker") < printed.index(b"You win")


@pytest.fixture
def sitting(monkeypatch):
    """With the real `AudioIO` and no devices. It gives the game, and what its voice has said."""
    spoken = []
    announcer = Mock(busy=False, say=lambda utterance: spoken.append(utterance.text))
    monkeypatch.setattr("voicemind.audio.announcer.Announcer", lambda *_: announcer)
    monkeypatch.setattr(AudioIO, "_open_listener", lambda *_: None)
    monkeypatch.setattr("voicemind.runtime.audio_io.keep_problems_in_file", lambda: None)
    monkeypatch.setattr("tests.support.sitting.FakeAudio", lambda: AudioIO(print))
    return lambda **options: (Sitting(**options), spoken)


def test_the_first_menus_are_left_to_a_screen_reader_once_the_player_says_there_is_one(sitting):
    game, spoken = sitting(first_run=True)
    assert spoken[-1] == "Are you using a screen reader?"
    spoken.clear()
    assert "with your screen reader?" in game.type("yes")
    assert "By voice" in press(game, Key.DOWN)
    assert (list(filter(None, spoken)), game.audio.audible) == ([], False)
    game.type("keyboard mode")
    assert "practice game?" in spoken[-1]


def test_the_game_speaks_up_if_that_screen_reader_brings_no_answer(sitting):
    game, spoken = sitting(first_run=True)
    asked = game.type("yes")
    game.wait(14)
    assert asked not in spoken
    game.wait(2)
    assert asked in spoken


def test_printing_stops_again_when_the_screen_reader_is_back(sitting):
    game, _ = sitting(voice="screen-reader", mode="keyboard")
    game.feed(Fault.READER_FAILED)
    assert not game.audio.through_reader
    game.feed(Fault.READER_BACK)
    assert game.audio.through_reader

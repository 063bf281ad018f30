"""Giving way to a voice, and telling of a missing speaker."""

import sys

import pytest

from tests.support.live import run_game
from tests.support.soundcard import sound_card, wait_until
from voicemind.core.rules import Rules
from voicemind.dialogue.situation import Situation
from voicemind.language.wording import say
from voicemind.runtime.audio_io import AudioIO
from voicemind.settings import Mode, Settings


@pytest.mark.live
def test_a_voice_that_never_ends_holds_an_answer_only_for_so_long():
    with sound_card() as card, card.as_default(), card.recording() as speaker:
        senses = AudioIO(lambda report: None)
        try:
            senses.apply(Settings(Mode.KEYBOARD, voice="recorded"), Situation(Rules()))
            senses.say(say("Welcome to VoiceMind."))
            senses.hold(True)
            senses.tick(7)
            speaker.wait_for_quiet(0.5)
            assert senses.busy
            senses.tick(1)
            senses.hold(True)  # The same talk again, which has had its share.
            speaker.wait_for_sound()
            wait_until(lambda: not senses.busy)
        finally:
            senses.close()


@pytest.mark.skipif(sys.platform != "linux", reason="takes the speaker away through ALSA")
def test_a_missing_speaker_is_told_before_a_piped_line_is_taken(tmp_path, monkeypatch):
    (tmp_path / "none.conf").touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "none.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    printed = run_game("--mode", "keyboard", "-c", "1234", typed=b"1234\n").stdout
    assert printed.index(b"I found no speaker") < printed.index(b"You win")

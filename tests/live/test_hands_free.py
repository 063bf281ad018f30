"""The installed command on a virtual sound card: a game won by voice, and the same by typing."""

import numpy as np
import pytest
import soundfile

from tests.support.live import live_game
from tests.support.soundcard import AUDIBLE, sound_card
from voicemind.audio.cues import cue_sound
from voicemind.audio.phrasing import Sentence
from voicemind.audio.samples import RATE, resampled
from voicemind.audio.voices.recorded_voice import RecordedVoice
from voicemind.core.scoring import Feedback
from voicemind.language.utterance import Digits, FreeText

pytestmark = pytest.mark.live

TURNS = {"5602": Feedback(0, 1), "1325": Feedback(1, 2), "1234": Feedback(4, 0)}


def likeness(recording, rate, sound):
    """How strongly a sound is in a recording, as the best normalised correlation."""
    recording = resampled(recording, rate, RATE).astype(float)
    size = len(recording) + len(sound)
    products = np.fft.irfft(np.fft.rfft(recording, size) * np.fft.rfft(sound[::-1], size), size)
    start = np.argmax(abs(products)) - len(sound) + 1
    window = recording[max(start, 0) : start + len(sound)]
    return abs(products).max() / (np.linalg.norm(window) * np.linalg.norm(sound))


@pytest.fixture
def clip(tmp_path):
    """A code or a word in the recorded voice, slowed to a player's pace."""

    def make(text):
        part = Digits(text) if text.isdigit() else FreeText(text)
        path = tmp_path / f"{text}.wav"
        soundfile.write(path, RecordedVoice().speak(Sentence((part,)), 160) / 2, RATE)
        return path

    return make


@pytest.mark.parametrize("mode", ["voice", "keyboard"])
def test_a_whole_game(mode, clip, installed_command):
    flags = ("--mode", mode, "-c", "1234")
    with (
        sound_card() as card,
        card.recording() as speaker,
        live_game(*flags, env=card.env, command=installed_command) as game,
    ):
        game.log.next("listening")
        if mode == "voice":
            card.wait_for_microphone()
        greeting = speaker.samples()
        for guess, feedback in TURNS.items():
            since = speaker.seconds
            card.speak(clip(guess)) if mode == "voice" else game.type(guess)
            if game.log.next("feedback", "confirm")["event"] == "confirm":
                game.log.next("listening")
                card.speak(clip("yes"))
                game.log.next("feedback")
            game.log.next("listening")
            answer = speaker.samples(since)
            pattern = cue_sound(feedback)
            by_chance = likeness(greeting, speaker.rate, pattern)
            assert likeness(answer, speaker.rate, pattern) > max(0.25, by_chance)
            notes = len(pattern) / RATE
            assert (abs(answer) > AUDIBLE).sum() / speaker.rate > notes + 0.5, (
                "words, not just notes"
            )
        assert [event["guess"] for event in game.log.events("feedback")] == list(TURNS)
        assert [event["secret"] for event in game.log.events("won")] == ["1234"]
        assert game.leave()[::2] == (0, "")

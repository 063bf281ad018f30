from itertools import combinations

import numpy as np
import pytest

from voicemind.audio.cues import cue_sound
from voicemind.audio.phrasing import Sentence
from voicemind.audio.samples import RATE, loudness
from voicemind.audio.voices.recorded_voice import RecordedVoice
from voicemind.core.scoring import Feedback
from voicemind.language.utterance import Cue, Digits

SINGLE = [*Cue, Feedback(1, 0), Feedback(0, 1), Feedback(0, 0)]


@pytest.mark.parametrize("cue", [*SINGLE, Feedback(5, 3)], ids=str)
def test_a_cue_is_level_with_speech_and_has_no_click(cue):
    sound = cue_sound(cue)
    speech = RecordedVoice().speak(Sentence((Digits("0123456789"),)), 200)
    assert abs(20 * np.log10(loudness(sound) / loudness(speech))) < 2
    assert abs(sound[[0, 1, -2, -1]]).max() < 0.002
    power = abs(np.fft.rfft(np.pad(sound, 100))) ** 2
    assert power[len(power) * 2 // 3 :].sum() < power.sum() * 1e-5


def test_no_two_cues_have_the_same_spectrum():
    def spectrum(cue):
        magnitudes = abs(np.fft.rfft(cue_sound(cue), RATE))
        return magnitudes / np.linalg.norm(magnitudes)

    for one, other in combinations(SINGLE, 2):
        assert spectrum(one) @ spectrum(other) < 0.6, (one, other)


@pytest.mark.parametrize(("bright", "soft"), [(1, 2), (4, 0), (0, 3), (5, 3)])
def test_a_score_is_a_bright_note_for_each_well_placed_then_a_soft_one_for_each_misplaced(
    bright, soft
):
    sound = cue_sound(Feedback(bright, soft))
    audible = np.flatnonzero(abs(sound) > 0.01)
    notes = np.split(sound, audible[1:][np.diff(audible) > RATE // 100])
    high = [np.argmax(abs(np.fft.rfft(note, RATE))) > 1000 for note in notes]
    assert high == [True] * bright + [False] * soft

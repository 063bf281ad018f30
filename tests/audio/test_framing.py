import numpy as np
import pytest

from tests.audio.signals import tone
from voicemind.audio.frames import FRAME, RATE
from voicemind.audio.framing import Framer


def framed(sound, rate, block):
    frames = []
    framer = Framer(frames.append)
    for start in range(0, len(sound), block):
        framer.add(sound[start : start + block], rate)
    return np.concatenate(frames)


@pytest.mark.parametrize("rate", [8000, 11025, 16000, 22050, 44100, 48000, 192000])
def test_a_tone_comes_through_whole_and_no_frame_is_held_back(rate):
    sound = tone(1000, 1, rate)
    heard = framed(sound, rate, 333)
    assert len(heard) == RATE
    spectrum = abs(np.fft.rfft(heard[-RATE // 2 :])) ** 2
    assert spectrum[500] > 0.99999 * spectrum.sum()
    assert heard[FRAME:].std() == pytest.approx(sound.std(), rel=0.01)


def test_what_is_too_high_to_keep_does_not_fold_back():
    sound = tone(10_000, 0.5, 48000)
    assert framed(sound, 48000, 960)[FRAME:].std() < sound.std() / 1000

"""What `voicemind doctor` makes of a voice in a room."""

import numpy as np
import pytest

from tests.support.hearing import frames_of, quiet, recorded
from voicemind.audio.frames import RATE
from voicemind.audio.loudness import measure
from voicemind.dialogue.levels import Level, judge


def measured(gain, room):
    speech = recorded("1234") * gain
    heard = room[RATE:] + np.pad(speech, (0, 4 * RATE - len(speech)))
    return measure(list(frames_of(room[:RATE])), list(frames_of(heard.clip(-1, 1))))


@pytest.mark.parametrize(
    ("gain", "hiss", "level"),
    [
        (1, 1e-3, Level.GOOD),
        (0.1, 3e-4, Level.GOOD),
        (0.02, 1e-5, Level.FAINT),
        (0.08, 2e-3, Level.FAINT),
        (1, 0.03, Level.LOUD_ROOM),
        (0, 0.03, Level.LOUD_ROOM),
        (12, 1e-3, Level.CLIPPING),
    ],
)
def test_a_voice_is_judged_against_its_room(gain, hiss, level):
    assert judge(*measured(gain, quiet(5, hiss))) is level


def test_a_radio_makes_a_loud_room_and_a_screen_reader_before_the_beep_does_not():
    talk = np.resize(recorded("I pick a secret code")[RATE // 2 : -RATE // 2], 5 * RATE) * 0.4
    assert judge(*measured(1, talk)) is Level.LOUD_ROOM
    talk[RATE:] = quiet(4)
    assert judge(*measured(1, talk)) is Level.GOOD


def test_silence_and_a_flat_line_are_told_apart():
    assert not measured(0, quiet(5)).has_voice
    assert measured(0, quiet(5, level=0)) is None

import numpy as np
import pytest

from tests.audio.signals import pitch, tone
from voicemind.audio.mixer import Mixer, Role
from voicemind.audio.samples import RATE


@pytest.fixture
def mixer():
    return Mixer()


def steady(level, frames):
    return np.full(frames, level, np.float32)


def test_clips_follow_each_other_with_no_gap_and_then_there_is_silence(mixer):
    mixer.queue(steady(0.5, 3), Role.SPEECH)
    mixer.queue(steady(0.25, 2), Role.CUE)
    assert list(mixer.fill(7, RATE)) == [0.5, 0.5, 0.5, 0.25, 0.25, 0, 0]
    assert not mixer.silent_for(0.05)
    mixer.fill(RATE // 10, RATE)
    assert mixer.silent_for(0.05)


def test_a_cue_that_is_under_starts_in_its_turn_and_holds_nothing_up(mixer):
    mixer.set_volumes(speech=100, cues=100)
    mixer.queue(steady(0.1, 1), Role.SPEECH)
    mixer.queue(steady(0.5, 3), Role.UNDER)
    mixer.queue(steady(0.1, 2), Role.SPEECH)
    assert list(mixer.fill(5, RATE)) == pytest.approx([0.1, 0.4, 0.4, 0.3, 0])


def test_a_cue_that_is_played_sounds_over_speech_and_outlasts_a_stop(mixer):
    mixer.play(steady(0.25, 2))
    assert mixer.silent_for(1)
    mixer.stop()
    mixer.queue(steady(0.5, 3), Role.SPEECH)
    assert list(mixer.fill(3, RATE)) == [0.75, 0.75, 0.5]


def test_stopping_fades_out_within_one_block(mixer):
    mixer.queue(steady(0.5, RATE), Role.SPEECH)
    mixer.queue(steady(0.5, RATE), Role.SPEECH)
    before = mixer.fill(240, RATE)
    mixer.stop()
    after = mixer.fill(RATE, RATE)
    assert abs(np.diff([*before, *after])).max() < 0.01
    assert not after[240:].any()


def test_a_held_sentence_starts_again(mixer):
    ramp = np.linspace(0, 1, RATE, dtype=np.float32)
    mixer.queue(ramp, Role.SPEECH)
    mixer.fill(RATE // 2, RATE)
    mixer.hold()
    assert not mixer.fill(RATE, RATE)[240:].any()
    mixer.resume()
    assert np.array_equal(mixer.fill(RATE, RATE), ramp)


def test_a_long_held_sentence_goes_on_from_a_recent_gap(mixer):
    speech = steady(0.5, 8 * RATE)
    speech[round(4.5 * RATE) : round(4.6 * RATE)] = 0
    mixer.queue(speech, Role.SPEECH)
    mixer.fill(6 * RATE, RATE)
    mixer.hold()
    mixer.resume()
    assert mixer.seconds_queued == pytest.approx(3.45, abs=0.06)


def test_volumes_are_separate_and_apply_to_what_is_already_queued(mixer):
    mixer.queue(steady(0.8, 1), Role.SPEECH)
    mixer.queue(steady(0.8, 1), Role.CUE)
    mixer.set_volumes(speech=25, cues=100)
    assert list(mixer.fill(2, RATE)) == pytest.approx([0.1, 0.8])
    mixer.set_volumes(speech=100, cues=0)
    mixer.queue(steady(0.8, RATE), Role.CUE)
    assert mixer.seconds_queued == 0


def test_another_speaker_takes_over_at_its_own_rate(mixer):
    mixer.queue(tone(500, 1), Role.SPEECH)
    mixer.fill(4000, 16_000)
    assert pitch(mixer.fill(12_000, 48_000), 48_000) == pytest.approx(500, abs=4)
    assert mixer.seconds_queued == pytest.approx(0.5, abs=0.001)

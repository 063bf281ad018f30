"""The queue stepped by hand. The clock is the number of blocks that the fake speaker has taken."""

from types import SimpleNamespace

import numpy as np
import pytest

from voicemind.audio.cues import cue_sound
from voicemind.audio.mixer import Mixer
from voicemind.audio.phrasing import SENTENCE_PAUSE, Sentence
from voicemind.audio.samples import RATE
from voicemind.audio.speech_queue import SpeechQueue
from voicemind.language.utterance import Cue, Sound, Words

ONE, TWO, THREE = (Sentence((Words(text),)) for text in ("One.", "Two.", "Three."))
CUE = Sound(Cue.WIN)
CUE_SECONDS = len(cue_sound(Cue.WIN)) / RATE
BLOCK = RATE // 100


class Rig:
    """Stands where the announcer does, with a voice that answers only when told to."""

    def __init__(self):
        self.speaker = SimpleNamespace(absent=False, latency=0.05)
        self.jobs, self.told = [], []
        self.queue = SpeechQueue(
            Mixer(),
            self.speaker,
            self.jobs.append,
            hush=lambda: self.told.append("hush"),
            finished=lambda: self.told.append("finished"),
        )

    def render(self, seconds, level=0.5, rate=200):
        self.queue.done(self.jobs[-1], np.full(round(seconds * RATE), level, np.float32), rate)

    def play(self, seconds):
        blocks = []
        for _ in range(round(seconds * 100)):
            blocks.append(self.queue.mixer.fill(BLOCK, RATE))
            self.queue.step()
        return np.concatenate(blocks)


@pytest.fixture
def rig():
    return Rig()


@pytest.fixture
def reader(rig):
    rig.queue.change_voice(is_reader=True)
    rig.told.clear()
    return rig


def test_the_first_sentence_goes_out_at_once_and_sounds_in_the_next_block(rig):
    rig.queue.say([ONE, TWO])
    assert rig.jobs == [[ONE]]
    rig.render(1)
    assert rig.jobs == [[ONE], [TWO]]
    assert rig.play(0.01).all()


def test_it_is_busy_until_the_last_sound_has_left_the_speaker_and_no_longer(rig):
    rig.queue.say([ONE])
    rig.play(5)
    rig.render(1)
    rig.play(1.04)
    assert (rig.queue.busy, rig.told) == (True, [])
    rig.play(0.02)
    assert (rig.queue.busy, rig.told) == (False, ["finished"])
    rig.play(1)
    assert rig.told == ["finished"]


@pytest.mark.parametrize("rate", [100, 400])
def test_the_pause_between_sentences_follows_the_rate(rig, rate):
    rig.queue.say([ONE])
    rig.queue.say([TWO])
    rig.render(1, 0.5, rate)
    rig.render(1, 0.25, rate)
    second_starts = np.argmax(rig.play(3) == 0.25) / RATE
    assert second_starts == pytest.approx(1 + SENTENCE_PAUSE * 200 / rate)


def test_a_sentence_that_comes_late_gets_no_further_pause(rig):
    rig.queue.say([ONE, TWO])
    rig.render(1)
    rig.play(1.5)
    rig.render(1)
    assert rig.play(0.01).all()


def test_it_renders_only_three_seconds_ahead(rig):
    rig.queue.say([ONE, TWO])
    rig.render(5)
    rig.play(1.9)
    assert rig.jobs == [[ONE]]
    rig.play(0.2)
    assert rig.jobs == [[ONE], [TWO]]


def test_a_cue_waits_for_the_sentence_before_it(rig):
    rig.queue.say([ONE, CUE])
    assert not rig.play(1).any()
    rig.render(1)
    heard = rig.play(2 + CUE_SECONDS)[round((1 + SENTENCE_PAUSE) * RATE) :]
    assert np.array_equal(heard[: len(cue_sound(Cue.WIN))], cue_sound(Cue.WIN))


def test_a_cue_that_is_under_delays_no_speech(rig):
    rig.queue.say([Sound(Cue.WIN, under=True), ONE])
    rig.render(1)
    assert rig.play(0.1).mean() == pytest.approx(0.5, abs=0.01)


def test_a_stop_is_silent_within_a_block_and_a_late_rendering_is_dropped(rig):
    rig.queue.say([ONE, TWO, THREE])
    rig.render(1)
    rig.play(0.5)
    rig.queue.stop()
    assert (rig.queue.busy, rig.told) == (False, ["hush", "finished"])
    rig.render(1)
    assert not rig.play(3)[BLOCK:].any()
    assert rig.jobs == [[ONE], [TWO]]


def test_a_late_rendering_is_not_taken_for_the_same_words_said_again(rig):
    rig.queue.say([ONE])
    rig.queue.stop()
    rig.queue.say([ONE])
    rig.queue.done(rig.jobs[0], np.ones(RATE, np.float32))
    assert not rig.play(1).any()
    rig.render(1)
    assert rig.play(1).all()


@pytest.mark.parametrize("go_on", [SpeechQueue.resume, lambda queue: queue.say([THREE])])
def test_held_speech_is_silent_and_busy_and_then_goes_on_with_nothing_lost(rig, go_on):
    rig.queue.say([ONE, TWO])
    rig.render(1, 0.5)
    rig.play(0.5)
    rig.queue.hold()
    assert not rig.play(5)[BLOCK:].any()
    assert rig.queue.busy
    go_on(rig.queue)
    assert rig.jobs[-1] == [TWO]
    rig.render(1, 0.25)
    heard = rig.play(3)
    assert ((heard == 0.5).sum(), (heard == 0.25).sum()) == (RATE, RATE)


def test_a_hold_after_the_last_sound_does_not_keep_it_busy(rig):
    rig.queue.say([ONE])
    rig.render(1)
    rig.play(1.01)
    rig.queue.hold()
    rig.play(0.1)
    assert not rig.queue.busy


def test_with_nothing_to_say_a_hold_a_resume_and_a_stop_are_not_reported(rig):
    for action in (rig.queue.hold, rig.queue.resume, rig.queue.stop):
        action()
        assert not rig.queue.busy
    assert "finished" not in rig.told
    rig.queue.say([])
    assert rig.told.count("finished") == 1


def test_speech_ends_with_the_speaker_and_none_is_saved_up_for_its_return(rig):
    rig.queue.say([ONE, TWO])
    rig.render(1)
    rig.speaker.absent = True
    rig.queue.step()
    rig.queue.say([CUE, THREE])
    assert (rig.queue.busy, rig.told.count("finished")) == (False, 2)
    rig.speaker.absent = False
    assert not rig.play(1).any()
    rig.queue.say([THREE])
    assert rig.jobs == [[ONE], [TWO], [THREE]]


def test_a_closed_queue_finishes_whatever_it_is_given(rig):
    rig.queue.say([ONE])
    rig.queue.close()
    rig.queue.stop()
    rig.queue.say([TWO])
    assert (rig.queue.busy, rig.jobs, rig.told.count("finished")) == (False, [[ONE]], 2)


def test_a_reader_gets_all_up_to_a_cue_and_the_rest_when_the_cue_has_ended(reader):
    reader.queue.say([ONE, TWO, CUE, THREE])
    assert not reader.play(1).any()
    reader.queue.done(reader.jobs[0])
    assert reader.play(CUE_SECONDS - 0.02).any()
    assert reader.jobs == [[ONE, TWO]]
    reader.play(0.1)
    assert reader.jobs == [[ONE, TWO], [THREE]]
    reader.play(1)
    reader.queue.done(reader.jobs[1])
    assert reader.told == ["finished"]


def test_a_reader_needs_no_speaker(reader):
    reader.speaker.absent = True
    reader.queue.say([CUE, ONE])
    reader.queue.done(reader.jobs[0])
    assert (reader.jobs, reader.told) == ([[ONE]], ["finished"])


def test_a_held_reader_is_hushed_and_then_starts_again(reader):
    reader.queue.say([ONE, TWO])
    reader.queue.hold()
    reader.queue.done(reader.jobs[0])
    assert (reader.queue.busy, reader.told) == (True, ["hush"])
    reader.queue.resume()
    assert reader.jobs == [[ONE, TWO]] * 2


def test_the_next_voice_says_what_the_reader_could_not(reader):
    reader.queue.say([ONE, TWO])
    reader.queue.change_voice(is_reader=False)
    reader.render(1)
    assert reader.jobs == [[ONE, TWO], [ONE], [TWO]]

"""Real speakers and backgrounds that the network was not trained on."""

import numpy as np
import pytest

from tests.support.hearing import loaded, quiet, spoken_clips
from tests.support.shared import shared
from voicemind.audio.activity import VoiceDetector
from voicemind.audio.frames import FRAME_SECONDS, RATE, whole_frames
from voicemind.audio.sound_file import read_recording
from voicemind.bench.corpus import NO_GUESS
from voicemind.dialogue.intents import Guess
from voicemind.hearing.decide import Verdict
from voicemind.hearing.endpointer import Endpointer
from voicemind.hearing.nearest_voice import nearest_voice
from voicemind.hearing.utterances import UtteranceFinder

LEAD = 3  # Seconds of background before the voice.


def trimmed(clip):
    """At a level of 0.05, with no quiet at either end."""
    frames = whole_frames(clip.samples())
    first, last = np.flatnonzero(frames.var(axis=1) > frames.var(axis=1).max() / 200)[[0, -1]]
    words = frames[first : last + 1].ravel()
    return words * 0.05 / words.std()


def codes(count):
    clips = [clip for clip in spoken_clips("adult") if clip.held_out and len(clip.expect) == 4]
    return clips[:count]


def scene(words, kind, number):
    """The voice alone, and a background that is 10 dB quieter."""
    unseen = sorted((shared("rooms") / kind).glob("*.flac"))[1::2]
    source, voice = read_recording(unseen[number % len(unseen)]), np.pad(words, LEAD * RATE)
    source = np.roll(source, len(source) // 2)  # A reader starts with a title and a long pause.
    return voice, np.resize(source, len(voice)) * 0.016 / source.std() + quiet(len(voice) / RATE)


def readings(clip, sound):
    """Each that is not ignored, with the time at which it came."""
    detector, endpointer = VoiceDetector(), Endpointer(loaded("whisper"), clip.situation)
    found = (endpointer.hear(detector.classify(frame)) for frame in whole_frames(sound))
    return [
        (count * FRAME_SECONDS, each)
        for count, each in enumerate(found, 1)
        if each and each.verdict is not Verdict.IGNORE
    ]


@pytest.mark.parametrize("kind", ["talk", "music", "home"])
def test_the_background_is_turned_down_and_the_voice_is_found(kind):
    left, spare = [], []
    for number, clip in enumerate(codes(3)):
        voice, behind = scene(words := trimmed(clip), kind, number)
        sound, speaking = nearest_voice(voice + behind)
        left.append(np.var(sound - voice) / behind.var())
        start, end = speaking[[0, -1]] * FRAME_SECONDS - LEAD
        spare += [-start, end - len(words) / RATE]
    assert min(spare) > -0.2
    assert np.median(spare) < 0.2
    assert max(left) < 1
    assert np.median(left) < 1 / 4


def test_the_microphones_level_makes_no_difference():
    sound = sum(scene(trimmed(codes(1)[0]), "talk", 0))
    assert nearest_voice(sound / 100).sound * 100 == pytest.approx(
        nearest_voice(sound).sound, abs=1e-4
    )


def test_a_code_is_answered_soon_though_the_radio_talks_on():
    waits = []
    for number, clip in enumerate(codes(3)):
        words = trimmed(clip)
        [(moment, reading)] = readings(clip, sum(scene(words, "talk", number)))
        assert reading.intent == Guess(clip.expect)
        waits.append(moment - LEAD - len(words) / RATE)
    assert np.median(waits) < 1
    assert max(waits) < 1.5


@pytest.mark.parametrize("soft", [slice(None, RATE // 3), slice(-RATE // 3, None)])
def test_a_digit_that_does_not_stand_out_from_the_radio_is_heard_all_the_same(soft):
    clip = codes(1)[0]
    words = trimmed(clip)
    words[soft] *= 0.02 / words[soft].std()
    [(_, reading)] = readings(clip, sum(scene(words, "talk", 0)))
    assert reading.intent == Guess(clip.expect)


@pytest.mark.parametrize("decibels", [10, 20])
@pytest.mark.parametrize("is_first", [True, False])
def test_in_a_quiet_room_no_soft_word_is_taken_out(decibels, is_first):
    word = next(clip for clip in spoken_clips("word") if clip.expect != NO_GUESS)
    parts = [trimmed(word) / 10 ** (decibels / 20), np.zeros(RATE // 2), trimmed(codes(1)[0])]
    said = np.concatenate(parts if is_first else parts[::-1]).astype(np.float32)
    sound, detector, finder = np.pad(said, RATE), VoiceDetector(), UtteranceFinder()
    for frame in whole_frames(sound + quiet(len(sound) / RATE, 1e-5)):
        finder.add(detector.classify(frame))
    kept = finder.speech()
    assert len(kept) > len(said)
    assert kept @ kept == pytest.approx(said @ said, rel=1e-3)

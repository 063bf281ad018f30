"""Every offline recogniser, on real and synthesised speech."""

import numpy as np
import pytest

from tests.support.hearing import (
    in_a_room,
    loaded,
    quiet,
    recorded,
    spoken_clips,
    synthesised,
)
from tests.support.phrases import read
from tests.support.shared import shared
from voicemind.audio.frames import RATE
from voicemind.audio.samples import resampled
from voicemind.audio.sound_file import read_recording
from voicemind.bench.hearing import judged
from voicemind.cli.hear import outcome
from voicemind.core.rules import PRESETS, Rules
from voicemind.dialogue.intents import Do, Guess
from voicemind.dialogue.situation import Situation, Stage
from voicemind.hearing.decide import Verdict
from voicemind.hearing.engines import ENGINES
from voicemind.hearing.engines.sphinx.engine import pronunciations
from voicemind.hearing.recordings import hear_recording
from voicemind.hearing.vocabulary import vocabulary
from voicemind.packs import load
from voicemind.settings import RecogniserName

PLAYING = Situation(Rules(), asking=True)


# Parakeet's model is too large to fetch for a test.
@pytest.fixture(params=[name.value for name in ENGINES if name is not RecogniserName.PARAKEET])
def recogniser(request):
    return loaded(request.param)


def intents(recogniser, samples, situation=PLAYING, rate=RATE):
    readings = hear_recording(samples, recogniser, situation, rate)
    return [r.intent for r in readings if r.verdict is not Verdict.IGNORE]


def trials(recogniser, clips):
    for clip in clips:
        yield judged(clip, hear_recording(clip.samples(), recogniser, clip.situation))


def test_sphinx_guesses_only_at_the_names_of_languages():
    games = [PRESETS["standard"], PRESETS["colours"]]
    situations = [Situation(rules, stage, asking=True) for rules in games for stage in Stage]
    words = {word for situation in situations for word in vocabulary(situation).words}
    lexicon = load().lexicon
    names = {word for way in lexicon.lists["language"] for word in lexicon.as_written(way).split()}
    assert words - pronunciations(words).keys() <= names


def test_adults_are_heard_at_once(recogniser):
    results = list(trials(recogniser, spoken_clips("adult", "grouped", "word")[::24]))
    assert sum(trial.right_at_once for trial in results) >= 0.8 * len(results)
    assert not any(trial.wrongly_accepted for trial in results)


def test_chatter_is_not_taken(recogniser):
    assert not any(trial.accepted for trial in trials(recogniser, spoken_clips("chatter")[::25]))


def test_noise_is_ignored(recogniser):
    for clip in spoken_clips("noise"):
        assert intents(recogniser, clip.samples()[: 8 * RATE]) == []


@pytest.mark.parametrize("name", ["baby-1-22694-A", "baby-2-50665-A", "dog-1-30226-A"])
def test_a_cry_or_a_bark_that_was_not_trained_on_is_no_word(name):
    sound = read_recording(shared("rooms") / "home" / f"{name}.flac")
    assert intents(loaded("whisper"), in_a_room(sound)) == []


@pytest.mark.parametrize("word", ["hint", "history", "help"])
def test_a_short_word_is_not_taken_for_noise(word):
    (reading,) = hear_recording(recorded(word), loaded("whisper"), PLAYING)
    assert (reading.verdict, reading.text, reading.garbled) == (Verdict.ACCEPT, word, False)


@pytest.mark.parametrize("code", ["1239", "123", "12345", "5602", "1111"])
def test_digits_are_handed_on_as_said_and_not_bent_to_the_rules(recogniser, code):
    assert intents(recogniser, recorded(code)) == [Guess(code)]


@pytest.mark.parametrize(
    ("change", "rate"),
    [
        (lambda sound: sound / 100, RATE),
        (lambda sound: (sound * 2 / np.abs(sound).max()).clip(-1, 1), RATE),
        (lambda sound: sound + 0.3, RATE),
        (lambda sound: resampled(sound, RATE, 8_000), 8_000),
        (lambda sound: resampled(sound, RATE, 48_000), 48_000),
    ],
    ids=["very quiet", "clipped", "off centre", "8 kHz", "48 kHz"],
)
def test_a_poor_microphone_will_do(recogniser, change, rate):
    assert intents(recogniser, change(recorded("1325")), rate=rate) == [Guess("1325")]


@pytest.mark.parametrize(
    ("text", "situation"),
    [
        ("red green blue yellow", Situation(PRESETS["colours"])),
        ("five hundred and forty three", Situation(PRESETS["number"])),
        ("one and two", Situation(Rules(), Stage.SCORING)),
        ("oscar mike", Situation(Rules(), Stage.SPELLING)),
        ("how many attempts are left", PLAYING),
    ],
)
def test_each_kind_of_phrase_is_heard(recogniser, text, situation):
    assert intents(recogniser, synthesised(text), situation) == [read(text, situation)]


def test_a_sleeping_game_hears_only_wake_up(recogniser):
    asleep = Situation(Rules(), Stage.ASLEEP)
    assert intents(recogniser, recorded("wake up", 190), asleep) == [Do("wake")]
    assert intents(recogniser, recorded("1325"), asleep) == []


def test_a_reading_does_not_depend_on_what_came_before(recogniser):
    first = hear_recording(recorded("7310"), recogniser, PLAYING)
    hum = in_a_room(np.sin(np.arange(RATE, dtype=np.float32) / 10))
    assert intents(recogniser, hum) == []
    assert hear_recording(recorded("7310"), recogniser, PLAYING) == first


def test_a_last_digit_is_not_lost_from_a_pair_unasked(recogniser):
    clips = [clip for clip in spoken_clips("grouped") if clip.expect == "122158"]
    assert clips
    assert not any(trial.wrongly_accepted for trial in trials(recogniser, clips))


def test_a_code_with_a_near_rival_is_not_scored_unasked(recogniser):
    clips = [clip for clip in spoken_clips("grouped") if clip.expect == "176"]
    assert clips
    assert not any(trial.wrongly_accepted for trial in trials(recogniser, clips))


def test_a_two_that_sounds_like_ten_is_not_scored_unasked(recogniser):
    clips = [clip for clip in spoken_clips("adult") if clip.expect in ("8242", "2684418")]
    assert clips
    assert not any(trial.wrongly_accepted for trial in trials(recogniser, clips))


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("pause-in-pair", "6633"),
        ("broken-off", None),
        ("corrected", "1066"),
        ("whispered", "3480"),
        ("opposite-phase", "5631"),
        ("short-then-please", None),
        ("leading-um", "3052"),
        ("niner", "3952"),
        ("treble", "7772"),
    ],
)
def test_a_hard_case_comes_to_the_right_code(recogniser, name, code):
    assert played(recogniser, name).guess == code


@pytest.mark.parametrize(("name", "code"), [("cut-onset", "3480"), ("long-gaps", "6015")])
def test_a_damaged_code_is_right_or_asked_about(recogniser, name, code):
    result = played(recogniser, name)
    assert result.guess == code or result.verdict is Verdict.CONFIRM


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("how about one three two four, no wait, five", Guess("1325")),
        ("how about one zero two four, sorry, five", Guess("1025")),
        ("how about two zero four seven, no, five", Guess("2045")),
        ("how about one three two four, no wait", Do("no")),
    ],
)
def test_a_corrected_digit_is_not_lost_in_hiss(text, meaning):
    clean = np.pad(synthesised(text), RATE)
    heard = intents(loaded("whisper"), clean + quiet(len(clean) / RATE, 1e-3))
    assert heard == [meaning]


def played(recogniser, name):
    situation = Situation(Rules(symbols=10), asking=True)
    samples = read_recording(shared("cases") / f"{name}.flac")
    return outcome(hear_recording(samples, recogniser, situation), situation)

from dataclasses import replace

import numpy as np
import pytest

from tests.support.hearing import Scripted, in_a_room, opinion_of, quiet, recorded, whisper_models
from tests.support.own_voice import hiss, own_voice, said, take
from voicemind.audio.samples import trimmed
from voicemind.cli.hear import Outcome, outcome
from voicemind.core.rules import Rules
from voicemind.dialogue.situation import Situation, Stage
from voicemind.dialogue.taught_voice import Findings, TaughtVoice
from voicemind.hearing.decide import Verdict
from voicemind.hearing.engines import load_engine
from voicemind.hearing.recogniser import UNSURE
from voicemind.hearing.recordings import hear_recording
from voicemind.hearing.taught.decoding import Chains, best_paths
from voicemind.hearing.taught.matching import Sureness, WordMatch
from voicemind.hearing.taught.recogniser import TaughtRecogniser
from voicemind.settings import RecogniserName

PLAYING = Situation(Rules(symbols=10), asking=True)


@pytest.fixture(scope="module")
def voice():
    return own_voice()


@pytest.fixture(scope="module")
def taught(voice):
    recogniser = TaughtRecogniser(load_engine(RecogniserName.WHISPER, whisper_models(), ""))
    recogniser.learn(voice)
    return recogniser


def heard(recogniser, sound, situation=PLAYING):
    return outcome(hear_recording(sound, recogniser, situation), situation)


def test_the_best_path_finds_each_word_where_it_is_even_twice_running():
    states = [None, 0, 1, 2, 3, 3, 4, 5, 3, 4, 5, None]
    likeness = np.array([[float(state == each) for each in range(6)] for state in states])
    paths = best_paths(likeness, np.full(len(states), 0.25), Chains([3, 3]), 4)
    assert max(paths).words == ((0, 1, 4), (1, 4, 8), (1, 8, 11))


def test_words_are_heard_run_together_or_one_at_a_time(taught):
    for code in ("3705", "9911", "2846"):
        assert heard(taught, said(*code)) == Outcome(Verdict.ACCEPT, guess=code)
    assert heard(taught, np.concatenate([said(digit) for digit in "6120"])).guess == "6120"
    for answer in ("yes", "no"):
        assert heard(taught, said(answer)) == Outcome(Verdict.ACCEPT, command=answer)


@pytest.mark.parametrize("pause", [0.75, 1.0])
def test_a_code_in_the_lesson_s_trial_may_have_pauses_as_a_guess_may(taught, pause):
    sounds = [trimmed(said(digit)) for digit in "371"]
    code = np.concatenate([part for word in sounds for part in (quiet(pause), word)] + [quiet(2)])
    trial = Situation(Rules(symbols=10), Stage.TEACHING, trial_words=3)
    assert [each.intent.words for each in hear_recording(code, taught, trial)] == [("3", "7", "1")]


def test_english_is_heard_as_well_as_before(taught):
    assert heard(taught, recorded("1325")) == Outcome(Verdict.ACCEPT, guess="1325")
    for command in ("history", "hint", "repeat"):
        assert heard(taught, recorded(command)) == Outcome(Verdict.ACCEPT, command=command)


def test_the_same_speaker_s_other_words_do_nothing(taught):
    for words in ("köszönöm", "asztal", "jó reggelt kívánok", "hol van a kutya"):
        assert heard(taught, said(words)).verdict is not Verdict.ACCEPT


def test_the_takes_outlive_a_change_of_recogniser(voice, tmp_path):
    recogniser = TaughtRecogniser(load_engine(RecogniserName.SPHINX, tmp_path, ""))
    recogniser.learn(voice)
    assert heard(recogniser, said(*"3705")).guess == "3705"


def test_a_sound_with_no_voice_in_it_can_be_a_word(voice):
    hisses = tuple(take("hint", hiss(5000, 0.4 + seed / 30, seed)) for seed in range(3))
    voice, recogniser = voice.with_takes(hisses), TaughtRecogniser(Scripted())
    recogniser.learn(voice)
    situation = replace(PLAYING, any_sound=voice.has_unvoiced_word)
    assert heard(recogniser, hiss(5000, 0.45, 9), situation).command == "hint"
    assert heard(recogniser, hiss(700, 0.45, 9), situation).verdict is Verdict.IGNORE


def test_a_sure_ordinary_reading_is_never_overruled_by_a_poor_match(voice):
    recogniser = TaughtRecogniser(Scripted(opinion_of("one two three four")))
    recogniser.learn(voice)
    assert heard(recogniser, recorded("1234")) == Outcome(Verdict.ACCEPT, guess="1234")


def test_a_yes_that_sounds_like_an_english_no_is_a_yes(voice):
    recogniser = TaughtRecogniser(Scripted(opinion_of("no", asking=True)))
    recogniser.learn(voice)
    assert heard(recogniser, said("yes")) == Outcome(Verdict.ACCEPT, command="yes")


def test_a_whole_taught_code_is_not_taken_for_a_command_of_one_word(voice, monkeypatch):
    match = WordMatch(tuple("3705"), fit=0.63, margin=0.15, lead=1.5)  # Sure, but not certain.
    monkeypatch.setattr("voicemind.hearing.taught.recogniser.best_match", lambda *_: match)
    recogniser = TaughtRecogniser(Scripted(opinion_of("why")))
    recogniser.learn(voice)
    assert heard(recogniser, said(*"3705")) == Outcome(Verdict.CONFIRM, guess="3705")


@pytest.mark.parametrize(("foreign", "verdict"), [(False, Verdict.ACCEPT), (True, Verdict.CONFIRM)])
def test_a_command_that_sounds_like_another_language_is_asked_about(voice, foreign, verdict):
    recogniser = TaughtRecogniser(Scripted(replace(opinion_of("hint"), garbled=foreign)))
    recogniser.learn(voice)
    assert heard(recogniser, recorded("suggest a guess")) == Outcome(verdict, command="hint")


def test_a_doubtful_command_that_sounds_like_another_language_is_ignored(voice):
    recogniser = TaughtRecogniser(Scripted(replace(opinion_of("hint", UNSURE), garbled=True)))
    recogniser.learn(voice)
    assert heard(recogniser, recorded("suggest a guess")).verdict is Verdict.IGNORE


@pytest.mark.parametrize(
    ("words", "fit", "margin", "lead", "sureness"),
    [
        ("3420", 0.42, 0.11, 4, Sureness.POSSIBLE),
        ("3420", 0.57, 0.03, 4, Sureness.POSSIBLE),
        ("3420", 0.44, 0.03, 4, Sureness.NONE),
        ("7", 0.57, 0.06, 4, Sureness.POSSIBLE),
        ("7", 0.57, 0.06, 0.6, Sureness.NONE),
    ],
)
def test_a_match_with_one_doubt_is_worth_a_question_and_one_with_two_is_not(
    words, fit, margin, lead, sureness
):
    assert WordMatch(tuple(words), fit, margin, lead).sureness is sureness


def test_good_takes_pass_the_check(taught, voice):
    assert taught.check(voice) == Findings()


@pytest.mark.parametrize("slip", [lambda: hiss(900, 0.25, 0), lambda: said("8")])
def test_a_cough_or_the_wrong_word_is_noticed(taught, voice, slip):
    takes = list(voice.takes)
    takes[3] = take("3", slip())
    assert taught.check(TaughtVoice(tuple(takes))) == Findings(odd=(3,))


def test_two_words_that_are_said_alike_are_noticed(taught, voice):
    sounds = (in_a_room(said("2", manner=manner)) for manner in (0, 2, 3))
    findings = taught.check(voice.with_takes(tuple(take("5", sound) for sound in sounds)))
    assert findings.alike == (("2", "5"),)

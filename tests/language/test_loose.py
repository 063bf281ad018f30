"""Loose readings: what they find, and what they must never do."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.shared import shared
from tests.support.sitting import Sitting
from voicemind.bench.phrases import Outcome, judge, read_phrases
from voicemind.cli.tables import read_table
from voicemind.core.rules import PRESETS, Rules
from voicemind.dialogue.intents import Do, Guess, Probably, Unusable
from voicemind.dialogue.situation import Situation, Stage
from voicemind.language.commands import Command, spoken_words
from voicemind.language.loose import model, reading
from voicemind.language.understand import understand, understand_exactly, understand_speech

PLAYING = Situation(Rules())
TUNED = Path(__file__).parent / "phrases" / "tuned.tsv"


def test_everyday_phrases_reach_the_targets():
    outcomes = [judge(phrase) for phrase in read_phrases(TUNED)]
    at_once = outcomes.count(Outcome.AT_ONCE)
    assert at_once >= 0.8 * len(outcomes)
    assert at_once + outcomes.count(Outcome.AFTER_A_QUESTION) >= 0.95 * len(outcomes)
    assert outcomes.count(Outcome.WRONGLY_ACTED_ON) <= 0.01 * len(outcomes)


def test_a_reading_is_worded_as_a_phrase_that_means_it_and_can_be_spoken():
    words = spoken_words()
    for phrase in read_phrases(TUNED):
        if isinstance(read := understand(phrase.text, PLAYING), Probably):
            assert understand_exactly(read.phrase, PLAYING) == read.intent
            assert set(read.phrase.split()) <= words


def test_chatter_is_not_acted_on_and_seldom_asked_about():
    rows = read_table(shared("voices/manifest.tsv"), ("group", "said"))
    texts = [row["said"] for _, row in rows if row["group"] == "chatter"]
    readings = [understand_speech(text, Situation(Rules(), asking=True)) for text in texts]
    heard = [each for each in readings if not isinstance(each, Unusable)]
    assert [each for each in heard if not isinstance(each, Probably) or each.fairly_sure] == []
    assert len(heard) < 0.05 * len(texts)


@pytest.mark.parametrize("text", ["could you talk a lot faster", "a lot faster please"])
def test_a_word_of_degree_does_not_make_a_request_into_chatter(text):
    assert understand_speech(text, PLAYING).phrase == "faster"


def test_speech_has_no_free_text():
    assert understand_speech("export figures are down", PLAYING) is Unusable.UNKNOWN


def test_two_digits_thought_aloud_make_no_note():
    assert understand_speech("two or three", PLAYING) is Unusable.UNKNOWN


def test_colours_fill_slots():
    read = understand("there's no red", Situation(PRESETS["colours"]))
    assert (read.intent, read.phrase) == (Do("rule_out", digits="4"), "rule out red")


def test_a_loose_guess_is_never_sure():
    read = understand("I have a good feeling about 2461", PLAYING)
    assert (read.intent, read.fairly_sure) == (Guess("2461"), False)


@pytest.mark.parametrize("text", ["use the google voice", "onlin hearing", "I want online secrets"])
def test_no_online_service_is_turned_on(text):
    assert understand(text, PLAYING) is Unusable.UNKNOWN


@pytest.mark.parametrize(
    "text", ["I have a good feeling about 2461", "what is my draft", "gues 2461"]
)
def test_a_hidden_secret_is_not_echoed(text):
    assert isinstance(understand(text, Situation(Rules(), Stage.SECRET, hidden=True)), Unusable)


@pytest.mark.parametrize("stage", [Stage.SPELLING, Stage.ASLEEP])
def test_nothing_is_loose_in_a_name_or_in_sleep(stage):
    for text in ("wakey wakey", "say it one more time"):
        assert not isinstance(understand(text, Situation(Rules(), stage)), Probably)


def test_a_command_that_the_model_has_not_seen_is_found(monkeypatch):
    added = Command("tea", ("brew the tea",), ())
    monkeypatch.setattr(reading, "COMMANDS", (added,))
    monkeypatch.setattr(reading, "understand_exactly", lambda phrase, _: Do("history"))
    monkeypatch.setattr(reading, "_untrained", reading._untrained.__wrapped__)
    assert "tea" not in model.COMMANDS.split()
    assert understand_speech("could you brew some tea for me", PLAYING).phrase == "brew the tea"


def test_exact_phrases_do_not_load_the_model():
    program = (
        "import sys; from voicemind.language.understand import *;"
        "from voicemind.dialogue.situation import *;"
        "[understand(text, Situation(Rules())) for text in ('1234', 'hint', 'all fives')];"
        "sys.exit('voicemind.language.loose' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_a_place_that_is_named_during_a_read_back_mends_the_guess():
    game = Sitting(confirm_always=True)
    game.say("2 4 6 1", "no, the last one is five")
    assert (game.state.activity.draft.pegs, game.game.notes) == ("2465", ())


def test_a_digit_is_changed_wherever_it_is():
    game = Sitting()
    game.type("7327")
    assert "2 3 2 2" in game.type("change the seven to a two")
    assert "5" in game.type("replace the five with a one")
    assert game.state.activity.draft.pegs == "2322"

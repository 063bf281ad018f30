"""Loose readings: what they find, and what they must never do."""

from pathlib import Path

import pytest

from tests.support.phrases import read, read_surely
from tests.support.shared import shared
from tests.support.sitting import Sitting
from voicemind.bench.phrases import Outcome, judge, read_phrases
from voicemind.cli.tables import read_table
from voicemind.core.rules import PRESETS, Rules
from voicemind.dialogue.features.settings.preferences import Consent
from voicemind.dialogue.intents import (
    About,
    Certainty,
    Do,
    Guess,
    Probably,
    Unusable,
    name_of,
    plain,
)
from voicemind.dialogue.situation import Situation, Stage
from voicemind.hearing.transcripts import transcript_meaning
from voicemind.hearing.vocabulary import Vocabulary
from voicemind.packs import load

PLAYING = Situation(Rules())
TUNED = Path(__file__).parent / "phrases" / "tuned.tsv"


def test_everyday_phrases_reach_the_targets():
    outcomes = [judge(phrase) for phrase in read_phrases(TUNED)]
    at_once = outcomes.count(Outcome.AT_ONCE)
    assert at_once >= 0.88 * len(outcomes)
    assert at_once + outcomes.count(Outcome.AFTER_A_QUESTION) >= 0.95 * len(outcomes)
    assert outcomes.count(Outcome.WRONGLY_ACTED_ON) <= 0.01 * len(outcomes)


def test_a_reading_is_worded_as_a_phrase_that_means_it_and_can_be_spoken():
    words = Vocabulary(load()).command_words()
    for phrase in read_phrases(TUNED):
        if isinstance(reading := read(phrase.text, PLAYING), Probably):
            assert read_surely(reading.phrase, PLAYING) == reading.intent
            assert set(reading.phrase.split()) <= words


def test_chatter_is_not_acted_on_and_seldom_asked_about():
    rows = read_table(shared("voices/manifest.tsv"), ("group", "said"))
    texts = [row["said"] for _, row in rows if row["group"] == "chatter"]
    readings = [transcript_meaning(text, Situation(Rules(), asking=True)) for text in texts]
    heard = [each for each in readings if not isinstance(each, Unusable)]
    assert [each for each in heard if not isinstance(each, Probably) or each.fairly_sure] == []
    assert len(heard) < 0.05 * len(texts)


@pytest.mark.parametrize("text", ["could you talk a lot faster", "a lot faster please"])
def test_a_word_of_degree_does_not_make_a_request_into_chatter(text):
    assert transcript_meaning(text, PLAYING).phrase == "faster"


def certainty(reading):
    return reading.certainty if isinstance(reading, Probably) else Certainty.SURE


@pytest.mark.parametrize("reading", [read, transcript_meaning])
@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("language spanish", "language"),
        ("stop racing", "new_game"),
        ("which lock is this", "progress"),
        ("what did the fox guess", "race_scores"),
        ("what's my best", "my_scores"),
        ("who am i playing", "match_score"),
        ("timer off", "clock_off"),
        ("speak softly", "quieter"),
        ("could you not talk so fast", "slower"),
        ("i need to stop for a minute", "pause"),
        ("what was that again sorry", "repeat"),
        ("too fast slow down", "slower"),
        ("i am really quite deaf can you speak up", "louder"),
        ("this is too hard, give me a clue", "hint"),
        ("this is too hard give me a clue", "hint"),
    ],
)
def test_every_word_of_these_is_read(reading, text, name):
    found = reading(text, PLAYING)
    assert name_of(plain(found)) == name and certainty(found) >= Certainty.LIKELY


@pytest.mark.parametrize(
    ("text", "name"), [("skip this lock", "test_out"), ("what is sent", "far_away")]
)
def test_what_no_command_does_is_told_of_the_nearest(text, name):
    assert read(text, PLAYING) == About(Do(name))


@pytest.mark.parametrize("reading", [read, transcript_meaning])
@pytest.mark.parametrize(
    "text",
    [
        *("seven is out, I'm not sure", "forget seven is out", "I hope seven is out"),
        *("I'm done, read the board", "tell him I want to quit", "what can I undo"),
        *("undo the note that seven is out", "you're louder now", "I like it this loud"),
        *("the last game was harder", "stop the new game", "just"),
    ],
)
def test_these_change_nothing_unasked(reading, text):
    found = reading(text, PLAYING)
    assert isinstance(plain(found), Unusable | About) or certainty(found) < Certainty.LIKELY


def test_a_template_among_spare_words_confirms_a_typed_line_only():
    assert read("save some for me", PLAYING).certainty is Certainty.LIKELY
    assert certainty(transcript_meaning("save some for me", PLAYING)) < Certainty.LIKELY


def test_a_request_needs_no_comma_after_a_remark():
    found = transcript_meaning("the window is open can you read the board", PLAYING)
    assert (found.intent, found.certainty) == (Do("history"), Certainty.PROBABLE)


def test_only_the_games_own_word_for_a_hint_takes_one_by_voice_unasked():
    assert transcript_meaning("can i have a hint please", PLAYING) == Do("hint")
    assert certainty(transcript_meaning("give us a clue", PLAYING)) is Certainty.LIKELY


def test_thats_it_for_me_declines_another_game():
    assert read("that's it for me", Situation(Rules(), Stage.OVER, asking=True)) == Do("no")


def test_speech_has_no_free_text():
    assert transcript_meaning("export figures are down", PLAYING) is Unusable.UNKNOWN


def test_two_digits_thought_aloud_make_no_note():
    assert transcript_meaning("two or three", PLAYING) is Unusable.UNKNOWN


def test_colours_fill_slots():
    reading = read("maybe there's no red", Situation(PRESETS["colours"]))
    assert (reading.intent, reading.phrase) == (Do("rule_out", digits="4"), "rule out red")


def test_a_loose_guess_is_asked_about():
    game = Sitting()
    game.type("I have a good feeling about 2461")
    assert (game.state.question.intent, game.game.rows) == (Guess("2461"), ())


@pytest.mark.parametrize("text", ["use the google voice", "onlin hearing", "I want online secrets"])
def test_no_online_service_is_turned_on_without_its_own_question(text):
    game = Sitting()
    before = game.settings
    assert "?" in game.type(text) and game.settings == before
    assert isinstance(getattr(game.state.question, "own_question", game.state.question), Consent)


@pytest.mark.parametrize(
    "text", ["I have a good feeling about 2461", "maybe change the first to five", "gues 2461"]
)
def test_a_hidden_secret_is_not_echoed(text):
    assert isinstance(read(text, Situation(Rules(), Stage.SECRET, hidden=True)), Unusable)


def test_a_hidden_secret_is_not_read_back_on_a_guess_at_the_meaning():
    game = Sitting()
    game.type("two players")
    game.say("two four")
    assert game.state.situation.hidden and game.state.activity.draft.pegs == "24"
    assert "2 4" not in game.type("reed it bakc")


@pytest.mark.parametrize("stage", [Stage.SPELLING, Stage.ASLEEP])
def test_nothing_is_loose_in_a_name_or_in_sleep(stage):
    for text in ("wakey wakey", "say it one more time"):
        assert not isinstance(read(text, Situation(Rules(), stage)), Probably)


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

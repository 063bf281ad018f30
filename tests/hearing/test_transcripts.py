"""Which words that were not understood get a cue."""

import pytest

from voicemind.core.rules import Rules
from voicemind.dialogue.situation import Situation, Stage
from voicemind.hearing.transcripts import near_miss

ASKING = Situation(Rules(), asking=True)


@pytest.mark.parametrize("text", ["blimey", "that digit smells funny", "can i have a go"])
def test_words_that_seem_meant_are_a_near_miss_unless_the_game_sleeps(text):
    assert near_miss(text, ASKING) == text
    assert near_miss(text, Situation(Rules(), Stage.ASLEEP)) == ""


@pytest.mark.parametrize("text", ["she had two sisters", "can i get a large coffee with some milk"])
def test_other_talk_is_no_near_miss(text):
    assert near_miss(text, ASKING) == ""


def test_a_sentence_that_sounds_like_a_command_is_a_near_miss_unless_the_game_sleeps():
    text = "which spots good the heaven being"
    assert near_miss(text, ASKING) == ""
    assert near_miss(text, ASKING, sounds_meant=True) == text
    assert near_miss(text, Situation(Rules(), Stage.ASLEEP), sounds_meant=True) == ""


def test_a_garbled_reply_is_a_near_miss_only_while_a_question_is_open():
    text = "hot out of the moment thanks"
    assert near_miss(text, ASKING) == text
    assert near_miss(text, Situation(Rules())) == ""

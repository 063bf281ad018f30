"""Help can be followed by ear: it names its topics, and sets each sample apart."""

import pytest

from tests.support.events import Like
from tests.support.phrases import WORDED, command_name
from tests.support.sitting import Sitting
from voicemind.audio.phrasing import segments
from voicemind.core.rules import Rules
from voicemind.dialogue.command_table import is_taken
from voicemind.dialogue.commands import Topic
from voicemind.dialogue.events import Prompt
from voicemind.dialogue.features.board import drafts
from voicemind.dialogue.features.menus.menu import is_move
from voicemind.dialogue.features.play import endings
from voicemind.dialogue.features.starting import practice
from voicemind.dialogue.features.talk import learning
from voicemind.dialogue.features.talk.learning import PAGE, HelpEntry
from voicemind.dialogue.situation import Situation, Stage
from voicemind.hearing.vocabulary import vocabulary
from voicemind.language.pack import dashed
from voicemind.packs import load
from voicemind.settings import Mode
from voicemind.translating.sampling import example


@pytest.mark.parametrize("command", WORDED, ids=lambda command: command.name)
def test_a_sample_as_given_can_be_typed_and_said_and_means_its_command(command):
    in_menu = is_move(example(command))
    sample = load().text(dashed(f"command-{command.name}"))
    situations = (Situation(Rules(), stage, True, in_menu=in_menu, live=True) for stage in Stage)
    taken = [each for each in situations if is_taken(example(command), each)]
    assert taken
    for situation in taken:
        assert command_name(sample, situation) == command.name
        assert vocabulary(situation).accepts(sample.lower().split())


@pytest.mark.parametrize(
    "before", [[], ["1234"], ["you guess"], ["break my code", "1235"]], ids=str
)
def test_help_gives_what_matters_now_and_the_topics_on_request(before):
    game = Sitting("1234")
    now = game.say(*before, "help")
    assert (
        now.events[0] == learning.Notice.WHAT_MATTERS_NOW
        and now.events[-1] == Prompt.MORE_ON_REQUEST
    )
    assert len(now.split()) <= 25
    topics = game.say("more")
    assert all(topic.replace("_", " ") in topics for topic in Topic)
    assert learning.Notice.TOPICS in topics.events


@pytest.mark.parametrize("before", ["give up", "save as", "two players", "set up again", "one two"])
def test_help_offers_no_more_while_something_is_being_given(before):
    assert Prompt.MORE_ON_REQUEST not in Sitting("1234").say(before, "help").events


def test_help_repeats_an_offer_that_it_says_to_answer():
    game = Sitting("1234")
    assert game.type("5566", "same again", "help").events[-1] == Like(drafts.SendDraft)


@pytest.mark.parametrize(("mode", "verb"), [(Mode.VOICE, "Say"), (Mode.READER, "Type")])
def test_a_command_has_its_own_line_and_a_pause_before_its_explanation(mode, verb):
    game = Sitting("1234", mode=mode)
    game.type("help with notes")
    [line] = [each for each in game.utterances if "three is in" in each.text]
    assert [step.text for step in segments(line)] == [
        f"{verb}: three is in.",
        "I make a note that the code has a three.",
    ]


def test_more_goes_through_every_command_a_few_at_a_time():
    game, heard = Sitting("1234"), []
    game.say("help", "more")
    while game.state.activity.more:
        start = len(game.told)
        answer = game.say("more")
        entries = [each.event for each in game.told[start:] if isinstance(each.event, HelpEntry)]
        assert 2 <= len(entries) <= PAGE
        assert ("Say more for" in answer) == bool(game.state.activity.more)
        heard += [entry.command for entry in entries]
    assert sorted(heard) == sorted(command.name for command in WORDED)


def test_help_with_a_question_open_gives_its_answers_once():
    assert Sitting("1234").say("give up", "help").events == [Prompt.YES_OR_NO, endings.GiveUp()]


def test_in_the_lesson_what_to_do_is_the_next_example():
    assert Sitting("1234").say("practice", "what do i do now").events == [
        Like(practice.TryThis, code="145", rules=Rules(3, 6, lowest=1))
    ]

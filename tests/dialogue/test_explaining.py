"""A learner's questions: each answer fits the game, costs nothing and keeps the secret."""

import pytest

from tests.support.events import Like
from tests.support.sitting import Sitting
from voicemind.core.rules import PRESETS, Flaw, Rules
from voicemind.core.scoring import Feedback
from voicemind.dialogue.command_table import BY_TOPIC
from voicemind.dialogue.commands import Topic
from voicemind.dialogue.features.board import review
from voicemind.dialogue.features.play import endings
from voicemind.dialogue.features.talk import explaining, learning
from voicemind.dialogue.intents import Do


@pytest.mark.parametrize(
    ("rules", "question", "answer"),
    [
        ("standard", "what does misplaced mean", explaining.Notice.MISPLACED),
        (
            "colours",
            "what does misplaced mean",
            Like(explaining.Notice.MISPLACED, rules=PRESETS["colours"]),
        ),
        (
            "colours",
            "what does well placed mean",
            Like(explaining.Notice.WELL_PLACED, rules=PRESETS["colours"]),
        ),
        (
            Rules(length=1),
            "what does misplaced mean",
            Like(explaining.Notice.MISPLACED, rules=Rules(1)),
        ),
        ("standard", "can digits repeat", explaining.Notice.REPEATS),
        ("easy", "can digits repeat", Like(explaining.Notice.REPEATS, rules=PRESETS["easy"])),
        ("pegs", "which digits are there", Like(explaining.Notice.SYMBOLS, rules=PRESETS["pegs"])),
        (
            "number",
            "which digits are there",
            Like(explaining.Notice.SYMBOLS, rules=PRESETS["number"]),
        ),
        (
            "colours",
            "which colours are there",
            Like(explaining.Notice.SYMBOLS, rules=PRESETS["colours"]),
        ),
        ("hard", "how long is the code", Like(explaining.Notice.LENGTH, rules=PRESETS["hard"])),
        ("standard", "what do i do now", learning.Notice.WHAT_MATTERS_NOW),
        ("standard", "last two rows", review.Notice.NO_ROWS),
        ("standard", "is there a nine", review.Refused("9", Flaw.RANGE)),
    ],
)
def test_an_answer_fits_the_rules(rules, question, answer):
    assert answer in Sitting.ranked(rules).say(question).events


@pytest.mark.parametrize("command", BY_TOPIC[Topic.QUESTIONS], ids=lambda command: command.name)
def test_an_answer_costs_nothing_and_is_the_same_whatever_the_secret(command):
    answers = set()
    for secret in ("0167", "7610"):
        game = Sitting(secret)
        game.type("2345")
        before = game.game
        answers.add(game.click(Do(command.name)))
        assert game.game == before
    assert len(answers) == 1


def test_the_code_is_told_only_after_the_game():
    game = Sitting("1234")
    assert game.say("what was the code").events[-1] == explaining.Notice.CODE_IS_SECRET
    assert game.say("give up", "yes", "what was the code").events == [explaining.CodeTold("1234")]


def test_the_code_of_the_lesson_is_told_and_that_of_its_puzzle_is_not():
    game = Sitting("1234")
    assert game.type("practice", "what is the code").events == [
        Like(explaining.CodeTold, code="123", rules=Rules(3, 6, lowest=1))
    ]
    assert (
        explaining.Notice.CODE_IS_SECRET
        in game.type("145", "356", "132", "what is the code").events
    )


def test_a_score_is_explained_without_saying_which():
    game = Sitting("1234")
    game.type("5566", "1325")
    assert game.type("why").events[:2] == [
        explaining.ScoreExplained(number=2, guess="1325", feedback=Feedback(1, 2)),
        explaining.Notice.NEVER_WHICH,
    ]
    assert game.type("last two guesses") == game.type("history")


def test_a_mistake_in_scoring_is_shown_how_to_be_mended():
    game = Sitting("1234")
    assert explaining.Notice.NOTHING_SCORED in game.say("you guess", "i made a mistake").events
    assert explaining.HowToMend(row=1) in game.say("one and one", "i made a mistake").events
    assert game.say("what was the code").events[0] == explaining.Notice.CODE_IS_YOURS


def test_an_open_question_is_put_again():
    assert Sitting("1234").type("give up", "thank you").events[-1] == endings.GiveUp()

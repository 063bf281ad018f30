"""A learner's questions: each answer fits the game, costs nothing and keeps the secret."""

import pytest

from tests.support.sitting import Sitting
from voicemind.core.rules import Rules
from voicemind.dialogue.command_table import BY_TOPIC
from voicemind.dialogue.commands import Topic
from voicemind.dialogue.intents import Do


@pytest.mark.parametrize(
    ("rules", "question", "answer"),
    [
        ("standard", "what does misplaced mean", "wrong position. If the code has 7 only at"),
        ("colours", "what does misplaced mean", "the right colour in the wrong position"),
        ("colours", "what does well placed mean", "If the code starts with pink,"),
        (Rules(length=1), "what does misplaced mean", "cannot happen in this game"),
        ("standard", "can digits repeat", "more than once"),
        ("easy", "can digits repeat", "is different"),
        ("pegs", "which digits are there", "the digits 1 to 6."),
        ("number", "which digits are there", "cannot start with zero"),
        ("colours", "which colours are there", "white, green, blue, red, yellow, purple and pink"),
        ("hard", "how long is the code", "five digits long"),
        ("standard", "what do i do now", "a guess, such as 1 2 3 4"),
        ("standard", "last two rows", "No guesses yet."),
        ("standard", "is there a nine", "9 is out of range"),
    ],
)
def test_an_answer_fits_the_rules(rules, question, answer):
    assert answer in Sitting.ranked(rules).say(question)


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
    assert game.say("what was the code").endswith("hear the code, say give up.")
    assert game.say("give up", "yes", "what was the code") == "The code was 1 2 3 4."


def test_the_code_of_the_lesson_is_told_and_that_of_its_puzzle_is_not():
    game = Sitting("1234")
    assert game.type("practice", "what is the code") == "The code is 1 2 3."
    assert "is a secret" in game.type("145", "356", "132", "what is the code")


def test_a_score_is_explained_without_saying_which():
    game = Sitting("1234")
    game.type("5566", "1325")
    assert game.type("why").startswith(
        "Row two was 1 3 2 5. One well placed, so in the right position. Two misplaced, so in the "
        "code but somewhere else. A score tells how many are right, never which ones."
    )
    assert game.type("last two guesses") == game.type("history")


def test_a_mistake_in_scoring_is_shown_how_to_be_mended():
    game = Sitting("1234")
    assert "nothing to mend" in game.say("you guess", "i made a mistake")
    assert "say row one was, then its score" in game.say("one and one", "i made a mistake")
    assert game.say("what was the code").startswith("It is your code")


def test_an_open_question_is_put_again():
    assert Sitting("1234").type("give up", "thank you").endswith("Give up, and hear the code?")

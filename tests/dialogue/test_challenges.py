"""Challenges and puzzles."""

import re

import pytest

from tests.support.sitting import Sitting
from voicemind.core.rules import PRESETS, Rules
from voicemind.dialogue.intents import Do
from voicemind.settings import Randomness
from voicemind.solver.results import PuzzleLevel


def test_a_friend_gets_the_same_code_and_rules_and_no_points():
    assert Sitting("3333", "colours").say("challenge").endswith("6 9 2, 1 8 9.")
    friend = Sitting.ranked("easy")
    assert "with no points. Find my code: four colours" in friend.type("challenge 692-189")
    assert friend.say("blue blue blue blue").endswith("You win, in one guess! Another game?")
    assert friend.say("share") == "It took me one guess to crack VoiceMind challenge 6 9 2, 1 8 9."
    assert friend.say("my scores") == "You have not finished a game for points yet."


@pytest.mark.parametrize(
    "lines",
    [
        ["play challenge one nine three six three nine"],
        ["play a challenge", "one nine three six", "three nine"],
        ["Challenge 193.", "639"],
        ["play a challenge", "one nine three six three eight", "one nine three six three nine"],
        ["play a challenge", "seven seven", "clear", "nineteen thirty six thirty nine"],
        ["one nine three six three nine", "yes"],
    ],
    ids=str,
)
def test_a_spoken_number_is_never_played_as_a_guess(lines):
    game = Sitting("1234")
    assert game.say(*lines).startswith("Here is your challenge.")
    assert (game.secret, game.game.rows, game.say("list saves")) == (
        "2525",
        (),
        "You have no saves.",
    )


def test_a_long_number_comes_in_pieces():
    game = Sitting("1234")
    assert game.say("play a challenge", "4 6 9", "2 0 3") == (
        "I have 4 6 9, 2 0 3. Say the rest, or say clear."
    )
    game.say("1 0 7 5")
    assert (game.game.rules, game.secret) == (PRESETS["expert"], "33333333")


def test_a_wrong_number_changes_nothing_and_a_begun_game_is_asked_about():
    game = Sitting("1234")
    assert game.type("0000", "challenge 193638").startswith(
        "1 9 3, 6 3 8 is not a challenge number."
    )
    assert "not a challenge number" in game.type("play a challenge", "1234")
    assert game.type("cancel", "challenge 193639").startswith("This game will stay")
    assert (game.type("no"), game.game.game.guesses) == ("All right. Your guess?", ("0000",))


def test_a_game_s_own_number_does_not_open_a_copy_to_peek_at():
    assert Sitting("2525").type("challenge 193639").startswith("That is the number of the game")


def test_no_number_is_given_for_a_code_that_is_not_settled():
    assert "first guess" in Sitting.ranked(randomness=Randomness.RANDOM_ORG).type("challenge")
    assert "only you know" in Sitting.ranked().type("you guess", "challenge")


@pytest.mark.parametrize("level", PuzzleLevel)
def test_why_goes_through_a_puzzle_to_the_end(level):
    game = Sitting.ranked()
    assert "Only one code fits these rows. Row one was" in game.say(f"{level.value} puzzle")
    assert game.say("how many are left") == "One code still possible."
    told = [game.say("why")]
    while told[-1].endswith("Go on?"):
        told.append(game.say("go on"))
    assert told[-1].endswith("Send it?") and not any("no short way" in step for step in told)
    assert game.say("yes").endswith("You solved it, at the first try! Another puzzle?")
    assert game.say("yes").startswith(
        f"This is {'an' if level.value == 'easy' else 'a'} {level.value}"
    )


def test_a_puzzle_s_rows_cost_nothing_through_a_mishearing_and_a_restart():
    game = Sitting.ranked("colours")
    assert "three colours" in game.say("puzzle")
    codes = map(game.game.rules.code_at, range(9))
    wrong = next(code for code in codes if code not in (game.secret, *game.game.game.guesses))
    assert game.say(wrong).endswith("Two left.")
    assert game.say("that's not what I said").endswith("Three left.")
    game = Sitting.ranked()
    assert game.say("attempts left") == "Three attempts left. This is guess one."
    assert "To hear how to find it, say why." in game.say("give up", "yes")
    assert re.search("[Rr]ows? ", game.say("why"))
    assert game.say("share") == "I could not solve an easy VoiceMind puzzle."
    assert game.say("new game").startswith("Find my code: four colours")


def test_a_puzzle_s_rules_are_not_handed_on_to_a_match():
    game = Sitting.ranked()
    assert game.say("puzzle", "harder").startswith("This is a medium puzzle")
    assert game.say("two players").endswith("give your secret: four digits from 0 to 7.")
    assert "in ten attempts" in game.type("7777", "yes")
    assert game.say("list saves") == "You have no saves."


def test_the_leaderboard_during_a_puzzle_is_that_of_the_usual_rules():
    game = Sitting()
    game.type("easy puzzle")
    assert game.type("leaderboard").startswith("No scores yet for standard.")


def printed_for_a_friend(rules):
    """The number alone, and each sentence that holds it."""
    game = Sitting(rules.code_at(77), rules)
    invitation = game.type("challenge")
    shared = game.type(
        *map(rules.code_at, range(min(rules.attempts - 1, 21))), game.secret, "share"
    )
    return game.secret, [invitation.split(". ")[-1].rstrip("."), invitation, shared]


@pytest.mark.parametrize("rules", [PRESETS["standard"], PRESETS["expert"], Rules(attempts=30)])
@pytest.mark.parametrize(
    "before",
    [
        [],
        ["play expert"],
        ["play colours"],
        ["give up", "yes"],
        ["you guess"],
        ["play a challenge"],
    ],
    ids=str,
)
def test_whatever_is_printed_for_a_friend_can_be_typed_whole(rules, before):
    secret, texts = printed_for_a_friend(rules)
    for text in texts:
        game = Sitting("1234")
        answer = game.type(*before, text)
        answer = game.type("yes") if game.state.question else answer
        assert answer.startswith("Here is your challenge.")
        assert (game.game.rules, game.secret) == (rules, secret)


def test_the_board_s_field_takes_the_same():
    secret, texts = printed_for_a_friend(Rules(attempts=30))
    game = Sitting.ranked()
    for text in texts:
        game.type("new game")
        game.click(Do("play_challenge", number=text))
        assert game.secret == secret


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 9 3, 6 3", "It is too short."),
        ("1 9 3, 6 3 9 0", "It is too long."),
        ("1 9 3, 6 9 3", "A digit is wrong, or two are swapped."),
        ("193x639", "with no letters among them."),
    ],
)
def test_a_wrong_number_gets_its_cause(text, cause):
    game = Sitting("1234")
    assert cause in game.click(Do("play_challenge", number=text))
    assert cause in game.type(f"It took me five guesses to crack VoiceMind challenge {text}.")
    assert (game.secret, game.game.rows) == ("1234", ())


def test_a_challenge_leads_back_to_the_usual_rules_even_after_a_restart():
    Sitting.ranked("colours").type("challenge 193639")
    assert Sitting.ranked().type("2525", "new game").startswith("Find my code: four colours")


def test_a_resumed_puzzle_says_how_many_attempts_are_left():
    game = Sitting.ranked()
    assert "in three attempts" in game.type("puzzle")
    codes = map(game.game.rules.code_at, range(9))
    game.type(next(code for code in codes if code not in (game.secret, *game.game.game.guesses)))
    greeting = Sitting.ranked().greeting
    assert "no repeats, with two attempts left." in greeting and "three attempts" not in greeting

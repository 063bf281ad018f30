"""Challenges and puzzles."""

import re

import pytest

from tests.support.events import Like
from tests.support.sitting import Sitting
from voicemind.core.challenge import NumberFlaw
from voicemind.core.rules import PRESETS, Notation, Rules
from voicemind.dialogue.features.board import drafts, guessing, review
from voicemind.dialogue.features.coaching import coach, reasons
from voicemind.dialogue.features.friends import dictation, replies
from voicemind.dialogue.features.play import (
    challenges,
    daily,
    endings,
    games,
    match,
    puzzles,
    resuming,
    variants,
)
from voicemind.dialogue.features.saves import library, players
from voicemind.dialogue.features.voice import mishearing
from voicemind.dialogue.intents import Do
from voicemind.dialogue.situation import NumberFor
from voicemind.settings import Randomness
from voicemind.solver.results import PuzzleLevel


def test_a_friend_gets_the_same_code_and_rules_and_no_points():
    assert Sitting("3333", "colours").say("challenge").events[-1] == challenges.NumberTold("692189")
    friend = Sitting.ranked("easy")
    assert friend.type("challenge 692-189").has(
        resuming.Notice.CHALLENGE,
        Like(games.GameStarted, same_rules=False, rules=PRESETS["colours"]),
    )
    assert friend.say("blue blue blue blue").events[-4:] == [
        Like(endings.Won, guesses=1, puzzle=False),
        replies.Notice.PASS_IT_ON,
        Like(dictation.Dictated, kind=NumberFor.REPLY),
        games.AnotherGame(),
    ]
    assert friend.say("share").events == [
        daily.GameShared(won=True, guesses=1, hints=0, challenge="692189")
    ]
    assert friend.say("my scores").events == [
        Like(players.OwnFigures, games=0, streak=0, daily_streak=0)
    ]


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
    assert game.say(*lines).events[0] == resuming.Notice.CHALLENGE
    assert (game.secret, game.game.rows, game.say("list saves")) == (
        "2525",
        (),
        "You have no saves.",
    )


def test_a_long_number_comes_in_pieces():
    game = Sitting("1234")
    assert game.say("play a challenge", "4 6 9", "2 0 3").events == [dictation.SoFar("469203")]
    game.say("1 0 7 5")
    assert (game.game.rules, game.secret) == (PRESETS["expert"], "33333333")


def test_a_wrong_number_changes_nothing_and_a_begun_game_is_asked_about():
    game = Sitting("1234")
    assert game.type("0000", "challenge 193638").events[0] == Like(
        dictation.Refused, number="193638"
    )
    assert Like(dictation.Refused) in game.type("play a challenge", "1234").events
    assert game.type("cancel", "challenge 193639").events[0] == Like(challenges.LeaveForChallenge)
    assert (game.type("no"), game.game.game.guesses) == ("All right. Your guess?", ("0000",))


def test_a_game_s_own_number_does_not_open_a_copy_to_peek_at():
    assert Sitting("2525").type("challenge 193639").events[0] == challenges.Notice.THIS_GAME


def test_no_number_is_given_for_a_code_that_is_not_settled():
    assert (
        challenges.Notice.NOT_DRAWN_YET
        in Sitting.ranked(randomness=Randomness.RANDOM_ORG).type("challenge").events
    )
    assert challenges.Notice.NO_CODE in Sitting.ranked().type("you guess", "challenge").events


@pytest.mark.parametrize("level", PuzzleLevel)
def test_why_goes_through_a_puzzle_to_the_end(level):
    game = Sitting.ranked()
    assert game.say(f"{level.value} puzzle").has(
        Like(puzzles.PuzzleSet), Like(review.RowRead, number=1)
    )
    assert game.say("how many are left").events == [coach.CodesLeft(count=1)]
    told = [game.say("why")]
    while told[-1].events[-1] == reasons.NextStep():
        told.append(game.say("go on"))
    assert told[-1].events[-1] == Like(drafts.SendDraft)
    assert not any(step.has(Like(reasons.NoChain)) for step in told)
    assert game.say("yes").events[-2:] == [
        Like(endings.Won, guesses=1, puzzle=True),
        puzzles.AnotherPuzzle(),
    ]
    assert game.say("yes").events[0] == Like(puzzles.PuzzleSet, level=level)


def test_a_puzzle_s_rows_cost_nothing_through_a_mishearing_and_a_restart():
    game = Sitting.ranked("colours")
    assert (
        Like(
            puzzles.PuzzleSet,
            rules=Rules(3, 6, 3, repeats=False, lowest=1, notation=Notation.COLOURS),
        )
        in game.say("puzzle").events
    )
    codes = map(game.game.rules.code_at, range(9))
    wrong = next(code for code in codes if code not in (game.secret, *game.game.game.guesses))
    assert game.say(wrong).events[-1] == Like(
        guessing.Scored,
        number=4,
        explain=False,
        free_rows=3,
        rules=Rules(3, 6, 3, repeats=False, lowest=1, notation=Notation.COLOURS),
    )
    assert game.say("that's not what I said").events[-1] == Like(
        mishearing.AttemptGivenBack, attempts_left=3
    )
    game = Sitting.ranked()
    assert game.say("attempts left").events == [
        Like(
            variants.AttemptsLeft,
            attempts=3,
            rules=Rules(3, 6, 3, repeats=False, lowest=1, notation=Notation.COLOURS),
        )
    ]
    assert puzzles.Notice.WHY_HELPS in game.say("give up", "yes").events
    assert re.search("[Rr]ows? ", game.say("why"))
    assert game.say("share").events == [Like(daily.PuzzleShared, level=PuzzleLevel.EASY, won=False)]
    assert game.say("new game").events[0] == Like(
        games.GameStarted, same_rules=False, rules=PRESETS["colours"]
    )


def test_a_puzzle_s_rules_are_not_handed_on_to_a_match():
    game = Sitting.ranked()
    assert game.say("puzzle", "harder").events[0] == Like(
        puzzles.PuzzleSet, level=PuzzleLevel.MEDIUM
    )
    assert game.say("two players").events[-1] == Like(match.AskSecret, names=("", ""))
    assert Like(match.TurnStarted, names=("", "")) in game.type("7777", "yes").events
    assert game.say("list saves").events == [library.SavesListed(())]


def test_the_leaderboard_during_a_puzzle_is_that_of_the_usual_rules():
    game = Sitting()
    game.type("easy puzzle")
    assert game.type("leaderboard").events[0] == players.Leaders("standard", ())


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
        assert answer.events[0] == resuming.Notice.CHALLENGE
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
        ("1 9 3, 6 3", NumberFlaw.TOO_SHORT),
        ("1 9 3, 6 3 9 0", NumberFlaw.TOO_LONG),
        ("1 9 3, 6 9 3", NumberFlaw.WRONG_DIGIT),
        ("193x639", NumberFlaw.NOT_DIGITS),
    ],
)
def test_a_wrong_number_gets_its_cause(text, cause):
    game = Sitting("1234")
    refused = Like(dictation.Refused, flaw=cause)
    assert game.click(Do("play_challenge", number=text)).has(refused)
    assert game.type(f"It took me five guesses to crack VoiceMind challenge {text}.").has(refused)
    assert (game.secret, game.game.rows) == ("1234", ())


def test_a_challenge_leads_back_to_the_usual_rules_even_after_a_restart():
    Sitting.ranked("colours").type("challenge 193639")
    assert Sitting.ranked().type("2525", "new game").events[0] == Like(
        games.GameStarted, same_rules=False, rules=PRESETS["colours"]
    )


def test_a_resumed_puzzle_says_how_many_attempts_are_left():
    game = Sitting.ranked()
    assert (
        Like(puzzles.PuzzleSet, attempts_left=3, rules=Rules(3, 6, 3, repeats=False))
        in game.type("puzzle").events
    )
    codes = map(game.game.rules.code_at, range(9))
    game.type(next(code for code in codes if code not in (game.secret, *game.game.game.guesses)))
    greeting = Sitting.ranked().greeting
    assert (
        Like(puzzles.PuzzleSet, attempts_left=2, rules=Rules(3, 6, 3, repeats=False))
        in greeting.events
        and Like(games.GameStarted) not in greeting.events
    )

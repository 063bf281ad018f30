"""Bests, streaks, and going up or down a level."""

import pytest

from tests.support.events import YOUR_GUESS, Like
from tests.support.sitting import Sitting
from voicemind.core.rules import PRESETS, Notation, Rules
from voicemind.dialogue.features.play import endings, games, progression


def win(game, misses=0):
    wrong = [digit * 4 for digit in "01234567" if digit * 4 != game.secret]
    return game.type(*wrong[:misses], game.secret)


def test_a_win_tells_of_a_best_or_a_streak_only_when_there_is_one():
    game = Sitting.ranked()
    assert win(game, 7).events[-2:] == [
        Like(endings.Won, points=100, hints=0, puzzle=False),
        games.AnotherGame(),
    ]
    game.type("yes")
    assert win(game, 1).events[-4:] == [
        Like(endings.Won, points=200, hints=0, puzzle=False),
        endings.PersonalBest("standard"),
        endings.WinsInARow(wins=2),
        games.AnotherGame(),
    ]
    game.type("yes", "give up", "yes", "yes")
    assert win(game, 1).events[-2:] == [
        Like(endings.Won, points=200, hints=0, puzzle=False),
        games.AnotherGame(),
    ]


def test_three_easy_wins_bring_one_offer():
    game = Sitting.ranked()
    offers = []
    for _ in range(6):
        game.type("new game")
        offers.append(win(game).events[-1] == Like(progression.OfferLevel, harder=True))
    assert offers == [False, False, True] * 2
    assert game.say("yes").events[0] == Like(
        games.GameStarted, same_rules=False, rules=PRESETS["hard"]
    )


def test_three_losses_bring_an_offer_that_can_be_turned_down():
    game = Sitting.ranked()
    assert game.type(*["new game", "give up", "yes"] * 3).events[-1] == Like(
        progression.OfferLevel, harder=False
    )
    assert game.say("no").events == [games.AnotherGame()]
    assert game.say("yes").events == [games.GameStarted(same_rules=True), YOUR_GUESS]


@pytest.mark.parametrize(
    ("rules", "words", "answer"),
    [
        ("easy", "make it harder", games.GameStarted(same_rules=False)),
        ("hard", "harder", Like(games.GameStarted, same_rules=False, rules=PRESETS["expert"])),
        ("standard", "easier", Like(games.GameStarted, same_rules=False, rules=PRESETS["easy"])),
        (
            "colours",
            "make it harder",
            Like(
                games.GameStarted,
                same_rules=False,
                rules=Rules(5, 7, lowest=1, notation=Notation.COLOURS),
            ),
        ),
        (
            Rules(4, 4, repeats=False),
            "harder",
            Like(games.GameStarted, same_rules=False, rules=PRESETS["easy"]),
        ),
        ("easy", "easier", progression.Notice.EASIEST),
        (PRESETS["expert"], "harder", progression.Notice.HARDEST),
    ],
)
def test_harder_and_easier(rules, words, answer):
    assert answer in Sitting.ranked(rules).say(words).events

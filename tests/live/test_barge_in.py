"""Twenty turns on a laptop's speaker, which leaks into its microphone."""

import random
import time

import pytest

from tests.support.hearing import recorded, saved
from tests.support.live import live_game
from tests.support.soundcard import sound_card
from voicemind.core.rules import Rules
from voicemind.hearing.activity import RATE

pytestmark = pytest.mark.live

FLAGS = ("--mode", "voice", "--recogniser", "sphinx", "-t", "99", "-c", "7777")
TURNS = 20


def test_the_game_can_be_talked_over_and_never_hears_itself(tmp_path):
    guesses = [Rules().code_at(index) for index in random.Random(0).sample(range(4000), TURNS)]
    with sound_card(echo=-10) as card, live_game(*FLAGS, env=card.env) as game:
        game.log.next("listening")
        understood = {False: 0, True: 0}
        for turn, guess in enumerate(guesses):
            talks_over = turn % 4 != 0
            if talks_over:
                time.sleep(0.5)  # By now the game is reading out digits of its own.
            elif turn:
                game.log.next("listening")
            card.speak(saved(tmp_path / "guess.wav", recorded(guess, 190)[RATE // 3 : -RATE // 3]))
            try:
                event = game.log.next("feedback", "confirm", timeout=5)
            except AssertionError:
                game.type("cancel")
                game.type("clear")
                game.type("attempts left")
                game.log.next("say", containing="attempts")
            else:
                understood[talks_over] += event["guess"] == guess
        game.log.next("listening")
        scored = [event["guess"] for event in game.log.events("feedback")]
    print(f"{understood[True]} of 15 understood over the game, {understood[False]} of 5 after it")
    remaining = iter(guesses)
    assert all(guess in remaining for guess in scored), f"{scored} from {guesses}"
    assert understood[False] >= 4
    assert understood[True] >= 7

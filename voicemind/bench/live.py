"""Count the guesses that the real game understands, said after its speech and over it."""

import argparse
import json
import time
from collections import Counter
from contextlib import suppress

from voicemind.audio.samples import Samples
from voicemind.bench.live_game import LiveGame, add_flags, live_game, spoken_guesses
from voicemind.bench.sound_card import SoundCard, wait_for
from voicemind.cli.arguments import FailureError
from voicemind.cli.recognisers import OFFLINE

_ECHO_DECIBELS = -10
_OUTCOMES = ("scored right", "queried right", "queried wrong", "scored wrong", "missed")


def configure(parser: argparse.ArgumentParser) -> None:
    add_flags(parser, turns=16)


def run(arguments: argparse.Namespace) -> int:
    guesses = spoken_guesses(arguments.clips, arguments.turns)
    figures: dict[str, dict[str, dict[str, int]]] = {}
    for name in dict.fromkeys(arguments.recogniser or OFFLINE):
        for when in ("after", "over"):
            with SoundCard(_ECHO_DECIBELS) as card, live_game(card, name) as game:
                seen = Counter(_turn(game, *guess, when == "over") for guess in guesses.items())
            figures.setdefault(name, {})[when] = {each: seen[each] for each in _OUTCOMES}
            counts = ", ".join(f"{seen[each]} {each}" for each in _OUTCOMES)
            if not arguments.json:
                print(f"{name.capitalize()}, said {when} the game: {counts}.", flush=True)
    if arguments.json:
        print(json.dumps(figures))
    return 0


def _turn(game: LiveGame, code: str, speech: Samples, over_the_game: bool) -> str:
    if over_the_game:  # It reads out digits, which are the hardest to tell from the player's.
        game.press("0189\r" if not game.events("feedback") else "history\r")
        wait_for(lambda: not game.speaker.quiet_for(0.02), "the game to speak")
        time.sleep(0.5)
    earlier = len(game.events("feedback", "confirm"))
    game.card.say(speech)
    outcome = "missed"
    with suppress(FailureError):
        event = wait_for(lambda: game.events("feedback", "confirm")[earlier:], "an answer", 8)[0]
        verb = "scored" if event["event"] == "feedback" else "queried"
        outcome = f"{verb} {'right' if event['guess'] == code else 'wrong'}"
    game.reset()
    return outcome

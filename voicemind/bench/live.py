"""Count the guesses that the real game understands, said after its speech and over it."""

import argparse
import json
import time
from collections import Counter
from pathlib import Path

from voicemind.audio.samples import Samples
from voicemind.bench.live_game import LiveGame, add_flags, live_game, spoken_guesses
from voicemind.bench.live_room import Room
from voicemind.bench.sound_card import SoundCard, wait_for
from voicemind.cli.recognisers import USUAL

_ECHO_DECIBELS = -10
_MOMENTS = ("after", "over")
_OUTCOMES = ("scored right", "queried right", "queried wrong", "scored wrong", "missed")


def configure(parser: argparse.ArgumentParser) -> None:
    add_flags(parser, turns=16)
    room = "speak from across these rooms, with someone else talking; it has responses and talk"
    parser.add_argument("--rooms", type=Path, metavar="FOLDER", help=room)
    parser.add_argument("--when", choices=_MOMENTS, help="only after the game, or only over it")


def run(arguments: argparse.Namespace) -> int:
    guesses = spoken_guesses(arguments.clips, arguments.turns)
    room = Room(arguments.rooms) if arguments.rooms else None
    if room:
        guesses = {code: room.from_afar(speech) for code, speech in guesses.items()}
    figures: dict[str, dict[str, dict[str, int]]] = {}
    for name in dict.fromkeys(arguments.recogniser or USUAL):
        for when in [arguments.when] if arguments.when else _MOMENTS:
            with SoundCard(room.echo if room else _ECHO_DECIBELS) as card:
                if room:
                    room.start_talker(card)
                with live_game(card, name) as game:
                    seen = Counter(_turn(game, *each, when == "over") for each in guesses.items())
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
    event = game.answer_to(speech)
    game.reset()
    if not event:
        return "missed"
    verb = "scored" if event["event"] == "feedback" else "queried"
    return f"{verb} {'right' if event['guess'] == code else 'wrong'}"

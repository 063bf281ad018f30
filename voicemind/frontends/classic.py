"""The plain terminal game: lines in, lines out, no sound and nothing stored."""

import codecs
from collections.abc import Iterator
from typing import BinaryIO

from voicemind.core.game import Game
from voicemind.core.rules import Rules

GUESS_RULES = Rules(symbols=10)
SECRET_RULES = Rules(symbols=9)
_LINE_LIMIT = 1_000


def play(game: Game, lines: Iterator[str]) -> Iterator[str]:
    """What the game prints. A line is read only once all before it has been taken."""
    yield "Will you find the secret code? Enter four digits."
    while not game.over:
        yield f"Round {len(game.guesses) + 1}"
        for line in lines:
            if game.rules.flaw(guess := line.strip()) is None:
                break
            yield "Wrong Input!"
        else:
            return
        game = game.play(guess)
        feedback = game.rows[-1].feedback
        yield f"Well placed pieces: {feedback.well_placed}"
        yield f"Misplaced pieces: {feedback.misplaced}"
    if game.won:
        yield "Congratulations! You found the secret code."
    else:
        yield f"No rounds left. The secret code was {game.secret}."


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """Lines of any bytes, in bounded memory. One that is too long comes back empty."""
    while line := stream.readline(_LINE_LIMIT):
        too_long = False
        while len(line) == _LINE_LIMIT and not line.endswith(b"\n"):
            line, too_long = stream.readline(_LINE_LIMIT), True
        yield "" if too_long else line.removeprefix(codecs.BOM_UTF8).decode(errors="replace")

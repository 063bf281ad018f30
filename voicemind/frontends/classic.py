"""The plain terminal game: lines in, lines out, no sound and nothing stored."""

from collections.abc import Iterator

from voicemind.core.game import Game
from voicemind.core.rules import Rules
from voicemind.language.reader.line import LINE_LIMIT

GUESS_RULES = Rules(symbols=10)
SECRET_RULES = Rules(symbols=9)


def play(game: Game, lines: Iterator[str]) -> Iterator[str]:
    """What the game prints. A line is read only once all before it has been taken."""
    yield "Will you find the secret code? Enter four digits."
    while not game.over:
        yield f"Round {len(game.guesses) + 1}"
        for line in lines:
            if len(line) <= LINE_LIMIT and game.rules.flaw(guess := line.strip()) is None:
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

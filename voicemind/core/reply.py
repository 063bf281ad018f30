"""How a challenge went, as a number to send back. Other releases read it, so nothing may change.

Six digits hold the secret's place among the codes and the outcome, in disguise. The seventh checks
them, in a way that no challenge number passes.
"""

from dataclasses import dataclass

from voicemind.core.challenge import challenged_game, ended_with_check, passes_check, rules_digits
from voicemind.core.game import Game

LENGTH = 7
MOST_HINTS = 9  # It stands for any more, too.

_MODULUS = 10 ** (LENGTH - 1)
_FACTOR, _RULES_FACTOR = 618_033, 414_213  # The first is prime to ten, so it can be undone.
_CHECK = "7"
_GAVE_UP, _NOT_FOUND = 0, 1  # The endings after these are the guesses that it took, from one.


@dataclass(frozen=True)
class Outcome:
    guesses: int  # Zero if the code was not found.
    hints: int = 0
    gave_up: bool = False

    @classmethod
    def of(cls, found: bool, guesses: int, hints: int, gave_up: bool = False) -> "Outcome":
        """With no more than a reply number can carry, so both sides judge by the same figures."""
        return cls(guesses * found, min(hints, MOST_HINTS), gave_up and not found)

    def beats(self, other: "Outcome") -> bool:
        """Fewer guesses win, and then fewer hints. Two who missed the code are level."""
        if not (self.guesses and other.guesses):
            return bool(self.guesses)
        return (self.guesses, self.hints) < (other.guesses, other.hints)


def reply_number(challenge: str, outcome: Outcome) -> str:
    game = challenged_game(challenge)
    assert game
    ending = _GAVE_UP if outcome.gave_up else _NOT_FOUND + outcome.guesses
    plain = _start(game) + 10 * ending + outcome.hints
    return ended_with_check(f"{plain * _FACTOR % _MODULUS:0{LENGTH - 1}}", _CHECK)


def is_reply(digits: str) -> bool:
    return len(digits) == LENGTH and passes_check(digits, _CHECK)


def replied_outcome(challenge: str, reply: str) -> Outcome | None:
    """What the reply says. None if it has a mistake in it, or belongs to another challenge."""
    game = challenged_game(challenge)
    if game is None or not is_reply(reply):
        return None
    place = (int(reply[:-1]) * pow(_FACTOR, -1, _MODULUS) - _start(game)) % _MODULUS
    if place >= _span(game):
        return None
    ending, hints = divmod(place, 10)
    return Outcome(max(ending - _NOT_FOUND, 0), hints, ending == _GAVE_UP)


def _span(game: Game) -> int:
    return 10 * (game.rules.attempts + 2)


def _start(game: Game) -> int:
    """Each secret has a stretch of numbers to itself, for as long as the six digits last."""
    rules = game.rules
    return int(rules_digits(rules)) * _RULES_FACTOR + rules.index_of(game.secret) * _span(game)

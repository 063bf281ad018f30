"""A game as rules, secret and moves. All else is worked out from those."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from voicemind.core.rules import Rules
from voicemind.core.scoring import Row, score


@dataclass(frozen=True)
class Game:
    """One game, as a value: `play` returns the next one. An illegal game is a `ValueError`."""

    rules: Rules
    secret: str = field(repr=False)
    guesses: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if len(self.guesses) > self.rules.attempts or self.secret in self.guesses[:-1]:
            raise ValueError("the game is over, so it takes no more guesses")
        for code in (self.secret, *self.guesses):
            self.rules.require(code)

    def play(self, guess: str) -> Self:
        return replace(self, guesses=(*self.guesses, guess))

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return tuple(Row(guess, score(self.secret, guess)) for guess in self.guesses)

    @property
    def attempts_left(self) -> int:
        return self.rules.attempts - len(self.guesses)

    @property
    def won(self) -> bool:
        return self.secret in self.guesses

    @property
    def over(self) -> bool:
        return self.won or self.attempts_left == 0

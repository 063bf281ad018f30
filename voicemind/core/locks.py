"""The journey's locks. `scripts/make_locks.py` finds rows for each that need its idea."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from voicemind.core.game import Game
from voicemind.core.ideas import Idea
from voicemind.core.rules import Rules

SPARE_ATTEMPTS = 2  # Beyond par: one for two stars, and one for one.

# A chapter teaches its idea. Each line is a lock: the code's length, how many digits there are,
# how many rows are given, its par, and any earlier idea that it goes back to.
_CHAPTERS: dict[Idea, tuple[tuple[int, int, int, int, Idea | None], ...]] = {
    Idea.NONE: (
        (2, 3, 1, 1, None),
        (2, 4, 2, 1, None),
        (2, 4, 1, 2, None),
        (2, 6, 3, 1, None),
        (3, 6, 3, 1, None),
        (3, 7, 3, 2, None),
    ),
    Idea.PLACES: (
        (3, 3, 2, 1, None),
        (3, 5, 2, 1, None),
        (3, 7, 2, 2, Idea.NONE),
        (3, 6, 3, 1, None),
        (4, 4, 3, 1, None),
        (4, 6, 3, 2, None),
    ),
    Idea.CHANGE: (
        (3, 5, 2, 1, None),
        (3, 6, 2, 2, None),
        (3, 6, 3, 1, None),
        (4, 6, 3, 2, Idea.PLACES),
        (4, 6, 3, 1, None),
        (4, 7, 3, 3, None),
    ),
    Idea.COUNTING: (
        (2, 6, 3, 1, None),
        (3, 7, 3, 1, None),
        (3, 8, 3, 2, None),
        (4, 7, 3, 2, Idea.CHANGE),
        (4, 8, 3, 2, None),
        (4, 9, 3, 3, None),
    ),
    Idea.REPEATS: (
        (3, 4, 2, 1, None),
        (4, 6, 3, 1, None),
        (4, 8, 3, 3, None),
        (5, 8, 4, 3, None),
        (6, 8, 5, 3, None),
        (8, 10, 7, 3, None),
    ),
}


@dataclass(frozen=True)
class Lock:
    """One who uses the ideas `taught` so far never needs more than `par` guesses."""

    number: int
    chapter: int
    rules: Rules
    given: int
    par: int
    idea: Idea
    taught: frozenset[Idea]

    @property
    def opens_chapter(self) -> bool:
        return self == CHAPTERS[self.chapter - 1][0]

    def stars(self, guesses: int, hints: int) -> int:
        return min(3, max(1, 3 + self.par - guesses - hints))


def _locks() -> tuple[Lock, ...]:
    locks: list[Lock] = []
    for chapter, (new, lines) in enumerate(_CHAPTERS.items(), 1):
        for length, symbols, given, par, earlier in lines:
            # Two different digits of three could never score none.
            repeats = new is Idea.REPEATS or not locks
            lowest = 0 if new is Idea.REPEATS and symbols >= 8 else 1  # As in the usual games.
            rules = Rules(length, symbols, given + par + SPARE_ATTEMPTS, repeats, lowest)
            idea = earlier or new
            locks.append(Lock(len(locks) + 1, chapter, rules, given, par, idea, new.and_earlier))
    return tuple(locks)


LOCKS = _locks()
CHAPTERS = tuple(tuple(each for each in LOCKS if each.chapter == n + 1) for n in range(len(Idea)))


def numbered(number: int) -> Lock:
    return LOCKS[number - 1]


def draw(lock: Lock, patterns: Sequence[str], random: Random, unlike: str = "") -> Game:
    """A pattern is a secret and its rows. Swapping digits and positions leaves its reasoning."""
    rules = lock.rules
    while True:
        digits = str.maketrans(rules.digits, "".join(random.sample(rules.digits, rules.symbols)))
        order = random.sample(range(rules.length), rules.length)
        codes = random.choice(patterns).translate(digits).split()
        secret, *guesses = ("".join(code[at] for at in order) for code in codes)
        if secret != unlike:
            return Game(rules, secret, tuple(guesses))

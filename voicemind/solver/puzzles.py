"""Makes puzzles: a few rows that one code fits, from which hints can reason all the way to it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from voicemind.core.claims import Placed
from voicemind.core.rules import Notation, Rules
from voicemind.core.scoring import Row, score
from voicemind.solver.codes import Mask, Scorer, decode, every_code
from voicemind.solver.hints import LONGEST_CHAIN, SHORT_CHAIN, explain, next_lesson
from voicemind.solver.knowledge import Knowledge
from voicemind.solver.results import Cancelled, Deduction, Puzzle, PuzzleLevel, never, stop_if

_ATTEMPTS = 3


@dataclass(frozen=True)
class Recipe:
    rules: Rules
    most_rows: int
    steps: range  # The length allowed for one chain that shows the whole code.


RECIPES = {
    PuzzleLevel.EASY: Recipe(Rules(3, 6, repeats=False), 3, range(3, 6)),
    PuzzleLevel.MEDIUM: Recipe(Rules(4, 6, repeats=False), 4, range(6, 10)),
    PuzzleLevel.HARD: Recipe(Rules(4, 6), 4, range(10, LONGEST_CHAIN + 1)),
}


def make_puzzle(
    level: PuzzleLevel, seed: int, in_colours: bool = False, cancelled: Cancelled = never
) -> Puzzle:
    recipe, rng = RECIPES[level], Random(f"{level.value} {seed}")
    rules = (
        replace(recipe.rules, lowest=1, notation=Notation.COLOURS) if in_colours else recipe.rules
    )
    candidates = _candidates(rules, recipe.most_rows, rng)
    while True:
        stop_if(cancelled)
        secret, rows = next(candidates)
        whole = [Placed(position, digit) for position, digit in enumerate(secret, 1)]
        steps = len(explain(Knowledge(rules, rows), whole).steps)
        if steps in recipe.steps and _hints_reach_the_end(rules, rows):
            return Puzzle(replace(rules, attempts=len(rows) + _ATTEMPTS), secret, rows, steps)


def _candidates(rules: Rules, most_rows: int, rng: Random) -> Iterator[tuple[str, tuple[Row, ...]]]:
    """Secrets, each with rows that it alone fits, none of them needless."""
    codes = every_code(rules)
    scorer = Scorer(codes, rules.symbols)
    while True:
        secret, *guesses = rng.sample(range(len(codes)), most_rows + 1)
        outcomes = scorer.outcomes(codes[guesses])
        fits: Mask = outcomes == outcomes[:, [secret]]
        if fits.all(axis=0).sum() > 1:
            continue
        kept = list(range(most_rows))
        for row in range(most_rows):
            others = [other for other in kept if other != row]
            if fits[others].all(axis=0).sum() == 1:
                kept = others
        code, played = (
            decode(rules, codes[secret]),
            (decode(rules, codes[guesses[n]]) for n in kept),
        )
        yield code, tuple(Row(guess, score(code, guess)) for guess in played)


def _hints_reach_the_end(rules: Rules, rows: tuple[Row, ...]) -> bool:
    hinted: list[Deduction] = []
    while lesson := next_lesson(Knowledge(rules, rows, hinted), walking=True):
        if not 0 < len(lesson.steps) <= SHORT_CHAIN:
            return False
        hinted += lesson.claims
    return True

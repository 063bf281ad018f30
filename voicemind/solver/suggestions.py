"""Says what a guess would find out."""

from collections.abc import Sequence

import numpy as np

from voicemind.core.rules import Rules
from voicemind.core.scoring import Row
from voicemind.solver.codes import Scorer, encode, tally
from voicemind.solver.possible import PossibleCodes
from voicemind.solver.results import Suggestion

_SAMPLE = 40_000


def describe(rules: Rules, rows: Sequence[Row], guess: str) -> Suggestion:
    """What the guess would find out. Some code must fit the rows."""
    possible = PossibleCodes.after(rules, rows)
    codes = possible.even_sample(_SAMPLE)
    outcomes = Scorer(codes, rules.symbols).outcomes(encode(rules, [guess]))[0]
    sizes = np.bincount(outcomes)
    settles = []
    # A sample could miss the one code that leaves a digit in doubt.
    if len(codes) == possible.count:
        for digit, copies in zip(rules.digits, tally(codes, rules.symbols), strict=True):
            having = np.bincount(outcomes[copies > 0], minlength=len(sizes))
            if 0 < having.sum() < len(codes) and ((having == 0) | (having == sizes)).all():
                settles.append(digit)
    return Suggestion(
        guess,
        codes=possible.count,
        at_worst=int(sizes.max()) * possible.count // len(codes),
        could_win=all(row.allows(guess) for row in rows),
        settles=tuple(settles),
        untried=tuple(sorted(set(guess).difference(*(row.guess for row in rows)))),
        estimated=len(codes) < possible.count,
    )

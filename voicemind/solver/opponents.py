"""The computer as the other side: the three who race, and the code that dodges."""

from collections.abc import Sequence
from random import Random

import numpy as np

from voicemind.core.rules import Rules
from voicemind.core.scoring import Row
from voicemind.solver.codes import Scorer, decode, encode, feedback_of
from voicemind.solver.deductions import count
from voicemind.solver.possible import PossibleCodes
from voicemind.solver.results import Cancelled, Opponent, StrategyName
from voicemind.solver.strategies import choose
from voicemind.solver.trees import Openings

_ROWS_REMEMBERED = {Opponent.MOUSE: 2, Opponent.FOX: 3}
_SAMPLE = 100_000
_ERRORS_ALLOWED = 6  # Standard errors. A score that trails by more in a sample does not lead.


def move_for(
    opponent: Opponent,
    rules: Rules,
    rows: Sequence[Row],
    rng: Random,
    openings: Openings,
    cancelled: Cancelled,
) -> str:
    """The owl is the solver. The others guess any new code that fits the rows they remember."""
    if opponent is Opponent.OWL:
        move = choose(StrategyName.BEST, rules, rows, rng, openings, cancelled)
        assert move
        return move.guess
    possible = PossibleCodes.after(rules, rows[-_ROWS_REMEMBERED[opponent] :])
    codes = (decode(rules, code) for code in possible.sample(len(rows) + 1, _generator(rng)))
    return next(code for code in codes if all(code != row.guess for row in rows))


def dodge(rules: Rules, rows: Sequence[Row], guess: str, rng: Random) -> str:
    """A secret whose score for this guess leaves the most codes. It is the guess only if forced."""
    codes = PossibleCodes.after(rules, rows).sample(_SAMPLE, _generator(rng))
    outcomes = Scorer(codes, rules.symbols).outcomes(encode(rules, [guess]))[0]
    sizes = np.bincount(outcomes)
    best = int(sizes.argmax())  # The win is the last outcome, so it loses a tie.
    if len(codes) == _SAMPLE:
        close = (sizes >= sizes.max() - _ERRORS_ALLOWED * (2 * sizes.max()) ** 0.5).nonzero()[0]

        def codes_left(outcome: int) -> int:
            return count(rules, [*rows, Row(guess, feedback_of(rules.length, outcome))])

        best = max(close.tolist(), key=codes_left) if len(close) > 1 else best
    return decode(rules, codes[(outcomes == best).argmax()])


def _generator(rng: Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))

"""What a strategy is given."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from voicemind.core.rules import Rules
from voicemind.core.scoring import Row
from voicemind.solver.codes import Codes, decode
from voicemind.solver.possible import PossibleCodes
from voicemind.solver.results import Cancelled, Move
from voicemind.solver.trees import Openings


@dataclass(frozen=True)
class MoveContext:
    """A game that is not yet won, and in which some code is still possible."""

    rules: Rules
    rows: Sequence[Row]
    possible: PossibleCodes
    rng: random.Random
    openings: Openings
    cancelled: Cancelled

    @cached_property
    def generator(self) -> np.random.Generator:
        return np.random.default_rng(self.rng.getrandbits(64))

    def random_code(self) -> Codes:
        code: Codes = self.possible.sample(1, self.generator)[0]
        return code

    def move(self, code: Codes, sampled: bool = False) -> Move:
        return Move(decode(self.rules, code), sampled)

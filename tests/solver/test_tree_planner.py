from collections import defaultdict
from functools import cache

import pytest

from scripts.tree_planner import Effort, Planner
from tests.solver.boards import legal_codes
from voicemind.core.rules import Notation, Rules
from voicemind.core.scoring import score

THOROUGH = Effort(width=100, margin=10, difficulty=0, slack=0)


def fewest_guesses(rules):
    @cache
    def cost(possible):
        costs = []
        for guess in legal_codes(rules):
            parts = defaultdict(list)
            for code in set(possible) - {guess}:
                parts[score(code, guess)].append(code)
            if all(len(part) < len(possible) for part in parts.values()):
                costs.append(len(possible) + sum(cost(frozenset(part)) for part in parts.values()))
        return min(costs)

    return cost(frozenset(legal_codes(rules)))


@pytest.mark.parametrize(
    "rules",
    [
        Rules(1, 1),
        Rules(1, 6),
        Rules(2, 4),
        Rules(3, 3),
        Rules(4, 2),
        Rules(3, 4, repeats=False),
        Rules(2, 5, notation=Notation.NUMBER),
    ],
)
def test_a_thorough_plan_is_as_good_as_trying_everything(rules):
    assert Planner(rules, THOROUGH).plan()[1] == fewest_guesses(rules)


def test_a_board_too_long_to_plan_is_refused():
    with pytest.raises(ValueError, match="5 digits at most"):
        Planner(Rules(6, 2), THOROUGH)

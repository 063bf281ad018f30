"""Looks back over a game for one thing that went well, and one that would have helped."""

from collections.abc import Callable, Iterator, Sequence

from voicemind.core.claims import Claim, Contains, Placed
from voicemind.core.scoring import Row
from voicemind.solver.deductions import narrowing
from voicemind.solver.facts import Facts, FactTable, union
from voicemind.solver.knowledge import Knowledge
from voicemind.solver.results import Overlooked, Praise, Review, Sharper, WentWell
from voicemind.solver.suggestions import describe

_ROWS_WORTH_PRAISE = 3  # Fewer guesses than this can all fit by luck.
_MOST_CLAIMS = 4
_MUCH_SHARPER = 1.5
_ROWS_WEIGHED = 8  # Each takes a search for the best guess.
_PLAINEST = ((Contains, False), (Placed, True), (Contains, True), (Placed, False))

BestGuess = Callable[[Sequence[Row]], str]


def review(knowledge: Knowledge, given: int, over: bool, best_guess: BestGuess) -> Review:
    """Review the rows after the first `given`. During a game it gives away nothing new."""
    numbers = range(given + 1, len(knowledge.rows) + 1)
    counts = narrowing(knowledge.rules, knowledge.rows)
    slips = list(_overlooked(knowledge, numbers))
    would_help: Overlooked | Sharper | None
    would_help = min(slips, key=lambda slip: slip.claim is None, default=None)
    if over and not slips:
        would_help = _sharper(knowledge, numbers, counts, best_guess)
    went_well = _went_well(knowledge, numbers, counts, over, faultless=not slips)
    return Review(went_well, would_help, knowledge.rows)


def _went_well(
    knowledge: Knowledge, numbers: range, counts: Sequence[int], over: bool, faultless: bool
) -> WentWell:
    rules, rows, last = knowledge.rules, knowledge.rows, numbers[-1]
    won = rows[-1].feedback.well_placed == rules.length
    if won and len(numbers) == 1:
        return WentWell(Praise.FIRST_TRY, last)
    if faultless and len(numbers) >= _ROWS_WORTH_PRAISE:
        return WentWell(Praise.ALL_FITTED, last)
    if won and counts[last - 1] == 1 < counts[last - 2]:
        return WentWell(Praise.POUNCED, last)
    best = max(numbers[:-1] if won else numbers, key=lambda n: counts[n - 1] / counts[n])
    if counts[best] == counts[best - 1]:
        return WentWell(Praise.KEPT_ON, last)
    if over:
        before, after = (Knowledge(rules, rows[:played]).certain for played in (best - 1, best))
    else:
        before, after = union(knowledge.glances[: best - 1]), knowledge.glances[best - 1]
    by_the_rules = Knowledge(rules, ()).certain
    shown = _plainest_first(knowledge.table, after & ~before & ~by_the_rules)
    shown = [claim for claim in shown if isinstance(claim, Contains) or claim.present]
    alike = [c for c in shown if (type(c), c.present) == (type(shown[0]), shown[0].present)]
    return WentWell(Praise.BEST_ROW, best, tuple(alike[:_MOST_CLAIMS]))


def _overlooked(knowledge: Knowledge, numbers: range) -> Iterator[Overlooked]:
    for number in numbers:
        guess = knowledge.rows[number - 1].guess
        for earlier, row in enumerate(knowledge.rows[: number - 1], 1):
            if not row.allows(guess):
                shown = _plainest_first(knowledge.table, knowledge.glances[earlier - 1])
                broken = (claim for claim in shown if not claim.holds(guess))
                yield Overlooked(number, earlier, next(broken, None))


def _sharper(
    knowledge: Knowledge, numbers: range, counts: Sequence[int], best_guess: BestGuess
) -> Sharper | None:
    rules, rows = knowledge.rules, knowledge.rows
    found = []
    for number in numbers[:_ROWS_WEIGHED]:
        before, (guess, feedback) = rows[: number - 1], rows[number - 1]
        if counts[number - 1] > 2 and feedback.well_placed < rules.length:
            better = describe(rules, before, best_guess(before))
            risked = describe(rules, before, guess).at_worst
            # A guess that did as well by luck needs no advice.
            if risked >= _MUCH_SHARPER * better.at_worst and counts[number] > better.at_worst:
                found.append(Sharper(number, counts[number], better))
    return max(found, key=lambda each: each.left / each.suggestion.at_worst, default=None)


def _plainest_first(table: FactTable, facts: Facts) -> list[Claim]:
    claims = [claim for claim in table.claims(facts) if isinstance(claim, Contains | Placed)]
    return sorted(claims, key=lambda claim: _PLAINEST.index((type(claim), claim.present)))

"""What the rows prove. Nothing here sees the secret."""

from collections.abc import Sequence
from functools import cache

from voicemind.core.claims import Statement
from voicemind.core.rules import Rules
from voicemind.core.scoring import Row
from voicemind.solver.codes import decode
from voicemind.solver.constraints import alternatives, constraint_of
from voicemind.solver.possible import PossibleCodes
from voicemind.solver.proofs import Prover
from voicemind.solver.results import Cancelled, Deduction, never


def count(rules: Rules, rows: Sequence[Row]) -> int:
    """How many codes are still possible."""
    return PossibleCodes.after(rules, rows).count


def narrowing(rules: Rules, rows: Sequence[Row]) -> tuple[int, ...]:
    """How many codes were possible before any row, and then after each."""
    constraints = [constraint_of(rules, row) for row in rows]

    @cache
    def after(played: int) -> int:
        return PossibleCodes(rules, constraints[:played]).count if played else rules.code_count

    def between(first: int, last: int) -> list[int]:
        # The count never rises, so a run of rows that told nothing needs only its ends counted.
        if last - first <= 1 or after(first) == after(last):
            return [after(last)] * (last - first)
        middle = (first + last) // 2
        return between(first, middle) + between(middle, last)

    return (after(0), *between(0, len(rows)))


def conflict(rules: Rules, rows: Sequence[Row]) -> tuple[int, ...] | None:
    """Rows (from one) that no code fits together, none of them needless; or None if one fits."""
    prover = Prover(rules, rows, never)
    return None if prover.possible() else prover.disprove(())


def refute(rules: Rules, rows: Sequence[Row], claim: Statement) -> tuple[int, ...] | None:
    """Rows (from one) that prove the claim false, or None if it may be true.

    A claim that the rules alone forbid takes no rows, so test the result with `is None`.
    """
    prover, ways = Prover(rules, rows, never), alternatives(claim)
    return None if any(prover.possible([way]) for way in ways) else prover.disprove_each(ways)


def fit_together(
    rules: Rules, rows: Sequence[Row], notes: Sequence[Statement], cancelled: Cancelled
) -> bool:
    """Whether one code fits the rows and all the notes."""
    prover = Prover(rules, rows, cancelled)
    fewest_ways_first = sorted(notes, key=lambda note: len(alternatives(note)))

    def search(claims: list[Deduction]) -> bool:
        """Take any code that has the claims, and try each way to mend a note that it breaks."""
        if not (codes := prover.possible(claims)):
            return False
        code = decode(rules, codes.lowest())
        broken = next((note for note in fewest_ways_first if not note.holds(code)), None)
        return broken is None or any(search([*claims, way]) for way in alternatives(broken))

    return search([])

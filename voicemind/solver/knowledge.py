"""What the rows make certain, and the part of it that the player is taken to know."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from voicemind.core.claims import Contains, Copies, Statement
from voicemind.core.ideas import Idea
from voicemind.core.rules import Rules
from voicemind.core.scoring import Row
from voicemind.solver.constraints import alternatives, constraint_of
from voicemind.solver.facts import Facts, FactTable, fact_table, union
from voicemind.solver.ideas import limits_with
from voicemind.solver.limits import Limit, follow, limits_of, limits_of_any_code
from voicemind.solver.possible import PossibleCodes
from voicemind.solver.results import Cancelled, Reason, never, stop_if

# Whoever knows all the code's digits, or where each copy is, needs no hint that the rest are out.
_OBVIOUS = (Reason.CODE_FULL, Reason.ALL_PLACED)


class Knowledge:
    """One position of a game. Some code must fit the rows, and the hints must be true."""

    def __init__(
        self,
        rules: Rules,
        rows: Sequence[Row],
        hinted: Iterable[Statement] = (),
        notes: Iterable[Statement] = (),
        cancelled: Cancelled = never,
    ) -> None:
        self.rules, self.rows, self.notes = rules, tuple(rows), tuple(notes)
        self.table = fact_table(rules)
        self.cancelled = cancelled
        self.hinted = union(self.said_by(statement) for statement in hinted)

    @cached_property
    def possible(self) -> PossibleCodes:
        return PossibleCodes.after(self.rules, self.rows)

    @cached_property
    def certain(self) -> Facts:
        return certain_of(self.table, self.possible)

    @cached_property
    def worth_supposing(self) -> Facts:
        """The facts that may be shown by supposing their opposites."""
        return self.certain

    @cached_property
    def limits(self) -> list[Limit]:
        return limits_of(self.table, self.rows)

    @cached_property
    def glances(self) -> list[Facts]:
        """What each row shows alone."""
        return [self._glance(row) for row in self.rows]

    @cached_property
    def free(self) -> Facts:
        """What single rows and the hints show."""
        given = union(self.glances) if self.rows else self.certain
        return self._with_the_obvious(given | self.hinted)

    @cached_property
    def known(self) -> Facts:
        """The `free` facts, and those of the player's notes that the rows prove."""
        false = self.table.opposite(self.certain)
        noted = union(said for said in map(self.said_by, self.notes) if not said & false)
        return self._with_the_obvious(self.free | noted & self.certain)

    def said_by(self, statement: Statement) -> Facts:
        """The facts that hold whichever way the statement is true."""
        ways = [self.table.implied(self.table.of([way])) for way in alternatives(statement)]
        return union(ways) & ~union(union(ways) & ~way for way in ways)

    def _glance(self, row: Row) -> Facts:
        stop_if(self.cancelled)
        rules, table = self.rules, self.table
        # With repeats, two untried digits can stand for them all, which is many times quicker.
        untried = [digit for digit in rules.first_digits if digit not in row.guess]
        spare = untried[2:] if rules.repeats else []
        left_out = [Contains(digit, False) for digit in spare]
        facts = certain_of(table, PossibleCodes(rules, [constraint_of(rules, row)], left_out))
        facts &= ~table.implied(table.of(left_out))
        alike = [claim for claim in table.claims(facts) if spare and claim.digit == untried[0]]
        return facts | table.of(replace(claim, digit=digit) for claim in alike for digit in spare)

    def _with_the_obvious(self, facts: Facts) -> Facts:
        table = self.table
        limits = [limit for limit in limits_of_any_code(table) if limit.reason in _OBVIOUS]
        return follow(table, limits, facts)


class LearnerKnowledge(Knowledge):
    """For one who has only these ideas, sees nothing at a glance and supposes nothing."""

    def __init__(
        self,
        ideas: Collection[Idea],
        rules: Rules,
        rows: Sequence[Row],
        hinted: Iterable[Statement],
    ) -> None:
        super().__init__(rules, rows, hinted)
        self.limits = limits_with(ideas, self.table, rows)
        self.certain = follow(self.table, self.limits, self.table.by_the_rules | self.hinted)
        self.glances, self.worth_supposing = [], 0


def certain_of(table: FactTable, possible: PossibleCodes) -> Facts:
    """Every fact that holds for all of these codes, if there are any."""
    if not possible:
        return 0
    facts = table.of(possible.certainties())
    for digit, copies in zip(table.rules.digits, possible.copies, strict=True):
        facts |= table.of([Copies(digit, int(copies.min()), int(copies.max()))])
    return table.implied(facts)

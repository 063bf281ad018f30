"""The rules of thumb that people reason by. Each is a limit: at most so many of some facts hold.

A row that found two of its four digits sets two limits: at most two of them are in, and at most two
are out. When a limit is reached, the rest of its facts are false. A supposition that breaks a limit
is false too.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from voicemind.core.scoring import Row
from voicemind.solver.facts import Facts, FactTable
from voicemind.solver.results import Reason

# More differences than these cannot be said in a step, or held in the head.
_MOST_CHANGES = 2
_ROWS_PAIRED = 12  # Only the latest rows are compared, since 99 rows have too many pairs.


class Limit(NamedTuple):
    reason: Reason
    rows: tuple[int, ...]
    among: Facts
    most: int
    when: Facts = 0  # If there is one, the limit applies only while this fact holds.
    digit: str = ""
    position: int = 0
    plain: bool = True  # Simple enough to be followed in the middle of a supposition.


def limits_of(table: FactTable, rows: Sequence[Row]) -> list[Limit]:
    """Every limit that could be reached. A row played twice is named by its first number."""
    numbered = [(rows.index(row) + 1, row) for row in dict.fromkeys(rows)]
    limits = [limit for number, row in numbered for limit in _of_row(table, number, row)]
    limits += limits_of_any_code(table)
    for (first, one), (second, other) in combinations(numbered[-_ROWS_PAIRED:], 2):
        limits += _of_change(table, (first, second), one, other)
        limits += _of_change(table, (second, first), other, one)
        limits += _both_empty(table, (first, second), one, other)
        limits += _across(table, (first, second), one, other)
    return [limit for limit in limits if limit.most < limit.among.bit_count()]


def follow(table: FactTable, limits: Sequence[Limit], facts: Facts) -> Facts:
    """These facts, and all that the limits show from them with nothing supposed."""
    before, facts = -1, table.implied(facts)
    while facts != before:
        before = facts
        for limit in limits:
            spare = limit.most - (limit.among & facts).bit_count()
            if spare < 0:
                facts |= table.implied(table.opposite(limit.when) & ~facts)
            elif spare == 0 and not limit.when & ~facts:
                facts |= table.implied(table.opposite(limit.among & ~facts) & ~facts)
    return facts


@lru_cache(maxsize=8)
def limits_of_any_code(table: FactTable) -> tuple[Limit, ...]:
    return tuple(_of_any_code(table))


def _of_any_code(table: FactTable) -> Iterator[Limit]:
    rules, every_copy = table.rules, table.every_copy
    yield Limit(Reason.CODE_FULL, (), every_copy, rules.length)
    yield _at_least(table, Reason.CODE_REST, (), every_copy, rules.length)
    for position in table.positions:
        limit = _at_least(table, Reason.LAST_DIGIT, (), table.anything_at(position), 1)
        yield limit._replace(position=position)
    for digit in rules.digits:
        places = table.anywhere(digit)
        for count in table.counts:
            copy = table.copy(digit, count)
            limit = _at_least(table, Reason.LAST_PLACE, (), places, count)
            yield limit._replace(when=copy, digit=digit)
            if count > 1:
                yield Limit(Reason.ALL_PLACED, (), places, count - 1, table.opposite(copy), digit)


def _at_least(
    table: FactTable, reason: Reason, rows: tuple[int, ...], among: Facts, least: int
) -> Limit:
    return Limit(reason, rows, table.opposite(among), among.bit_count() - least)


def _of_row(table: FactTable, number: int, row: Row) -> Iterator[Limit]:
    copies, places = table.copies(row.guess), table.places(row.guess)
    rows, found, placed = (number,), sum(row.feedback), row.feedback.well_placed
    yield Limit(Reason.FOUND_ALL, rows, copies, found)
    yield _at_least(table, Reason.FOUND_REST, rows, copies, found)
    if found:
        yield Limit(Reason.PLACED_ALL, rows, places, placed)
        yield _at_least(table, Reason.PLACED_REST, rows, places, placed)
    untried, missed = table.every_copy & ~copies, table.rules.length - found
    yield Limit(Reason.ACROSS, rows, untried, missed)
    yield _at_least(table, Reason.OUTSIDE, rows, untried, missed)
    if placed and not row.feedback.misplaced:
        for digit in dict.fromkeys(row.guess):
            tried = places & table.anywhere(digit)
            for count in range(1, tried.bit_count() + 1):
                limit = _at_least(table, Reason.NONE_MISPLACED, rows, tried, count)
                yield limit._replace(when=table.copy(digit, count), digit=digit)


def _of_change(table: FactTable, rows: tuple[int, int], one: Row, other: Row) -> Iterator[Limit]:
    """The digits in which two guesses differ must account for the difference in feedback."""
    found = sum(one.feedback) - sum(other.feedback)
    placed = one.feedback.well_placed - other.feedback.well_placed
    for reason, facts_of, lead in (
        (Reason.FOUND_CHANGE, table.copies, found),
        (Reason.PLACED_CHANGE, table.places, placed),
    ):
        ours, theirs = facts_of(one.guess), facts_of(other.guess)
        changed = (ours & ~theirs).bit_count()
        repeated = (ours ^ theirs) & table.every_copy & ~table.copies(table.rules.digits)
        if changed <= (1 if repeated else _MOST_CHANGES) and ours & theirs:
            among = ours & ~theirs | table.opposite(theirs & ~ours)
            yield Limit(reason, rows, among, changed + lead, plain=changed == 1 and not repeated)


def _both_empty(table: FactTable, rows: tuple[int, int], one: Row, other: Row) -> Iterator[Limit]:
    """Two rows that both scored none make one limit, so that they are told as one step."""
    if not any(one.feedback + other.feedback):
        yield Limit(Reason.FOUND_ALL, rows, table.copies(one.guess) | table.copies(other.guess), 0)
    elif all(row.feedback.misplaced and not row.feedback.well_placed for row in (one, other)):
        yield Limit(Reason.PLACED_ALL, rows, table.places(one.guess) | table.places(other.guess), 0)


def _across(table: FactTable, rows: tuple[int, int], one: Row, other: Row) -> Iterator[Limit]:
    """The code is what two rows found, less what both found, plus what neither tried."""
    ours, theirs = table.copies(one.guess), table.copies(other.guess)
    shared, untried = ours & theirs, table.every_copy & ~(ours | theirs)
    missed = table.rules.length - sum(one.feedback) - sum(other.feedback)
    if any(one.feedback) and any(other.feedback) and shared.bit_count() <= _MOST_CHANGES:
        among = untried | table.opposite(shared)
        yield Limit(Reason.ACROSS, rows, among, missed + shared.bit_count(), plain=not shared)
        if not shared:
            yield _at_least(table, Reason.OUTSIDE, rows, untried, missed)

"""Sums up what is known, and answers questions about a digit, a position or the codes left."""

from collections.abc import Callable

from voicemind.core.claims import Contains, Copies, Placed, Statement
from voicemind.solver.codes import decode, distinct
from voicemind.solver.constraints import alternatives
from voicemind.solver.facts import Facts, FactTable
from voicemind.solver.knowledge import Knowledge
from voicemind.solver.possible import PossibleCodes
from voicemind.solver.requests import IsThere, Query, Replied, WhatCould, WhereCan, WhichOnes
from voicemind.solver.results import (
    Candidates,
    Deduction,
    Finding,
    Places,
    Presence,
    Shortlist,
    Summary,
)

LONGEST_SHORTLIST = 10
_MOST_RULED_OUT = 4  # More are too long to listen to, and the player can ask for any of them.


def summarise(knowledge: Knowledge) -> Summary:
    table, free = knowledge.table, knowledge.free
    claims = table.claims(table.essence(free) & ~table.by_the_rules)
    placed = [claim for claim in claims if isinstance(claim, Placed)]
    fixed = tuple(claim for claim in placed if claim.present)
    presence = {digit: _presence(table, free, digit) for digit in table.rules.digits}
    found = [digit for digit, present in presence.items() if present]
    in_or_out = table.of(Contains(digit, there) for digit in presence for there in (True, False))
    counts = tuple(filter(None, (_count(table, free, digit) for digit in found)))
    # A digit whose every copy has its place is plainly nowhere else.
    settled = [c.digit for c in counts if c.most == sum(c.digit == at.digit for at in fixed)]
    ruled_out = [claim for claim in placed if not claim.present and claim.digit not in settled]
    if len(ruled_out) > _MOST_RULED_OUT:
        ruled_out = [c for c in ruled_out if c.digit in found or table.of([c]) & knowledge.hinted]

    def is_known(note: Statement) -> bool:
        return any(not table.of([way]) & ~free for way in alternatives(note))

    def is_wrong(note: Statement) -> bool:
        ways = (table.of([way]) for way in alternatives(note))
        return all(way & table.opposite(free | way) for way in ways)

    return Summary(
        fixed,
        present=tuple(digit for digit in found if all(digit != claim.digit for claim in fixed)),
        absent=tuple(digit for digit, present in presence.items() if present is False),
        counts=counts,
        ruled_out=tuple(ruled_out),
        notes=tuple(note for note in knowledge.notes if not is_known(note) and not is_wrong(note)),
        wrong_notes=tuple(filter(is_wrong, knowledge.notes)),
        only_together=bool(knowledge.certain & in_or_out) and not free & in_or_out,
    )


def reply(knowledge: Knowledge, query: Query) -> Replied:
    """The answer is free unless it tells the player something that they did not know."""
    table = knowledge.table
    match query:
        case IsThere(digit):
            about = table.copy(digit) | table.opposite(table.copy(digit))
            return _reply(knowledge, about, lambda f: Presence(digit, _presence(table, f, digit)))
        case WhereCan(digit):
            about = table.anywhere(digit) | table.opposite(table.anywhere(digit))
            return _reply(knowledge, about, lambda facts: _places(table, facts, digit))
        case WhatCould(position):
            about = table.opposite(table.anything_at(position))
            return _reply(knowledge, about, lambda facts: _candidates(table, facts, position))
        case WhichOnes():
            return _shortlist(knowledge)


def _reply(knowledge: Knowledge, about: Facts, finding: Callable[[Facts], Finding]) -> Replied:
    table, known, certain = knowledge.table, knowledge.known, knowledge.certain
    so_far = finding(known)
    if not about & certain & ~known:
        return Replied(so_far, so_far, free=True)
    full = finding(certain)
    learned = table.essence(table.of(_told_by(table, full))) & ~known
    return Replied(full, so_far, free=False, learned=table.claims(learned))


def _shortlist(knowledge: Knowledge) -> Replied:
    table, count = knowledge.table, knowledge.possible.count
    so_far = Shortlist(count, ())
    if count > LONGEST_SHORTLIST:
        return Replied(so_far, so_far, free=True)
    codes = distinct(knowledge.possible.codes())
    full = Shortlist(count, tuple(decode(table.rules, code) for code in codes))
    if PossibleCodes(table.rules, claims=table.claims(knowledge.known)).count == count:
        return Replied(full, full, free=True)
    # With one code left, its positions say all the rest.
    told = table.places(full.codes[0]) if count == 1 else table.essence(knowledge.certain)
    return Replied(full, so_far, False, table.claims(told & ~knowledge.known))


def _told_by(table: FactTable, finding: Finding) -> list[Deduction]:
    match finding:
        case Presence(digit, present):
            return [Contains(digit, bool(present))]
        case Places(digit, ()):
            return [Contains(digit, False)]
        case Places(digit, possible, certain):
            settled = (at for at in table.positions if at in certain or at not in possible)
            return [Placed(at, digit, at in certain) for at in settled]
        case Candidates(position, (digit,)):
            return [Placed(position, digit)]
        case Candidates(position, digits):
            return [Placed(position, d, False) for d in table.rules.digits if d not in digits]
    return []


def _presence(table: FactTable, facts: Facts, digit: str) -> bool | None:
    if table.copy(digit) & facts:
        return True
    return False if table.opposite(table.copy(digit)) & facts else None


def _places(table: FactTable, facts: Facts, digit: str) -> Places:
    false = table.opposite(facts)
    return Places(
        digit,
        possible=tuple(at for at in table.positions if not table.place(at, digit) & false),
        certain=tuple(at for at in table.positions if table.place(at, digit) & facts),
    )


def _candidates(table: FactTable, facts: Facts, position: int) -> Candidates:
    false = table.opposite(facts)
    digits = (digit for digit in table.rules.digits if not table.place(position, digit) & false)
    return Candidates(position, tuple(digits))


def _count(table: FactTable, facts: Facts, digit: str) -> Copies | None:
    """How many there are of a digit that is in, if anything worth saying is known."""
    least = sum(bool(table.copy(digit, count) & facts) for count in table.counts)
    if table.rules.repeats and not table.of([Copies(digit, least, least)]) & ~facts:
        return Copies(digit, least, least)
    return Copies(digit, least, None) if least > 1 else None

"""What the rows prove. Nothing here sees the secret."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

import numpy as np

from voicemind.core.claims import Claim, Contains
from voicemind.core.rules import Rules
from voicemind.core.scoring import Feedback, Row
from voicemind.solver.clues import read_row
from voicemind.solver.codes import Scorer, encode, outcome
from voicemind.solver.field import Field
from voicemind.solver.proofs import Prover
from voicemind.solver.results import Cancelled, Fact, never

_LISTABLE = 100_000
_PROOFS_TRIED = 3


def count(rules: Rules, rows: Sequence[Row]) -> int:
    """How many codes are still possible."""
    return Field.after(rules, rows).count


def narrowing(rules: Rules, rows: Sequence[Row]) -> tuple[int, ...]:
    """How many codes were possible before any row, and then after each."""
    clues = [read_row(rules, row) for row in rows]
    counts = [rules.code_count]
    for played in range(1, len(rows) + 1):
        field = Field(rules, clues[:played])
        counts.append(field.count)
        if field.count <= _LISTABLE:
            return (*counts, *_narrow_listed(field, rows[played:]))
    return tuple(counts)


def _narrow_listed(field: Field, rows: Sequence[Row]) -> Iterable[int]:
    rules = field.rules
    scorer = Scorer(field.codes(), rules.symbols)
    possible = np.ones(field.count, np.bool_)
    for guess, feedback in rows:
        possible &= scorer.outcomes(encode(rules, [guess]))[0] == outcome(rules.length, feedback)
        yield int(np.count_nonzero(possible))


def possible_feedback(rules: Rules, guess: str) -> set[Feedback]:
    """The scores that some legal secret would give this guess."""
    scores = (
        Feedback(well_placed, misplaced)
        for well_placed in range(rules.length + 1)
        for misplaced in range(rules.length + 1 - well_placed)
    )
    return {feedback for feedback in scores if Field.after(rules, [Row(guess, feedback)])}


def conflict(rules: Rules, rows: Sequence[Row]) -> tuple[int, ...] | None:
    """Rows (from one) that no code fits together, none of them needless; or None if one fits."""
    return _disproof(rules, rows, ())


def refute(rules: Rules, rows: Sequence[Row], claim: Claim) -> tuple[int, ...] | None:
    """Rows (from one) that prove the claim false, or None if it may be true.

    A claim that the rules alone forbid takes no rows, so test the result with `is None`.
    """
    return _disproof(rules, rows, [claim])


def _disproof(rules: Rules, rows: Sequence[Row], claims: Sequence[Claim]) -> tuple[int, ...] | None:
    prover = Prover(rules, rows, never)
    return None if prover.field(claims) else _from_one(prover.disprove(claims))


def next_fact(
    rules: Rules,
    rows: Sequence[Row],
    known: Collection[Claim],
    stronger: bool,
    cancelled: Cancelled = never,
) -> Fact | None:
    """A certain fact that does not follow from `known` and the rules, with a short proof.

    It is the gentlest such fact or, with `stronger`, the most telling. There is none if no code
    fits the rows.
    """
    prover = Prover(rules, rows, cancelled)
    certain = prover.field().certainties()
    old = _taken_as_known(prover, known, certain)
    new = [claim for claim in certain if claim not in old]
    if not new:
        return None
    first = min(_precedence(claim, stronger) for claim in new)
    choices = [claim for claim in new if _precedence(claim, stronger) == first]
    choices.sort(key=lambda claim: prover.rows_needed([_opposite(claim)]))
    facts = (
        Fact(claim, _from_one(prover.disprove([_opposite(claim)])))
        for claim in choices[:_PROOFS_TRIED]
    )
    return min(facts, key=lambda fact: len(fact.rows))


def _taken_as_known(prover: Prover, known: Collection[Claim], certain: list[Claim]) -> set[Claim]:
    """What follows from the player's notes. Notes that are wrong, or clash, hide no fact."""
    tenable = [claim for claim in known if _opposite(claim) not in certain]
    believed = prover.field(tenable, rows=()) or prover.field(
        [claim for claim in known if claim in certain], rows=()
    )
    return set(believed.certainties())


def _precedence(claim: Claim, stronger: bool) -> int:
    """Which kind of fact to tell first. The lowest goes first."""
    if isinstance(claim, Contains):
        return 1 if claim.present or not stronger else 2
    if claim.present:
        return 0 if stronger else 4
    return 3


def _opposite(claim: Claim) -> Claim:
    return replace(claim, present=not claim.present)


def _from_one(rows: Iterable[int]) -> tuple[int, ...]:
    return tuple(row + 1 for row in rows)

"""Finding few rows that rule out every code with some property.

A proof grows a row at a time. Codes that escape it so far are kept as witnesses, and the row that
rules out most of them is cited next. Rows that the later ones make needless are then dropped.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from voicemind.core.claims import Claim, Contains
from voicemind.core.rules import Rules
from voicemind.core.scoring import Row
from voicemind.solver.clues import read_row
from voicemind.solver.codes import Codes, Mask, Scorer, encode, feedback_of, winning_outcome
from voicemind.solver.field import Field
from voicemind.solver.results import Cancelled, stop_if

_FIRST_WITNESSES = 5_040
_MORE_WITNESSES = 1_000


@lru_cache(maxsize=4)
def _first_witnesses(rules: Rules) -> Codes:
    return Field(rules).spread(_FIRST_WITNESSES)


class Prover:
    """Proofs from one game's rows. Rows are counted from zero here."""

    def __init__(self, rules: Rules, rows: Sequence[Row], cancelled: Cancelled) -> None:
        self._rules = rules
        self._cancelled = cancelled
        self._clues = [read_row(rules, row) for row in rows]
        self._guesses = encode(rules, [row.guess for row in rows])
        feedbacks = [feedback_of(rules.length, n) for n in range(winning_outcome(rules.length) + 1)]
        scored = [feedbacks.index(r.feedback) if r.feedback in feedbacks else -1 for r in rows]
        self._scored = np.array(scored, np.int8)[:, None]
        self._witnesses = np.zeros((0, rules.length), np.uint8)
        self._rules_out = np.zeros((len(rows), 0), np.bool_)

    def field(self, claims: Sequence[Claim] = (), rows: Sequence[int] | None = None) -> Field:
        """The codes that satisfy the claims and fit these rows, or all the rows."""
        stop_if(self._cancelled)
        clues = self._clues if rows is None else [self._clues[row] for row in rows]
        return Field(self._rules, clues, claims)

    def rows_needed(self, claims: Sequence[Claim]) -> int:
        """A quick, hopeful estimate of how long `disprove` would find its proof."""
        return len(self._cover(claims, []))

    def disprove(self, claims: Sequence[Claim]) -> list[int]:
        """Rows, none of them needless, that no code satisfying the claims fits.

        The caller has found that no such code fits all the rows.
        """
        cited = self._cover(claims, [])
        while escaped := self.field(claims, cited):
            self._add_witnesses(escaped.spread(_MORE_WITNESSES))
            cited = self._cover(claims, cited)
        for row in tuple(cited):
            others = [other for other in cited if other != row]
            if not self._escaping(claims, others).any() and not self.field(claims, others):
                cited = others
        return sorted(cited)

    def _cover(self, claims: Sequence[Claim], cited: Sequence[int]) -> list[int]:
        """The rows cited, and enough more to rule out each witness that satisfies the claims."""
        if not len(self._witnesses):
            self._add_witnesses(_first_witnesses(self._rules))
        cover = list(cited)
        rules_out = self._rules_out[:, self._escaping(claims, cited)]
        while rules_out.any():
            cover.append(int(rules_out.sum(axis=1).argmax()))
            rules_out = rules_out[:, ~rules_out[cover[-1]]]
        return cover

    def _escaping(self, claims: Sequence[Claim], cited: Sequence[int]) -> Mask:
        escaping: Mask = ~np.logical_or.reduce(self._rules_out[list(cited)])
        for claim in claims:
            found = self._witnesses == self._rules.digits.find(claim.digit)
            if not isinstance(claim, Contains):
                found &= np.arange(1, self._rules.length + 1) == claim.position
            escaping &= found.any(axis=1) == claim.present
        return escaping

    def _add_witnesses(self, codes: Codes) -> None:
        outcomes = Scorer(codes, self._rules.symbols).outcomes(self._guesses)
        self._witnesses = np.concatenate([self._witnesses, codes])
        self._rules_out = np.concatenate([self._rules_out, outcomes != self._scored], axis=1)

"""What the guide makes of the last row: what it proved, and how good a guess it was."""

from collections.abc import Sequence

import numpy as np

from voicemind.core.ideas import Idea
from voicemind.core.rules import Rules
from voicemind.core.scoring import Row, first_against, score
from voicemind.solver.codes import Scorer, decode, encode
from voicemind.solver.deductions import count
from voicemind.solver.hints import most_telling
from voicemind.solver.ideas import worked_out
from voicemind.solver.knowledge import Knowledge
from voicemind.solver.possible import PossibleCodes
from voicemind.solver.results import Judgement, Remark, Verdict
from voicemind.solver.splitting import information_left, part_sizes

_SECRETS = 5_000
_RIVALS = 100  # Fitting guesses to compare with. A person is not held to the solver's best.
_WORTH_OF_A_WIN = 2  # In bits.
_GOOD, _FAIR = 0.85, 0.6  # Shares of what the best rival is worth.


def remark(rules: Rules, rows: Sequence[Row]) -> Remark:
    """Only what a person could work out is told, and the last code is left for them to find."""
    before, after = Knowledge(rules, rows[:-1]), count(rules, rows)
    shown = worked_out(set(Idea), rules, rows) | Knowledge(rules, rows[-1:]).glances[0]
    new = shown & ~before.certain if after > 1 else 0
    claims, (guess, feedback) = most_telling(before.table, new, shown), rows[-1]
    codes = (decode(rules, code) for code in before.possible.even_sample(_RIVALS))
    is_news = any(sum(score(code, guess)) != sum(feedback) for code in codes)
    found = sum(feedback) if is_news and after > 1 and len(set(guess)) == len(guess) else 0
    return Remark(claims, before.possible.count, after, found, first_against(rows[:-1], guess))


def judge(rules: Rules, rows: Sequence[Row]) -> Judgement:
    *earlier, (guess, feedback) = rows
    possible = PossibleCodes.after(rules, earlier)
    could_win, secrets = all(row.allows(guess) for row in earlier), possible.even_sample(_SECRETS)
    guesses = np.concatenate([encode(rules, [guess]), possible.even_sample(_RIVALS)])
    parts = part_sizes(Scorer(secrets, rules.symbols).outcomes(guesses), rules.length)
    worth = np.log2(len(secrets)) - (information_left(parts) - _WORTH_OF_A_WIN * parts[-1]) / len(
        secrets
    )
    share, after = worth[0] / worth[1:].max(), count(rules, rows)
    if feedback.well_placed == rules.length:
        verdict = Verdict.WON
    elif parts[:, 0].max() == len(secrets) == possible.count:
        verdict = Verdict.WASTED
    elif share >= _GOOD:
        verdict = Verdict.GOOD if could_win else Verdict.GOOD_PROBE
    else:
        verdict = Verdict.FAIR if share >= _FAIR else Verdict.WEAK
    return Judgement(verdict, could_win, possible.count, after)

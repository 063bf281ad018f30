"""Answers each kind of request. Importing this loads NumPy, and `requests` does not."""

from random import Random

from voicemind.solver import coaching, guiding, requests
from voicemind.solver.deductions import conflict, count, narrowing
from voicemind.solver.opponents import dodge, move_for
from voicemind.solver.results import Cancelled
from voicemind.solver.strategies import choose
from voicemind.solver.trees import Openings


def answer(
    request: requests.SolverRequest, rng: Random, openings: Openings, cancelled: Cancelled
) -> requests.Answer:
    """Raises `CancelledError` soon after `cancelled` becomes true."""
    rules, rows = request.rules, request.rows
    if isinstance(request, requests.CoachRequest):
        return coaching.answer(request, rng, openings, cancelled)
    match request:
        case requests.CountCodes():
            return requests.CodesCounted(count(rules, rows))
        case requests.TraceNarrowing():
            return requests.NarrowingTraced(narrowing(rules, rows))
        case requests.ChooseMove(strategy=strategy):
            move = choose(strategy, rules, rows, rng, openings, cancelled)
            return requests.MoveChosen(move, () if move else conflict(rules, rows) or ())
        case requests.CheckScore(number=number, ends_game=ends_game):
            possible = count(rules, [rows[number - 1]]) > 0
            at_fault = conflict(rules, rows) if possible and ends_game else None
            return requests.ScoreChecked(request, possible, at_fault or ())
        case requests.RemarkOnRow():
            return guiding.remark(rules, rows)
        case requests.JudgeRow():
            return guiding.judge(rules, rows)
        case requests.MoveFor(opponent=who):
            return requests.OpponentMoved(move_for(who, rules, rows, rng, openings, cancelled))
        case requests.Dodge(guess=guess):
            return requests.Dodged(guess, dodge(rules, rows, guess, rng))

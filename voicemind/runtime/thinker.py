"""Runs the solver beside the loop, so that the game goes on listening while it thinks."""

import random
import threading
from collections.abc import Callable

from voicemind.dialogue.effects import Problem, Think
from voicemind.dialogue.inputs import Conflict, Solution, Thought
from voicemind.solver.results import Cancelled, CancelledError, Fact


class Thinker:
    def __init__(self, post: Callable[[Thought], None]) -> None:
        self._post = post
        self._cancelled = threading.Event()

    def start(self, task: Think) -> None:
        self.stop()
        self._cancelled = cancelled = threading.Event()

        def run() -> None:
            try:
                self._post(Thought(task, solve(task, random.Random(), cancelled.is_set)))
            except CancelledError:
                return

        threading.Thread(target=run, name="solver", daemon=True).start()

    def stop(self) -> None:
        self._cancelled.set()


def solve(task: Think, rng: random.Random, cancelled: Cancelled) -> Solution:
    from voicemind.solver import api
    from voicemind.storage.openings import load_openings

    rules, rows = task.rules, task.rows
    match task.problem:
        case Problem.COUNT:
            return api.count(rules, rows)
        case Problem.NARROWING:
            return api.narrowing(rules, rows)
        case Problem.REFUTE:
            proofs = ((claim, api.refute(rules, rows, claim)) for claim in task.claims)
            return next((Fact(claim, proof) for claim, proof in proofs if proof is not None), None)
        case Problem.GENTLE_HINT | Problem.STRONG_HINT:
            stronger = task.problem is Problem.STRONG_HINT
            if fact := api.next_fact(rules, rows, task.claims, stronger, cancelled):
                return fact
    move = api.choose(task.strategy, rules, rows, rng, load_openings(), cancelled)
    return move or Conflict(api.conflict(rules, rows) or ())

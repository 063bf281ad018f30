"""Answers the coach's requests. Their rows were scored by the game, so some code fits them."""

from collections.abc import Sequence
from random import Random

from voicemind.core.rules import Notation
from voicemind.core.scoring import Row
from voicemind.solver import requests
from voicemind.solver.deductions import fit_together, refute
from voicemind.solver.hints import explain, fact_to_offer, is_worth_a_hint, next_lesson
from voicemind.solver.knowledge import Knowledge
from voicemind.solver.puzzles import make_puzzle
from voicemind.solver.questions import reply, summarise
from voicemind.solver.results import Cancelled, StrategyName, Suggestion
from voicemind.solver.review import review
from voicemind.solver.strategies import choose
from voicemind.solver.suggestions import describe
from voicemind.solver.trees import Openings


def answer(
    request: requests.CoachRequest, rng: Random, openings: Openings, cancelled: Cancelled
) -> requests.CoachAnswer:
    rules, rows = request.rules, request.rows

    def best_guess(after: Sequence[Row]) -> str:
        move = choose(StrategyName.BEST, rules, after, rng, openings, cancelled)
        return move.guess if move else after[-1].guess  # There is no move after a win.

    def suggest(guess: str | None = None) -> Suggestion:
        return describe(rules, rows, guess or best_guess(rows))

    match request:
        case requests.Summarise(_, _, hinted, notes):
            knowledge = Knowledge(rules, rows, hinted, notes, cancelled)
            return requests.Summarised(summarise(knowledge), fact_to_offer(knowledge))
        case requests.Ask(_, _, hinted, notes, query):
            return reply(Knowledge(rules, rows, hinted, notes, cancelled), query)
        case requests.FindHint(_, _, hinted, notes):
            lesson = next_lesson(Knowledge(rules, rows, hinted, notes, cancelled))
            return requests.HintFound(lesson if lesson and is_worth_a_hint(lesson) else suggest())
        case requests.Suggest(guess=guess):
            return requests.HintFound(suggest(guess))
        case requests.Explain(hinted=hinted, claims=claims):
            earlier = [told for told in hinted if told not in claims]
            knowledge = Knowledge(rules, rows, earlier, cancelled=cancelled)
            return requests.Explained(explain(knowledge, claims))
        case requests.CheckNotes(notes=notes):
            proofs = ((note, refute(rules, rows, note)) for note in notes)
            wrong = (requests.NotesChecked(note, by) for note, by in proofs if by is not None)
            return next(wrong, None) or requests.NotesChecked(
                None, fit_together=fit_together(rules, rows, notes, cancelled)
            )
        case requests.ReviewGame(over=over, given=given):
            knowledge = Knowledge(rules, rows, cancelled=cancelled)
            return requests.GameReviewed(review(knowledge, given, over, best_guess))
        case requests.MakePuzzle(level=level, seed=seed):
            seed = rng.getrandbits(32) if seed is None else seed
            in_colours = rules.notation is Notation.COLOURS
            return requests.PuzzleMade(make_puzzle(level, seed, in_colours, cancelled))

"""Answers the coach's requests. Their rows were scored by the game, so some code fits them."""

from collections.abc import Sequence
from random import Random

from voicemind.core.rules import Notation
from voicemind.core.scoring import Row
from voicemind.solver import requests
from voicemind.solver.deductions import fit_together, refute
from voicemind.solver.hints import explain, fact_to_offer, is_worth_a_hint, next_lesson
from voicemind.solver.knowledge import Knowledge, LearnerKnowledge
from voicemind.solver.puzzles import make_puzzle
from voicemind.solver.questions import reply, summarise
from voicemind.solver.results import Cancelled, Explanation, StrategyName, Suggestion
from voicemind.solver.review import review
from voicemind.solver.strategies import choose
from voicemind.solver.suggestions import describe
from voicemind.solver.trees import Openings


def answer(
    request: requests.CoachRequest, rng: Random, openings: Openings, cancelled: Cancelled
) -> requests.CoachAnswer:
    rules, rows = request.rules, request.rows

    def best_guess(after: Sequence[Row], strategy: StrategyName = StrategyName.BEST) -> str:
        move = choose(strategy, rules, after, rng, openings, cancelled)
        return move.guess if move else after[-1].guess  # There is no move after a win.

    def suggest(ideas: requests.Ideas, guess: str | None = None) -> Suggestion:
        # A learner is given a code that fits, which is all that par asks of them.
        strategy = StrategyName.BRUTE_FORCE if ideas else StrategyName.BEST
        return describe(rules, rows, guess or best_guess(rows, strategy))

    match request:
        case requests.Summarise(_, _, hinted, notes) | requests.Recap(_, _, hinted, notes):
            return _summarise(request, Knowledge(rules, rows, hinted, notes, cancelled))
        case requests.Ask(_, _, hinted, notes, query):
            return reply(Knowledge(rules, rows, hinted, notes, cancelled), query)
        case requests.FindHint(ideas=ideas):
            return requests.HintFound(_lesson(request, cancelled) or suggest(ideas))
        case requests.Suggest(guess=guess, ideas=ideas):
            return requests.HintFound(suggest(ideas, guess))
        case requests.Explain():
            return requests.Explained(_explain(request, cancelled))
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


def _summarise(
    request: requests.CoachRequest, knowledge: Knowledge
) -> requests.Summarised | requests.Recapped:
    summary, more = summarise(knowledge), fact_to_offer(knowledge)
    if isinstance(request, requests.Recap):
        return requests.Recapped(summary, more, knowledge.possible.count)
    return requests.Summarised(summary, more)


def _lesson(request: requests.FindHint, cancelled: Cancelled) -> Explanation | None:
    rules, rows, hinted = request.rules, request.rows, request.hinted
    if request.ideas:
        knowledge: Knowledge = LearnerKnowledge(request.ideas, rules, rows, hinted)
    else:
        knowledge = Knowledge(rules, rows, hinted, request.notes, cancelled)
    if not (lesson := next_lesson(knowledge, request.walking)):
        return None
    # With one code left, what follows from the hints alone is not worth another.
    is_thin = not (lesson.rows or request.walking) and knowledge.possible.count == 1
    return lesson if is_worth_a_hint(lesson) and not is_thin else None


def _explain(request: requests.Explain, cancelled: Cancelled) -> Explanation:
    """By the ideas that have been taught, where those are enough."""
    rules, rows, claims = request.rules, request.rows, request.claims
    earlier = [told for told in request.hinted if told not in claims]
    if request.ideas:
        learner = LearnerKnowledge(request.ideas, rules, rows, earlier)
        if not learner.table.of(claims) & ~learner.certain:
            return explain(learner, claims)
    return explain(Knowledge(rules, rows, earlier, cancelled=cancelled), claims)

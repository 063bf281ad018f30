"""The reasoning behind a hint or an answer, a step at a time, and through a puzzle."""

from dataclasses import replace
from enum import auto

from voicemind.core.claims import Placed
from voicemind.dialogue.activities import Reasoning
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import Asking, FixedEvent, Report
from voicemind.dialogue.features.coaching import hints, ladder
from voicemind.dialogue.features.play import puzzles, resuming
from voicemind.dialogue.features.talk import doubts, explaining
from voicemind.dialogue.intents import Do
from voicemind.dialogue.questions import NextPart
from voicemind.dialogue.records import Hint, Play
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State
from voicemind.solver import requests
from voicemind.solver.results import Explanation, Reason, Suggestion


class Notice(FixedEvent):
    ONLY_THOSE_FIT = auto()


class StepTold(Report, frozen=True):
    explanation: Explanation
    index: int


class NoChain(Report, frozen=True):
    explanation: Explanation


class NextStep(NextPart, frozen=True):
    def yes(self, state: State) -> State:
        return why(state)


routes = Routes()


@routes.command("why", Topic.COACH, Stage.AT_THE_BOARD, Cost.FREE)
def why(state: State) -> State:
    """The next step. After the last it starts again or, in a puzzle, goes on to the next fact."""
    play, so_far = state.game, state.scratch.why
    if not isinstance(play, Play):
        return explaining.why_that_score(state)
    if isinstance(state.question, NextStep):
        state = state.with_question(None)
    found = so_far.explanation
    if found and so_far.steps_told < (len(found.steps) or 1):
        return _tell_step(state, found, so_far.steps_told)
    if found and not _is_open_puzzle(play):
        return _tell_step(state, found, 0)
    about = None if found else so_far.about or _at_hand(play)
    if about is None and not _is_open_puzzle(play):
        return explaining.why_that_score(state)
    if about and about.codes and (about.codes[1:] or not about.claims):
        return state.tell(Notice.ONLY_THOSE_FIT)
    # The next fact counts as a hint, but for a lock that is gone through together.
    if about is None and state.said.certainty < Cost.LASTING and not play.lock:
        return doubts.confirm(state, Do("why"))
    if about is None:
        return puzzles.walk_on(state)
    state = state.put(replace(state.scratch, why=Reasoning(about, wanted=True)))
    return state.wait_for(_request_for(play, about))


@routes.on(requests.Explained)
def explained(state: State, answer: requests.Explained) -> State:
    return _tell_step(state, answer.explanation, 0)


@routes.on(requests.HintFound)
def hint_found(state: State, answer: requests.HintFound) -> State:
    given, so_far = answer.hint, state.scratch.why
    if so_far.wanted and isinstance(given, Explanation):
        state = hints.charge(state, Hint(len(state.game.rows), given.claims))
        return _tell_step(state, given, 0)
    if so_far.wanted and so_far.about and isinstance(given, Suggestion):
        state = state.put(replace(state.scratch, why=replace(so_far, wanted=False)))
        return state.tell(hints.GuessExplained(given))
    return hints.take(state, given)


def _is_open_puzzle(play: Play) -> bool:
    """Whether "why" walks on to the next fact. At a lock that would cost stars unasked."""
    return play.puzzle is not None and not play.over and (play.with_the_coach or not play.lock)


def _at_hand(play: Play) -> Hint | None:
    """A finished puzzle's whole answer, or a hint since the last row that is still of use."""
    if puzzles.has_one_answer(play) and play.over:
        code = enumerate(play.game.secret, 1)
        return Hint(play.given, tuple(Placed(position, digit) for position, digit in code))
    latest = play.told_hints[-1:]
    is_current = latest and latest[0].rows == len(play.rows) and not (play.over and latest[0].guess)
    return latest[0] if is_current else None


def _request_for(play: Play, about: Hint) -> requests.SolverRequest:
    """The request that explains a hint, from the rows and hints that there were at the time."""
    rows, told = play.rows[: about.rows], play.told_hints
    if about.guess:
        return requests.Suggest(play.rules, rows, about.guess)
    earlier = told[: told.index(about)] if about in told else () if play.over else told
    known = tuple(claim for each in earlier if each.rows <= about.rows for claim in each.claims)
    return requests.Explain(play.rules, rows, known, about.claims, play.ideas)


def _tell_step(state: State, found: Explanation, index: int) -> State:
    # What a hint has told needs no step of its own, since the step that uses it names it.
    while index + 1 < len(found.steps) and found.steps[index].reason is Reason.HINTED:
        index += 1
    about = state.scratch.why.about
    state = (
        ladder.finish(state)
        if (about,) == state.play.hint_log[-1:] and not state.game.over
        else state
    )
    so_far = replace(state.scratch.why, explanation=found, steps_told=index + 1, wanted=False)
    state = state.put(replace(state.scratch, why=so_far))
    state = state.tell(StepTold(found, index) if found.steps else NoChain(found))
    goes_on = index + 1 < len(found.steps) or _is_open_puzzle(state.play)
    # A question that needs its answer is not pushed aside. "Why" goes on all the same.
    busy = state.question is not None and state.question.kind is not Asking.OFFER
    if goes_on and not busy:
        return state.ask(NextStep())
    # The steps took the place of the offer of another lock.
    return (
        resuming.after_the_end(state) if state.play.lock and state.play.over and not busy else state
    )

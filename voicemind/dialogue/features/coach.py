"""The coach. It works from the feedback so far, and is never given the secret."""

from dataclasses import replace
from enum import auto

from voicemind.core.scoring import Feedback, score
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features import drafts, games, notes, review
from voicemind.dialogue.intents import CouldItBe, SimpleIntent
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.state import State
from voicemind.solver import requests
from voicemind.solver.results import Fact

_STRENGTHS = tuple(requests.HintStrength)


class Notice(FixedEvent):
    NOTES_HOLD = auto()


class CouldBe(Report, frozen=True):
    code: str


class CouldNotBe(Report, frozen=True):
    code: str
    row: int
    would_score: Feedback
    scored: Feedback


class CodesLeft(Report, frozen=True):
    count: int


class Hinted(Report, frozen=True):
    fact: Fact


class Suggested(Report, frozen=True):
    code: str


class NoteRefuted(Report, frozen=True):
    fact: Fact  # The note, and the rows that show it to be wrong.


class Reviewed(Report, frozen=True):
    counts: tuple[int, ...]  # The codes possible before any row, then after each.
    best_row: int
    certain_after: int | None


class Narrowed(Report, frozen=True):
    number: int
    guess: str
    count: int


routes = Routes()


@routes.on(CouldItBe, Manner.SELF_CONFIRMING)
def could_it_be(state: State, intent: CouldItBe) -> State:
    if intent.code is None and not drafts.is_whole(state):
        return drafts.tell_unfinished(state)
    code = state.activity.draft.pegs if intent.code is None else intent.code
    if flaw := state.rules.flaw(code):
        return state.tell(review.Refused(code, flaw))
    for number, row in enumerate(state.game.rows, 1):
        if not row.allows(code):
            return state.tell(CouldNotBe(code, number, score(code, row.guess), row.feedback))
    return drafts.offer(state, code, CouldBe(code))


@routes.on(SimpleIntent.HOW_MANY, Manner.READ_ONLY)
def how_many(state: State) -> State:
    return state.wait_for(requests.CountCodes(state.rules, state.game.rows))


@routes.on(requests.CodesCounted)
def codes_counted(state: State, answer: requests.CodesCounted) -> State:
    return state.tell(CodesLeft(answer.count))


@routes.on(SimpleIntent.HINT)
def hint(state: State) -> State:
    """Each hint on the same rows is stronger. With no new fact, it is a guess at once."""
    if suggestion := state.scratch.suggestion:
        return drafts.offer(state, suggestion, Suggested(suggestion))
    # Wrong notes can be passed too: they never match a true fact.
    known = (*state.play.notes, *state.play.hinted)
    strength = _STRENGTHS[state.scratch.hints_on_these_rows]
    return state.wait_for(requests.FindHint(state.rules, state.game.rows, known, strength))


@routes.on(requests.HintFound)
def hint_found(state: State, answer: requests.HintFound) -> State:
    found, play = answer.hint, replace(state.play, hints=state.play.hints + 1)
    if isinstance(found, Fact):
        state = state.with_scratch(hints_on_these_rows=state.scratch.hints_on_these_rows + 1)
        state = games.update(state, replace(play, hinted=(*play.hinted, found.claim)))
        return state.tell(Hinted(found))
    state = games.update(state.with_scratch(suggestion=found.guess), play)
    return drafts.offer(state, found.guess, Suggested(found.guess))


@routes.on(SimpleIntent.CHECK_NOTES, Manner.READ_ONLY)
def check_notes(state: State) -> State:
    if claims := notes.notes_of(state):
        return state.wait_for(requests.CheckClaims(state.rules, state.game.rows, claims))
    return notes.read_notes(state)


@routes.on(requests.ClaimsChecked)
def notes_checked(state: State, answer: requests.ClaimsChecked) -> State:
    return state.tell(NoteRefuted(answer.refuted) if answer.refuted else Notice.NOTES_HOLD)


@routes.on(SimpleIntent.REVIEW, Manner.READ_ONLY)
def review_game(state: State) -> State:
    if not state.game.rows:
        return state.tell(review.Notice.NO_ROWS)
    return state.wait_for(requests.TraceNarrowing(state.rules, state.game.rows))


@routes.on(requests.NarrowingTraced)
def narrowing_traced(state: State, answer: requests.NarrowingTraced) -> State:
    counts = answer.counts
    best = max(range(1, len(counts)), key=lambda row: counts[row - 1] / max(counts[row], 1))
    summary = Reviewed(counts, best, counts.index(1) if 1 in counts else None)
    steps = (Narrowed(n, row.guess, counts[n]) for n, row in enumerate(state.game.rows, 1))
    return state.tell_pages([(summary,), tuple(steps)])

"""The coach's free checks, and its review. It is given the feedback so far, never the secret."""

from dataclasses import replace
from enum import auto

from voicemind.core.claims import Statement
from voicemind.core.scoring import Feedback, first_against, score
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.board import drafts, notes, review
from voicemind.dialogue.features.starting import practice
from voicemind.dialogue.menus import Page
from voicemind.dialogue.records import Play
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.slots import Digits
from voicemind.dialogue.state import State
from voicemind.solver import requests
from voicemind.solver.results import Review


class Notice(FixedEvent):
    NOTES_HOLD = auto()
    NOTES_CLASH = auto()
    ROW_BY_ROW = auto()


class CouldBe(Report, frozen=True):
    code: str


class CouldNotBe(Report, frozen=True):
    code: str
    row: int
    would_score: Feedback
    scored: Feedback


class CodesLeft(Report, frozen=True):
    count: int


class NoteRefuted(Report, frozen=True):
    note: Statement
    rows: tuple[int, ...]  # Those that show it to be wrong. With none, the rules do.


class Reviewed(Report, frozen=True):
    review: Review


class Narrowed(Report, frozen=True):
    number: int
    guess: str
    count: int


routes = Routes()


@routes.command("could_it_be", Topic.COACH, Stage.PLAYING, Cost.FREE, page=Page("peg", (1, True)))
def could_it_be(state: State, code: Digits | None = None) -> State:
    """Check a code against the rows. With no code, check the draft."""
    if code is None and not drafts.is_whole(state):
        return drafts.tell_unfinished(state)
    code = state.activity.draft.pegs if code is None else code
    if flaw := state.rules.flaw(code):
        return state.tell(review.Refused(code, flaw))
    if number := first_against(state.game.rows, code):
        row = state.game.rows[number - 1]
        state = state.tell(CouldNotBe(code, number, score(code, row.guess), row.feedback))
        return practice.used(state, practice.Notice.TRY_COULD_IT_BE)
    return drafts.offer(state, code, CouldBe(code))


@routes.command("how_many", Topic.COACH, Stage.AT_THE_BOARD, Cost.FREE)
def how_many(state: State) -> State:
    return state.wait_for(requests.CountCodes(state.rules, state.game.rows))


@routes.on(requests.CodesCounted)
def codes_counted(state: State, answer: requests.CodesCounted) -> State:
    return state.tell(CodesLeft(answer.count))


@routes.command("check_notes", Topic.COACH, Stage.PLAYING | Stage.OVER, Cost.FREE)
def check_notes(state: State) -> State:
    if claims := notes.notes_of(state):
        return state.wait_for(requests.CheckNotes(state.rules, state.game.rows, claims))
    return notes.read_notes(state)


@routes.on(requests.NotesChecked)
def notes_checked(state: State, answer: requests.NotesChecked) -> State:
    if answer.wrong:
        return state.tell(NoteRefuted(answer.wrong, answer.rows))
    return state.tell(Notice.NOTES_HOLD if answer.fit_together else Notice.NOTES_CLASH)


@routes.command("review", Topic.COACH, Stage.OVER, Cost.FREE)
def review_game(state: State) -> State:
    game = state.game
    if not game.rows[game.given if isinstance(game, Play) else 0 :]:
        return state.tell(review.Notice.NO_ROWS)
    return state.wait_for(requests.TraceNarrowing(state.rules, game.rows))


@routes.on(requests.NarrowingTraced)
def narrowing_traced(state: State, answer: requests.NarrowingTraced) -> State:
    """Keep the counts for "more", and ask for a review. The computer's game gets only counts."""
    game = state.game
    steps = tuple(Narrowed(n, row.guess, answer.counts[n]) for n, row in enumerate(game.rows, 1))
    if not isinstance(game, Play):
        return state.tell(*steps)
    request = requests.ReviewGame(game.rules, game.rows, game.over, game.given)
    return state.put(replace(state.activity, more=(steps,))).wait_for(request)


@routes.on(requests.GameReviewed)
def game_reviewed(state: State, answer: requests.GameReviewed) -> State:
    return state.tell(Reviewed(answer.review), Notice.ROW_BY_ROW)

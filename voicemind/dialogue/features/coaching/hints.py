"""Hints: what they cost, taking one, and hearing it again. Each stays with the game."""

from dataclasses import replace
from enum import auto

from voicemind.dialogue.activities import Reasoning
from voicemind.dialogue.commands import Cost, Key, Topic
from voicemind.dialogue.effects import AgreeToHintCost
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.board import drafts
from voicemind.dialogue.features.coaching import ladder
from voicemind.dialogue.features.friends import rounds
from voicemind.dialogue.questions import Question
from voicemind.dialogue.records import Hint, Play
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State
from voicemind.solver import requests
from voicemind.solver.results import Explanation, Suggestion


class Notice(FixedEvent):
    FREE_HERE = auto()
    NO_HINT_YET = auto()


class Suggested(Report, frozen=True):
    hint: Suggestion


class GuessExplained(Report, frozen=True):
    hint: Suggestion


class HintRecalled(Report, frozen=True):
    hint: Hint


class PayForHint(Question, frozen=True):
    replies = ("hint", "suggest")
    wants_guess: bool

    def yes(self, state: State) -> State:
        state = replace(state, agreed_to_hint_cost=True).do(AgreeToHintCost())
        return _ask_solver(state, self.wants_guess)


routes = Routes()


@routes.command("hint", Topic.COACH, Stage.PLAYING, Cost.LASTING, key=Key.F4)
def hint(state: State) -> State:
    """The rest of a hint that has been begun is free."""
    return ladder.climb(state) if state.play.rungs_left else _begin(state, wants_guess=False)


@routes.command("suggest", Topic.COACH, Stage.PLAYING, Cost.LASTING)
def suggest(state: State) -> State:
    return _begin(state, wants_guess=True)


def take(state: State, given: Explanation | Suggestion) -> State:
    """Tell what the solver found. The same rows never cost a second suggestion."""
    play = state.play
    if isinstance(given, Explanation):
        return ladder.begin(charge_for_ladder(state, given), given)
    paid = _suggested(play)
    if paid not in (None, given.guess):
        return _ask_solver(state, wants_guess=True)
    told = Hint(len(play.rows), guess=given.guess)
    state = state.put(replace(state.scratch, why=Reasoning(told))) if paid else charge(state, told)
    return drafts.offer(state, given.guess, Suggested(given))


def charge_for_ladder(state: State, found: Explanation) -> State:
    return charge(state, Hint(len(state.play.rows), found.claims), found, ladder.BEFORE_QUESTION)


def charge(
    state: State, told: Hint, explanation: Explanation | None = None, rungs_left: int = 0
) -> State:
    play = state.play
    state = ladder.keep(state.withdraw(), told, explanation, rungs_left, cost=1)
    if play.contest and not play.hints:
        return state.tell(rounds.Notice.HINTS_COUNT)
    return state if play.hints or play.ranked or play.puzzle else state.tell(Notice.FREE_HERE)


@routes.command("last_hint", Topic.COACH, Stage.PLAYING | Stage.OVER, Cost.FREE)
def last_hint(state: State) -> State:
    if not (told := state.game.told_hints if isinstance(state.game, Play) else ()):
        return state.tell(Notice.NO_HINT_YET)
    state = state if state.game.over else ladder.finish(state)
    return state.put(replace(state.scratch, why=Reasoning(told[-1]))).tell(HintRecalled(told[-1]))


def _begin(state: State, wants_guess: bool) -> State:
    if isinstance(state.question, PayForHint):  # To ask again is to agree.
        return PayForHint(wants_guess).yes(state.with_question(None))
    if state.play.ranked and not (state.play.hints or state.agreed_to_hint_cost):
        return state.ask(PayForHint(wants_guess))
    return _ask_solver(state, wants_guess)


def _ask_solver(state: State, wants_guess: bool) -> State:
    play = state.play
    state = state.put(replace(state.scratch, why=replace(state.scratch.why, wanted=False)))
    if wants_guess:
        return state.wait_for(requests.Suggest(play.rules, play.rows, _suggested(play), play.ideas))
    return state.wait_for(
        requests.FindHint(play.rules, play.rows, play.hinted, play.notes, play.ideas)
    )


def _suggested(play: Play) -> str | None:
    """The guess that has been paid for since the last row."""
    guesses = (each.guess for each in play.hint_log if each.rows == len(play.rows))
    return next(filter(None, guesses), None)

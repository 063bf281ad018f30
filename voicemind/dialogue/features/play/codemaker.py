"""The player makes the code and the computer breaks it, scored by the game or by the player."""

from dataclasses import replace
from enum import auto
from functools import partial

from voicemind.core.scoring import Feedback, Row, score
from voicemind.dialogue.activities import EnteringSecret
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.dispatch import carry_out
from voicemind.dialogue.effects import Finish
from voicemind.dialogue.events import Asking, FixedEvent, Report
from voicemind.dialogue.features.board import review
from voicemind.dialogue.features.play import games
from voicemind.dialogue.intents import ENTER, Do, Intent
from voicemind.dialogue.menus import Page
from voicemind.dialogue.questions import Question
from voicemind.dialogue.records import Codemaking
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.slots import Digits, Pins, RowNumber, Strategy
from voicemind.dialogue.state import State
from voicemind.solver import requests
from voicemind.solver.results import StrategyName


class Notice(FixedEvent):
    STRATEGIES = auto()
    GIVE_ME_A_CODE = auto()
    THINK_OF_A_CODE = auto()
    SCORE_IT = auto()
    SAMPLING = auto()
    EVERY_SCORE_RIGHT = auto()


class StrategyChosen(Report, frozen=True):
    strategy: StrategyName


class ComputerGuessed(Report, frozen=True):
    code: str
    feedback: Feedback | None = None  # With none, the player is to score it.


class ComputerFinished(Report, frozen=True):
    won: bool
    guesses: int


class ScoreTaken(Report, frozen=True):
    feedback: Feedback


class ScoreRefused(Report, frozen=True):
    row: Row


class ScoresConflict(Report, frozen=True):
    rows: tuple[int, ...]


class WrongScore(Report, frozen=True):
    number: int
    row: Row
    right: Feedback


class LeaveToMakeCode(games.LeaveGame, frozen=True):
    player_scores: bool

    def yes(self, state: State) -> State:
        if self.player_scores:
            return start(state, None)
        state = games.at_own_game(state)
        return state.enter(EnteringSecret(state.own)).tell(Notice.GIVE_ME_A_CODE)


class MakeAnotherCode(games.AnotherGame, frozen=True):
    def yes(self, state: State) -> State:
        return LeaveToMakeCode(player_scores=_game(state).secret is None).yes(state)


class GoOn(Question, frozen=True):
    kind = Asking.OFFER

    def yes(self, state: State) -> State:
        return next_move(state)


class MendScores(Question, frozen=True):
    kind = Asking.STANDING
    rows: tuple[Row, ...]

    def yes(self, state: State) -> State:
        return _go_on(_set_rows(state, self.rows))


routes = Routes()
routes.tells("strategies", Topic.CODE_MAKER, Stage.BOARD_OR_SECRET, Notice.STRATEGIES)
_scores = partial(routes.command, topic=Topic.CODE_MAKER, where=Stage.SCORING, cost=Cost.UNDOABLE)


def layer(state: State, intent: Intent) -> State | None:
    """While the computer breaks a code, Enter asks for its next guess."""
    is_enter = intent in (ENTER, Do("menu_choose")) and not state.menu.level
    return carry_out(state, Do("next_move")) if is_enter and state.stage is Stage.WATCHING else None


@routes.command("watch", Topic.CODE_MAKER, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def watch(state: State) -> State:
    return games.leave_then(state, LeaveToMakeCode(player_scores=False))


@routes.command("keep_score", Topic.CODE_MAKER, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def keep_score(state: State) -> State:
    return games.leave_then(state, LeaveToMakeCode(player_scores=True))


def start(state: State, secret: str | None) -> State:
    state, fresh = games.dealt(state, state.usual_rules)
    state = games.switch_to(state, Codemaking(fresh.key, fresh.rules, state.strategy, secret))
    return next_move(
        state.tell(StrategyChosen(state.strategy) if secret else Notice.THINK_OF_A_CODE)
    )


@routes.command("strategy", Topic.CODE_MAKER, Stage.BOARD_OR_SECRET, Cost.UNDOABLE)
def use_strategy(state: State, strategy: Strategy) -> State:
    game = state.game
    if isinstance(game, Codemaking) and not game.over and state.activity is state.board:
        state = games.update(state, replace(game, strategy=strategy))
    return replace(state, strategy=strategy).tell(StrategyChosen(strategy))


@routes.command("next_move", Topic.CODE_MAKER, Stage.WATCHING | Stage.SCORING, Cost.UNDOABLE)
def next_move(state: State) -> State:
    game = _game(state)
    if game.pending:
        return state.tell(ComputerGuessed(game.pending))
    return state.wait_for(requests.ChooseMove(game.rules, game.rows, game.strategy))


@routes.on(requests.MoveChosen)
def move_chosen(state: State, answer: requests.MoveChosen) -> State:
    game, move = _game(state), answer.move
    if move is None:
        return state.tell(ScoresConflict(answer.conflict))
    if move.sampled and not state.scratch.told_of_sampling:
        state = state.put(replace(state.scratch, told_of_sampling=True)).tell(Notice.SAMPLING)
    if game.secret is None:
        return next_move(games.update(state, replace(game, pending=move.guess)))
    row = Row(move.guess, score(game.secret, move.guess))
    state = _set_rows(state, (*game.rows, row)).tell(ComputerGuessed(*row))
    return _go_on(state) if state.game.over else state.ask(GoOn())


@_scores("mend", asks=("row", "well_placed", "misplaced"))
@_scores("score", asks=("well_placed", "misplaced"))
def give_score(
    state: State, well_placed: Pins = 0, misplaced: Pins = 0, row: RowNumber | None = None
) -> State:
    """The player's score for the computer's latest guess, or a mended one for an earlier row."""
    game = _game(state)
    guesses = [*(each.guess for each in game.rows), *filter(None, [game.pending])]
    if row is None and not game.pending:
        return next_move(state)  # No guess waits, so this says what does.
    number = len(guesses) if row is None else row
    if not 1 <= number <= len(guesses):
        return state.tell(review.no_such_row(state))
    scored = Row(guesses[number - 1], Feedback(well_placed, misplaced))
    if sum(scored.feedback) > game.rules.length:
        return state.tell(ScoreRefused(scored))
    rows = (*game.rows[: number - 1], scored, *game.rows[number:])
    ends_game = _with_rows(game, rows).over
    return state.wait_for(requests.CheckScore(game.rules, rows, number, ends_game))


@routes.on(requests.ScoreChecked)
def score_checked(state: State, answer: requests.ScoreChecked) -> State:
    """A game never ends on scores that contradict each other, since it could not be mended."""
    rows, number = answer.request.rows, answer.request.number
    row = rows[number - 1]
    if not answer.possible:
        return state.tell(ScoreRefused(row))
    if answer.conflict and row.feedback.well_placed == state.rules.length:
        return _offer_to_mend(state, rows, row.guess)
    if answer.conflict:
        return state.tell(ScoresConflict(answer.conflict))
    mended = number <= len(state.game.rows)
    taken = review.RowRead(number, row) if mended else ScoreTaken(row.feedback)
    return _go_on(_set_rows(state, rows).tell(taken))


@routes.command("correct", Topic.CODE_MAKER, Stage.SCORING, Cost.LASTING)
def correct(state: State) -> State:
    return give_score(state, state.rules.length)


@_scores("reveal", page=Page("reveal"))
def reveal(state: State, code: Digits) -> State:
    if flaw := state.rules.flaw(code):
        return state.tell(review.Refused(code, flaw))
    if all(row.allows(code) for row in state.game.rows):
        return next_move(state.tell(Notice.EVERY_SCORE_RIGHT))
    return _offer_to_mend(state, state.game.rows, code)


def _offer_to_mend(state: State, given: tuple[Row, ...], code: str) -> State:
    right = tuple(Row(row.guess, score(code, row.guess)) for row in given)
    for number, (row, mended) in enumerate(zip(given, right, strict=True), 1):
        if row != mended:
            state = state.tell(WrongScore(number, row, mended.feedback))
    return state.ask(MendScores(right))


def _game(state: State) -> Codemaking:
    assert isinstance(state.game, Codemaking)
    return state.game


def _with_rows(game: Codemaking, rows: tuple[Row, ...]) -> Codemaking:
    """A mended score may make an earlier row the winning one, and then the game ends there."""
    wins = (n for n, row in enumerate(rows, 1) if row.feedback.well_placed == len(row.guess))
    return replace(game, rows=rows[: next(wins, None)], pending=None)


def _set_rows(state: State, rows: tuple[Row, ...]) -> State:
    return games.update(state.put(replace(state.scratch, row=None)), _with_rows(_game(state), rows))


def _go_on(state: State) -> State:
    game = _game(state)
    if not game.over:
        return next_move(state)
    state = state.do(Finish(game, game)).tell(ComputerFinished(game.won, len(game.rows)))
    return state.ask(MakeAnotherCode())

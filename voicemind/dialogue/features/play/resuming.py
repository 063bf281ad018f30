"""Saying where a game stands, when it is first met or taken up again."""

from dataclasses import replace

from voicemind.core.daily import Date
from voicemind.core.scoring import Row
from voicemind.dialogue.events import Report
from voicemind.dialogue.features.play import codemaker, games, match, puzzles
from voicemind.dialogue.records import Codemaking
from voicemind.dialogue.state import State


class GameResumed(Report, frozen=True):
    rows: tuple[Row, ...]


class DailyNamed(Report, frozen=True):
    date: Date


def introduce(state: State) -> State:
    game = state.game
    if game.over:
        return after_the_end(state)
    if isinstance(game, Codemaking):
        state = replace(state, strategy=game.strategy).tell(GameResumed(game.rows))
        if game.pending:
            return state.tell(codemaker.ComputerGuessed(game.pending), codemaker.Notice.SCORE_IT)
        return state.ask(codemaker.GoOn())
    if game.puzzle:
        return puzzles.introduce(state, game.puzzle)
    if game.daily:
        state = state.tell(DailyNamed(game.daily))
    if game.match:
        state = state.tell(match.TurnResumed(game.match))
    opening = GameResumed(game.rows) if game.rows else games.GameStarted(same_rules=False)
    return games.tell_turn(state.tell(opening))


def after_the_end(state: State) -> State:
    if state.practising:
        return introduce(games.at_own_game(state))
    if ongoing := games.match_of(state.game):
        return state.tell(match.MatchScore(ongoing)).ask(match.SwapRoles())
    return state.ask(
        puzzles.AnotherPuzzle() if games.puzzle_of(state.game) else games.AnotherGame()
    )

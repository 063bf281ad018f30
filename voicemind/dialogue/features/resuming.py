"""Saying where a game stands, when it is first met or taken up again."""

from dataclasses import replace

from voicemind.core.scoring import Row
from voicemind.dialogue.events import Report
from voicemind.dialogue.features import codemaker, games, match
from voicemind.dialogue.records import Codemaking
from voicemind.dialogue.state import State


class GameResumed(Report, frozen=True):
    rows: tuple[Row, ...]


def introduce(state: State) -> State:
    game = state.game
    if game.over:
        return after_the_end(state)
    if isinstance(game, Codemaking):
        state = replace(state, strategy=game.strategy).tell(GameResumed(game.rows))
        if game.pending:
            return state.tell(codemaker.ComputerGuessed(game.pending))
        return state.ask(codemaker.GoOn())
    opening = GameResumed(game.rows) if game.rows else games.GameStarted(same_rules=False)
    return games.tell_turn(state.tell(opening))


def after_the_end(state: State) -> State:
    if state.practising:
        return introduce(games.at_own_game(state))
    if ongoing := games.match_of(state.game):
        return state.tell(match.MatchScore(ongoing.points)).ask(match.SwapRoles())
    return state.ask(games.AnotherGame())

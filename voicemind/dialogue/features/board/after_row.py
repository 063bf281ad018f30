"""What follows a row that has not ended the game: the guide, and then an opponent's turn."""

from dataclasses import replace

from voicemind.core.scoring import first_against
from voicemind.dialogue.features.coaching import guide
from voicemind.dialogue.features.play import endings, games, puzzles, race
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import Race
from voicemind.solver import requests
from voicemind.solver.results import Remark

routes = Routes()


def go_on(state: State) -> State:
    play = state.play
    if play.with_the_coach:
        return puzzles.walk_on(state)
    if guide.is_on(state):
        return state.wait_for(requests.RemarkOnRow(play.rules, play.rows))
    if play.lock and not state.settings.brief:  # A learner is shown where a slip came from.
        row = first_against(play.rows[:-1], play.rows[-1].guess)
        return state.tell(guide.RuledOut(row)) if row else state
    return _let_opponent_move(state)


@routes.on(Remark)
def remarked(state: State, remark: Remark) -> State:
    return _let_opponent_move(guide.tell(state, remark))


def _let_opponent_move(state: State) -> State:
    """One whose turn was cut short, by "stop" or by quitting, catches up here."""
    play = state.play
    if isinstance(way := play.way, Race) and len(way.guesses) < play.guesses_used:
        return state.wait_for(requests.MoveFor(play.rules, race.rows_of(play, way), way.opponent))
    return state


@routes.on(requests.OpponentMoved)
def opponent_moved(state: State, moved: requests.OpponentMoved) -> State:
    play, before = state.play, state.play.way
    assert isinstance(before, Race)
    way = Race(before.opponent, (*before.guesses, moved.guess))
    scored = race.scores(play, way)[-1]
    state = games.store(state, replace(play, way=way)).tell(scored)
    return (
        endings.concede(state, endings.Ending.BEATEN) if scored.won else _let_opponent_move(state)
    )

"""What follows a row that has not ended the game: an opponent's turn, and then the guide."""

from dataclasses import replace

from voicemind.dialogue.features.coaching import guide
from voicemind.dialogue.features.play import endings, games, puzzles, race
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import AtLock, Purpose, Race
from voicemind.solver import requests

routes = Routes()


def go_on(state: State) -> State:
    """An opponent whose turn was cut short, by "stop" or by quitting, catches up here."""
    play = state.play
    match way := play.way:
        case Race() if len(way.guesses) < play.guesses_used:
            rows = race.rows_of(play, way)
            return state.wait_for(requests.MoveFor(play.rules, rows, way.opponent))
        case AtLock(purpose=Purpose.TOGETHER):
            return puzzles.walk_on(state)
    if guide.is_on(state):
        return state.wait_for(requests.RemarkOnRow(play.rules, play.rows))
    return state


@routes.on(requests.OpponentMoved)
def opponent_moved(state: State, moved: requests.OpponentMoved) -> State:
    play, before = state.play, state.play.way
    assert isinstance(before, Race)
    way = Race(before.opponent, (*before.guesses, moved.guess))
    scored = race.scores(play, way)[-1]
    state = games.store(state, replace(play, way=way)).tell(scored)
    return endings.concede(state, endings.Ending.BEATEN) if scored.won else go_on(state)

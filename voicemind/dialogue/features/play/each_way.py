"""What each way to play adds to a game: its name, what its end earns, and what comes next."""

from voicemind.dialogue.events import Event
from voicemind.dialogue.features.journey import locks
from voicemind.dialogue.features.play import dodging, games, past_dailies, puzzles, race, survival
from voicemind.dialogue.records import Play
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import AtLock, Dodging, PastDaily, Race, Survival


def named(play: Play) -> list[Event]:
    match way := play.way:
        case Race(opponent):
            return [race.RaceNamed(opponent, bool(play.rows)), *race.scores(play, way)[-1:]]
        case Dodging():
            return [dodging.Notice.NAMED]
        case Survival(found):
            return [survival.CodeNamed(found + 1)]
        case PastDaily(day):
            return [past_dailies.DayNamed(day)]
    return []


def record(state: State) -> State:
    match way := state.play.way:
        case AtLock():
            return locks.record(state, way)
        case Survival():
            return survival.record(state, way)
        case Race(opponent) if state.play.game.won:
            return state.tell(race.Beaten(opponent))
    return state


def go_on(state: State) -> State:
    match way := games.way_of(state.game):
        case AtLock():
            return state.ask(locks.offer_after(state, way))
        case Race(opponent):
            return state.ask(race.AnotherRace(opponent))
        case Dodging():
            return state.ask(dodging.AnotherDodging())
        case Survival():
            return survival.go_on(state, way)
    is_puzzle = games.puzzle_of(state.game)
    return state.ask(puzzles.AnotherPuzzle() if is_puzzle else games.AnotherGame())

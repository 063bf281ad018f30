"""Racing the computer: turns on one code, hearing its scores but not its guesses."""

from enum import auto
from typing import Annotated

from voicemind.core.scoring import Feedback, Row, score
from voicemind.dialogue.achievements import Trophy
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.play import games
from voicemind.dialogue.records import Play
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.slots import among
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import Race
from voicemind.solver.results import Opponent


class Notice(FixedEvent):
    THERE_ARE_THREE = auto()
    NO_RACE = auto()


class RaceNamed(Report, frozen=True):
    opponent: Opponent
    begun: bool = False


class OpponentScored(Report, frozen=True):
    opponent: Opponent
    feedback: Feedback
    won: bool = False


class ScoreRead(Report, frozen=True):
    number: int
    feedback: Feedback


class ScoresSoFar(Report, frozen=True):
    opponent: Opponent
    guesses: int


class Beaten(Report, frozen=True):
    opponent: Opponent


class LeaveForRace(games.LeaveGame, frozen=True):
    opponent: Opponent

    def yes(self, state: State) -> State:
        return _start(state, self.opponent)


class AnotherRace(games.SameAgain, frozen=True):
    opponent: Opponent

    def yes(self, state: State) -> State:
        return _start(state, self.opponent)


routes = Routes()


@routes.command("race", Topic.GAMES, Stage.AT_THE_BOARD, Cost.UNDOABLE, asks=("opponent",))
def race(
    state: State, opponent: Annotated[Opponent, among("opponent", Opponent)] | None = None
) -> State:
    """With none named, it is the first that the player has no trophy for."""
    if opponent is None:
        held = state.achievements.trophies
        opponent = next((each for each in Opponent if Trophy[each.name] not in held), Opponent.OWL)
        state = state if state.settings.brief else state.tell(Notice.THERE_ARE_THREE)
    return games.leave_then(state, LeaveForRace(opponent))


def _is_racing(state: State) -> bool:
    return isinstance(games.way_of(state.game), Race)


@routes.command("race_scores", Topic.GAMES, Stage.AT_THE_BOARD, Cost.FREE, offered=_is_racing)
def tell_scores(state: State) -> State:
    if not isinstance(way := games.way_of(state.game), Race):
        return state.tell(Notice.NO_RACE)
    read = (ScoreRead(n, row.feedback) for n, row in enumerate(rows_of(state.play, way), 1))
    return state.tell(ScoresSoFar(way.opponent, len(way.guesses)), *read)


def rows_of(play: Play, way: Race) -> tuple[Row, ...]:
    return tuple(Row(guess, score(play.game.secret, guess)) for guess in way.guesses)


def scores(play: Play, way: Race) -> list[OpponentScored]:
    rows, secret = rows_of(play, way), play.game.secret
    return [OpponentScored(way.opponent, row.feedback, row.guess == secret) for row in rows]


def _start(state: State, opponent: Opponent) -> State:
    return games.start_way(state, Race(opponent), RaceNamed(opponent), state.usual_rules)

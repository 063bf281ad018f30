"""The dodging code, which is never fixed: each score leaves as many codes as it can."""

from enum import auto

from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import FixedEvent
from voicemind.dialogue.features.play import games
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import Dodging


class Notice(FixedEvent):
    NAMED = auto()
    NO_NUMBER = auto()


class LeaveForDodging(games.LeaveGame, frozen=True):
    def yes(self, state: State) -> State:
        return _start(state)


class AnotherDodging(games.SameAgain, frozen=True):
    def yes(self, state: State) -> State:
        return _start(state)


routes = Routes()


@routes.command("dodging", Topic.GAMES, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def dodging(state: State) -> State:
    return games.leave_then(state, LeaveForDodging())


def _start(state: State) -> State:
    return games.start_way(state, Dodging(), Notice.NAMED, state.usual_rules)

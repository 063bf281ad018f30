"""Turn-taking, as a pure machine: when the game falls silent, goes on, and hands over the turn.

A voice over the game holds its speech, which goes on if that voice was not for it. Once the game
has said all and has no work under way, the turn is the player's, and the dialogue's timers run.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

LONGEST_HOLD = 8.0  # Seconds in one answer. A television would otherwise keep the game silent.


@dataclass(frozen=True)
class Turn:
    owed: bool = False  # The player has yet to be told that it is their turn.
    holding: bool = False
    held_seconds: float = 0.0


class TurnEvent(Enum):
    KEY_PRESSED = auto()
    PLAYER_ACTED = auto()
    GAME_SPOKE = auto()
    VOICE_STARTED = auto()
    VOICE_PASSED = auto()  # It was not for the game, or could not be made out.
    INVITED = auto()  # Push-to-talk has told the player to speak.
    GAME_IDLE = auto()


class Elapsed(NamedTuple):
    seconds: float
    speaking: bool


class TurnAction(Enum):
    STOP_SPEECH = auto()
    HOLD_SPEECH = auto()
    RESUME_SPEECH = auto()
    HAND_OVER = auto()


def advance(turn: Turn, event: TurnEvent | Elapsed) -> tuple[Turn, TurnAction | None]:
    match event:
        case TurnEvent.KEY_PRESSED | TurnEvent.PLAYER_ACTED:
            return Turn(turn.owed or event is TurnEvent.PLAYER_ACTED), TurnAction.STOP_SPEECH
        case TurnEvent.GAME_SPOKE:
            return replace(turn, owed=True, holding=False), None
        case TurnEvent.VOICE_STARTED if turn.held_seconds < LONGEST_HOLD:
            return replace(turn, holding=True), TurnAction.HOLD_SPEECH
        case TurnEvent.VOICE_PASSED:
            return replace(turn, holding=False), TurnAction.RESUME_SPEECH
        case TurnEvent.INVITED:
            return replace(turn, owed=False), None
        case TurnEvent.GAME_IDLE if turn.owed and not turn.holding:
            return Turn(), TurnAction.HAND_OVER
        case Elapsed(speaking=False) if not turn.holding:
            return Turn(turn.owed), None
        case Elapsed(seconds) if turn.holding:
            turn = replace(turn, held_seconds=turn.held_seconds + seconds)
            if turn.held_seconds >= LONGEST_HOLD:
                return advance(turn, TurnEvent.VOICE_PASSED)
    return turn, None

"""One row of the command table."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from voicemind.dialogue.intents import Intent
from voicemind.dialogue.situation import Situation, Stage
from voicemind.language.utterance import Utterance


class Key(Enum):
    UP = "Up"
    DOWN = "Down"
    HOME = "Home"
    END = "End"
    LEFT = "Left"
    RIGHT = "Right"
    PAGE_UP = "Page Up"
    PAGE_DOWN = "Page Down"
    F1 = "F1"
    F2 = "F2"
    F3 = "F3"
    F4 = "F4"
    SPACE = "Space"
    ESCAPE = "Escape"


PLAYING = frozenset({Stage.PLAYING})
BREAKING = PLAYING | {Stage.OVER}
MAKING = frozenset({Stage.WATCHING, Stage.SCORING})
AT_THE_BOARD = BREAKING | MAKING
ENTERING = PLAYING | {Stage.SECRET, Stage.SPELLING}
AWAKE = frozenset(Stage) - {Stage.ASLEEP}
NOT_SPELLING = AWAKE - {Stage.SPELLING}


@dataclass(frozen=True)
class Command:
    """`intent` is a value or, where the phrases have slots, is called with them by name."""

    name: str
    intent: Intent | Callable[..., Intent]
    phrases: tuple[str, ...]
    help: Utterance
    stages: frozenset[Stage] = AT_THE_BOARD
    key: Key | None = None
    typed: tuple[str, ...] = ()  # Short forms and free text, which no recogniser listens for.
    answer: bool = False  # Applies only while a question is open.

    def applies(self, situation: Situation) -> bool:
        return situation.stage in self.stages and (situation.asking or not self.answer)

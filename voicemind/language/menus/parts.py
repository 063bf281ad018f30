"""What every page of the menu is made of."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from voicemind.dialogue.events import Event, Told
from voicemind.dialogue.intents import Intent, is_taken
from voicemind.dialogue.menus import Choice, Level, Page
from voicemind.dialogue.records import Player, SaveEntry
from voicemind.dialogue.state import State
from voicemind.language.narration import narrate
from voicemind.language.narration.menus import label
from voicemind.language.narration.style import Style
from voicemind.language.utterance import Number, Utterance
from voicemind.language.wording import Value
from voicemind.packs import load


class Kind(Enum):
    OTHERS = auto()
    SECTION = auto()
    TOPIC = auto()
    FORM = auto()
    PEG = auto()
    DRAFT = auto()
    REVEAL = auto()
    CHALLENGE = auto()
    NAME = auto()
    GROUPS = auto()
    GROUP = auto()
    VALUES = auto()


@dataclass(frozen=True)
class Context:
    page: Page
    state: State
    saves: Sequence[SaveEntry]
    players: Sequence[Player]

    @property
    def style(self) -> Style:
        return Style(self.state.situation, self.state.settings, load())

    def takes(self, intent: Intent) -> bool:
        return is_taken(intent, self.state.situation)

    def words(self, event: Event) -> Utterance:
        return narrate(Told(event, self.state.situation), self.state.settings, load())

    def level(
        self, title: Value, choices: Iterable[Choice], counted: bool = True, private: bool = False
    ) -> Level:
        return Level(self.page, label(title), tuple(choices), 0, counted, private)


def page(kind: Kind, *values: Hashable) -> Page:
    return Page(kind, values)


def choice(
    words: Value,
    intent: Intent | None = None,
    opens: Page | None = None,
    current: bool | None = None,
    help: Utterance | None = None,
) -> Choice:
    return Choice(label(words), intent, opens, current, label(help) if help else None)


def figure(number: int) -> Number:
    """In figures, so that its first digit jumps to it."""
    return Number(number, str(number))

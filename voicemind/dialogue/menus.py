"""A menu, as data with no words. `features.menus.pages` makes each page from the commands."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from voicemind.dialogue.events import Report
from voicemind.dialogue.intents import Intent
from voicemind.dialogue.ledger import Rival
from voicemind.dialogue.records import Player, SaveEntry


class Label(Report, frozen=True):
    """What a choice or a page is called: a fixed name, or a kind of thing and which one."""

    name: str
    value: Hashable = None


class Page(Struct, frozen=True):
    """Names a list of choices."""

    kind: str = "top"
    values: tuple[Hashable, ...] = ()  # What it is about, then what has been picked on the way.


Target = tuple[Intent | None, Page | None]


class Choice(Struct, frozen=True):
    """Choosing it carries out its intent, then opens its page. It has at least one of them."""

    label: Label
    intent: Intent | None = None
    page: Page | None = None
    current: bool | None = None  # For one of a setting's values, whether it is the one in use.

    @property
    def target(self) -> Target:
        return self.intent, self.page


class MenuLevel(Struct, frozen=True):
    """One page's choices, of which there is always at least one, and the cursor."""

    title: Label
    choices: tuple[Choice, ...]
    counted: bool = True  # "Three, four of eight" would be a puzzle, so numbers are not counted.
    index: int = 0
    private: bool = False
    page: Page = Page()

    @property
    def choice(self) -> Choice:
        return self.choices[self.index]


class ReadOut(Enum):
    """How much is read out when a page opens."""

    TITLE = auto()  # And then the choice.
    CHOICE = auto()
    NOTHING = auto()  # The page is only being brought up to date.


class Wanted(NamedTuple):
    """A page to open once any slow work is done. It takes the place of those from `depth` on."""

    page: Page
    depth: int
    reading: ReadOut
    cursor: Target | None = None


class Lists(Struct, frozen=True):
    """What storage holds that the menu offers. It is looked up for each page."""

    saves: tuple[SaveEntry, ...] = ()
    other_players: tuple[Player, ...] = ()
    rivals: tuple[Rival, ...] = ()


@dataclass(frozen=True)
class Menu:
    levels: tuple[MenuLevel, ...] = ()  # From the top down to the open page. Empty if closed.
    wanted: Wanted | None = None
    key: int = 0  # Changes whenever the choices do.
    in_use: bool = False  # The player's latest input came through it.

    @property
    def level(self) -> MenuLevel | None:
        return self.levels[-1] if self.levels else None


@dataclass(frozen=True)
class Scan:
    """Reading the choices in turn, for a player with one switch."""

    waited: float = 0.0
    steps: int = 0  # Choices read since the last press.
    resting: bool = False
    offers_left: int = 3  # Zero once the player has shown that they have more than a switch.
    offer_seconds: float = 0.0  # While above zero, a press turns scanning on.

"""What a front end is shown, and what it may send back."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol

from voicemind.core.claims import Statement
from voicemind.core.rules import preset_name
from voicemind.core.scoring import Feedback, Row
from voicemind.dialogue.achievements import Achievements, Trend
from voicemind.dialogue.activities import EnteringChallenge, EnteringSecret
from voicemind.dialogue.events import Told
from voicemind.dialogue.features.menus import scanning
from voicemind.dialogue.features.play import race
from voicemind.dialogue.features.settings import devices
from voicemind.dialogue.ledger import Ledger
from voicemind.dialogue.menus import Label
from voicemind.dialogue.records import Codemaking, Hint, Match, Player, SaveEntry, Standing, kind_of
from voicemind.dialogue.situation import Situation, Stage
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import Race, Way
from voicemind.language.narration import narrate
from voicemind.language.pack import Pack
from voicemind.language.utterance import Utterance
from voicemind.settings import Setting, Settings
from voicemind.solver.results import StrategyName

MASK = "?"


class Line(NamedTuple):
    """Words from the player, which are understood when their turn comes."""

    text: str
    taken: Callable[[], None] | None = None  # Called once it is taken. A pipe waits for that.
    pasted: bool = False


class Typing(NamedTuple):
    """A key in a box that keeps its own text, as the board's does."""

    text: str  # What was just typed or deleted, if anything.
    deleted: bool
    pending: bool  # The box now holds something.


class Narrated(NamedTuple):
    told: Told
    utterance: Utterance
    opens_answer: bool = False


class Catalogue(NamedTuple):
    """The lists that the board shows without the game reading them out."""

    player: Player
    players: list[Player]
    saves: list[SaveEntry]
    leaders: dict[str | None, list[Standing]]  # By preset. None is all presets together.
    trend: Trend | None = None
    ledger: Ledger = Ledger()


class MenuChoice(NamedTuple):
    text: str
    opens: bool  # It leads to more choices.
    current: bool | None  # For one of a setting's values, whether it is the one in use.


class MenuView(NamedTuple):
    key: int  # Changes whenever the choices do.
    title: str
    choices: tuple[MenuChoice, ...]
    number: int  # Of the choice under the cursor, from 1.
    private: bool  # The cursor would give a secret away.
    counted: bool  # Unless the choices are digits, which are turned like a wheel.

    @classmethod
    def of(cls, state: State, pack: Pack) -> "MenuView | None":
        menu, situation = state.menu, state.situation
        if not (level := menu.level):
            return None

        def text(label: Label) -> str:
            return narrate(Told(label, situation), state.settings, pack).spoken

        choices = (MenuChoice(text(c.label), c.page is not None, c.current) for c in level.choices)
        title, number = text(level.title), level.index + 1
        return cls(menu.key, title, tuple(choices), number, level.private, level.counted)


@dataclass(frozen=True)
class View:
    """All that the player may know just now. The secret is here only once it may be shown."""

    pack: Pack
    settings: Settings
    situation: Situation
    asked: Told | None
    audible: bool  # The game's own voice is being heard.
    game_key: str
    kind: str  # A preset, or a daily code or a puzzle.
    rows: tuple[Row, ...]
    draft: str  # In a secret, each filled peg is `MASK`.
    secret: str | None
    pending: str | None = None
    notes: tuple[Statement, ...] = ()
    hints: tuple[Hint, ...] = ()
    seconds_left: int | None = None
    match: Match | None = None
    catalogue: Catalogue | None = None
    narrowing: tuple[int, ...] = ()  # After a game, the codes that were possible at each row.
    clock_paused: bool = False
    next_turn: bool = False  # A match is between its turns.
    strategy: StrategyName = StrategyName.BEST
    devices: dict[Setting, tuple[str, ...]] = field(default_factory=dict)  # Once listed.
    menu: MenuView | None = None
    takes_switch: bool = False  # Any key, click or button is `SWITCH`.
    working: bool = False
    through_reader: bool = False  # The game's voice is the screen reader's.
    achievements: Achievements = Achievements()  # noqa: RUF009 (It is frozen.)
    way: Way | None = None  # With no opponent's guesses.
    opponent_scores: tuple[Feedback, ...] = ()

    @classmethod
    def of(cls, state: State, audible: bool, pack: Pack) -> "View":
        return replace(
            cls._of_game(state, audible, pack),
            clock_paused=state.clock is not None and state.clock.paused and not state.game.over,
            next_turn=state.stage is Stage.OVER and state.situation.in_match,
            strategy=state.strategy,
            achievements=state.achievements,
            working=state.working,
            devices={kind: devices.names_known(state, kind) for kind, _ in state.devices},
            menu=MenuView.of(state, pack),
            takes_switch=state.settings.scanning or scanning.is_offered(state),
        )

    @classmethod
    def _of_game(cls, state: State, audible: bool, pack: Pack) -> "View":
        game, situation, draft = state.game, state.situation, state.activity.draft.pegs
        draft = re.sub(r"\d", MASK, draft) if situation.hidden else draft
        asked = Told(state.asked, situation) if state.asked else None
        always = (pack, state.settings, situation, asked, audible, game.key)
        activity = state.activity
        if isinstance(activity, EnteringSecret | EnteringChallenge):
            # The next game is being set up, so nothing of the last one is shown.
            match = activity.match if isinstance(activity, EnteringSecret) else None
            return cls(*always, preset_name(situation.rules), (), draft, secret=None, match=match)
        shared = (*always, kind_of(game), game.rows, draft)
        if isinstance(game, Codemaking):
            return cls(*shared, secret=game.secret, pending=game.pending)
        way = game.way
        theirs = race.rows_of(game, way) if isinstance(way, Race) else ()
        return cls(
            *shared,
            secret=game.game.secret if game.over else None,
            notes=game.notes,
            hints=game.told_hints[: -1 if game.rungs_left else None],
            seconds_left=round(state.clock.seconds_left) if state.clock else None,
            match=game.match,
            way=Race(way.opponent) if isinstance(way, Race) else way,
            opponent_scores=tuple(row.feedback for row in theirs),
        )


class Display(Protocol):
    def show(self, lines: Sequence[Narrated], view: View) -> None:
        """Called on the loop's thread, with any new lines, whenever there is something new."""

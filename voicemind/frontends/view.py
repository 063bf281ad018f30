"""What a front end is shown, and what it may send back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from voicemind.core.claims import Claim
from voicemind.core.scoring import Row
from voicemind.dialogue.events.base import Told
from voicemind.dialogue.machine import Dialogue
from voicemind.dialogue.records import Codemaking, Match
from voicemind.dialogue.situation import Situation
from voicemind.language.utterance import Utterance
from voicemind.settings import Settings


class Line(NamedTuple):
    """Words from the player. `taken` is called once the game has answered them in full."""

    text: str
    taken: Callable[[], None] | None = None


class Narrated(NamedTuple):
    told: Told
    utterance: Utterance


@dataclass(frozen=True)
class View:
    """All that the player may know just now. The secret is here only once it may be shown."""

    settings: Settings
    situation: Situation
    asked: Told | None
    audible: bool  # The game's own voice is being heard.
    game_key: str
    rows: tuple[Row, ...]
    draft: str
    secret: str | None
    pending: str | None = None
    notes: tuple[Claim, ...] = ()
    seconds_left: int | None = None
    match: Match | None = None

    @classmethod
    def of(cls, dialogue: Dialogue, audible: bool) -> "View":
        game, situation = dialogue.game, dialogue.situation()
        draft = "" if situation.hidden else dialogue.draft
        shared = (dialogue.settings, situation, dialogue.asked, audible, game.key, game.rows, draft)
        if isinstance(game, Codemaking):
            return cls(*shared, secret=game.secret, pending=game.pending)
        return cls(
            *shared,
            secret=game.game.secret if game.over else None,
            notes=game.notes,
            seconds_left=round(game.clock.seconds_left) if game.clock else None,
            match=game.match,
        )


class Display(Protocol):
    def show(self, lines: Sequence[Narrated], view: View) -> None:
        """Called on the loop's thread, with any new lines, whenever there is something new."""

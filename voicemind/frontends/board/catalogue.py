"""The lists that the page shows without the game reading them out."""

from dataclasses import dataclass
from typing import Self

from voicemind.dialogue.records import Player, SaveEntry, Standing
from voicemind.storage.store import Store

_LEADERS_SHOWN = 10


@dataclass(frozen=True)
class Catalogue:
    """`leaders` has the best at the preset in play and, under None, the best at all games."""

    player: Player
    players: list[Player]
    saves: list[SaveEntry]
    leaders: dict[str | None, list[Standing]]

    @classmethod
    def read(cls, store: Store, player: Player, preset: str) -> Self:
        leaders = {which: store.leaderboard(which, _LEADERS_SHOWN) for which in (preset, None)}
        return cls(player, store.players(), store.saves(player.number), leaders)

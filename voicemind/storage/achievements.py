"""Each player's stars and trophies, and the trend of their results."""

from sqlite3 import Connection

import msgspec

from voicemind.core.rules import PRESETS
from voicemind.dialogue.achievements import GAMES_IN_A_BLOCK, Achievements, Trend
from voicemind.storage import players
from voicemind.storage.rows import checked

_MOST_BLOCKS = 10


def read(connection: Connection, player: int) -> Achievements:
    return players.json_value(connection, player, "achievements", Achievements)


def write(connection: Connection, player: int, new: Achievements) -> None:
    players.ensure(connection, player)
    content = msgspec.json.encode(new.with_best_of(read(connection, player)), order="sorted")
    connection.execute("UPDATE players SET achievements = ? WHERE number = ?", (content, player))


def trend(connection: Connection, player: int) -> Trend | None:
    """The blocks are counted back from the latest game, so that the last is always whole."""
    played = "SELECT preset FROM totals WHERE player = ? ORDER BY games DESC, preset"
    presets = (name for (name,) in checked(connection.execute(played, (player,)), str))
    if not (preset := next((name for name in presets if name in PRESETS), None)):
        return None
    rows = connection.execute(
        """SELECT CASE WHEN won THEN guesses ELSE ? END FROM results
           WHERE player = ? AND preset = ? ORDER BY id DESC LIMIT ?""",
        (PRESETS[preset].attempts + 1, player, preset, _MOST_BLOCKS * GAMES_IN_A_BLOCK),
    )
    guesses = iter(used for (used,) in checked(rows, int))
    blocks = map(sum, zip(*[guesses] * GAMES_IN_A_BLOCK, strict=False))
    return Trend(preset, tuple(blocks)[::-1])

"""Finished games, and running totals that answer at once however many games there are."""

from dataclasses import asdict
from sqlite3 import Connection, Cursor

from voicemind.dialogue.records import Result, Standing
from voicemind.storage import players
from voicemind.storage.rows import checked

_ALL_PRESETS = ""
_STANDINGS = """
    SELECT name, games, wins, points, 1.0 * winning_guesses / nullif(wins, 0), streak
    FROM totals JOIN players ON number = player WHERE preset = :preset"""


def record(connection: Connection, player: int, result: Result) -> None:
    """Count a result, unless one with its key has been counted."""
    players.ensure(connection, player)
    values = asdict(result) | {"player": player}
    added = connection.execute(
        """INSERT OR IGNORE INTO results (key, player, preset, won, guesses, hints, points)
           VALUES (:key, :player, :preset, :won, :guesses, :hints, :points)""",
        values,
    )
    if added.rowcount:
        connection.executemany(
            """INSERT INTO totals VALUES (:preset, :player, 1, :won, :points, :won * :guesses, :won)
               ON CONFLICT (preset, player) DO UPDATE SET
                   games = games + 1,
                   wins = wins + :won,
                   points = points + :points,
                   winning_guesses = winning_guesses + :won * :guesses,
                   streak = (streak + 1) * :won""",
            (values, values | {"preset": _ALL_PRESETS}),
        )


def leaderboard(connection: Connection, preset: str | None, limit: int | None) -> list[Standing]:
    rows = connection.execute(
        f"{_STANDINGS} ORDER BY points DESC, wins DESC, games, number LIMIT :limit",
        {"preset": preset or _ALL_PRESETS, "limit": -1 if limit is None else limit},
    )
    return _standings(rows)


def standing(connection: Connection, player: int) -> Standing | None:
    rows = connection.execute(
        f"{_STANDINGS} AND player = :player", {"preset": _ALL_PRESETS, "player": player}
    )
    return next(iter(_standings(rows)), None)


def _standings(rows: Cursor) -> list[Standing]:
    return [Standing(*row) for row in checked(rows, str, int, int, int, float | None, int)]

"""Finished games, and running totals that answer at once however many games there are."""

from sqlite3 import Connection, Cursor

from msgspec.structs import asdict

from voicemind.core.difficulty import points
from voicemind.core.rules import preset_name
from voicemind.dialogue.records import Play, Result, Standing
from voicemind.storage import players
from voicemind.storage.rows import checked

_ALL_PRESETS = ""
_STANDINGS = """
    SELECT name, games, wins, points, 1.0 * winning_guesses / nullif(wins, 0), streak
    FROM totals JOIN players ON number = player WHERE preset = :preset"""


def note_clues(connection: Connection, player: int, play: Play) -> None:
    """Remember what has been used on this secret, so that opening an earlier copy gains nothing."""
    rows = [(player, play.key, clue) for clue in _clues(play)]
    connection.executemany("INSERT OR IGNORE INTO clues VALUES (?, ?, ?)", rows)


def rank(connection: Connection, player: int, play: Play) -> Result | None:
    """Count a game that has just ended. None if this player had finished it before."""
    which = (player, play.key)
    rows = connection.execute("SELECT clue FROM clues WHERE player = ? AND key = ?", which)
    others = {clue for (clue,) in checked(rows, str)} - _clues(play)
    connection.execute("DELETE FROM clues WHERE player = ? AND key = ?", which)
    other_guesses = sum(map(str.isdigit, others))
    guesses = len(play.rows) - len(play.misheard) + other_guesses
    hints = play.hints + len(others) - other_guesses
    won = play.game.won and guesses <= play.rules.attempts
    earned = points(play.game, hints, guesses) if won else 0
    result = Result(play.key, preset_name(play.rules), won, guesses, hints, earned)
    return result if record(connection, player, result) else None


def _clues(play: Play) -> set[str]:
    """A guess is its digits. A hint is the fact that it told or, for a suggestion, a number."""
    facts = (f"{getattr(f, 'position', 'any')} {f.digit} {f.present}" for f in play.hinted)
    suggestions = range(min(play.hints - len(play.hinted), play.rules.attempts * 10))
    return {*play.game.guesses, *facts, *(f"suggestion {number}" for number in suggestions)}


def record(connection: Connection, player: int, result: Result) -> bool:
    """Count a result, unless this player has one with its key."""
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
    return added.rowcount > 0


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

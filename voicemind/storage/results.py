"""Finished games, and running totals that answer at once however many games there are."""

from sqlite3 import Connection, Cursor

from msgspec.structs import asdict, replace

from voicemind.core.difficulty import par, points
from voicemind.core.rules import CUSTOM, PRESETS, preset_name
from voicemind.dialogue.inputs import GameCounted, Unearned
from voicemind.dialogue.records import Play, Progress, Result, Standing
from voicemind.storage import clues, dailies, players, saves
from voicemind.storage.rows import checked

_ALL_PRESETS = ""
_STANDINGS = """
    SELECT name, games, wins, points, 1.0 * winning_guesses / nullif(wins, 0), streak
    FROM totals JOIN players ON number = player WHERE preset = :preset"""


def count(connection: Connection, player: int, play: Play) -> GameCounted:
    """Count a game that has just ended, unless its secret had been given away before.

    A daily code counts for its streak even if mishearings have cost it its rank.
    """
    used = clues.used(connection, player, play)
    if play.match:
        return _count_turn(connection, play, used)
    if _has_finished(connection, player, play):
        return GameCounted(unearned=Unearned.FINISHED_BEFORE)
    too_many = used.guesses > play.rules.attempts
    spoilt = used.shown or (too_many and used.by_others)  # Others' guesses cannot cause a loss.
    won = play.game.won and (spoilt or not too_many)
    daily, late = None, False
    if day := play.daily:
        if spoilt:
            dailies.miss(connection, player, day)
        dailies.record(connection, player, day, won, used.guesses, used.hints)
        daily = dailies.result(connection, player, day)
        late = dailies.is_missed(connection, player, day)
    if spoilt:
        return GameCounted(daily=daily, unearned=Unearned.PLAYED_HERE)
    counted = GameCounted(daily=daily, unearned=Unearned.DAY_PASSED if late else None)
    if not play.ranked:
        return counted
    earned = points(play.game, used.hints, used.guesses) if won else 0
    result = Result(play.key, preset_name(play.rules), won, used.guesses, used.hints, earned)
    progress = _progress(connection, player, result)
    return replace(counted, result=result, progress=progress, by_others=used.by_others)


def _count_turn(connection: Connection, play: Play, used: clues.Used) -> GameCounted:
    """A turn costs what it did when it first ended. A code that was given away was not found."""
    if first := clues.first_cost(connection, play):
        return GameCounted(unearned=Unearned.FINISHED_BEFORE, turn_cost=first)
    most = play.rules.attempts + 1
    cost = min(used.guesses, most) if play.game.won and not used.shown else most
    return GameCounted(unearned=Unearned.PLAYED_HERE if used.shown else None, turn_cost=cost)


def note_to_share(connection: Connection, player: int, play: Play) -> None:
    """Keep a game that has just been counted, with the figures that it was first scored by."""
    query = "SELECT won, guesses, hints FROM results WHERE player = ? AND key = ?"
    used = clues.used(connection, player, play)
    figures: tuple[int, ...] = (play.game.won, used.guesses, used.hints)
    if scored := checked(connection.execute(query, (player, play.key)), int, int, int):
        figures = scored[0]
    saves.set_to_share(connection, player, play)
    connection.execute(
        "UPDATE players SET shared_won = ?, shared_guesses = ?, shared_hints = ? WHERE number = ?",
        (*figures, player),
    )


def shared_figures(connection: Connection, player: int) -> tuple[bool, int, int] | None:
    query = """SELECT shared_won, shared_guesses, shared_hints FROM players
               WHERE number = ? AND shared_won NOT NULL"""
    for won, guesses, hints in checked(connection.execute(query, (player,)), int, int, int):
        return bool(won), guesses, hints
    return None


def _has_finished(connection: Connection, player: int, play: Play) -> bool:
    query = "SELECT 1 FROM results WHERE player = ? AND key = ?"
    ranked = connection.execute(query, (player, play.key)).fetchall()
    return bool(ranked or (play.daily and dailies.result(connection, player, play.daily)))


def _progress(connection: Connection, player: int, result: Result) -> Progress:
    """Record the result, and set it beside the earlier ones."""
    best_before, _, _ = _form(connection, player, result.preset)
    record(connection, player, result)
    _, _, run = _form(connection, player, result.preset)
    _, streak, _ = _form(connection, player, _ALL_PRESETS)
    return Progress(result.preset != CUSTOM and 0 < best_before < result.points, streak, run)


def _form(connection: Connection, player: int, preset: str) -> tuple[int, ...]:
    """The most points in a game, the streak and the run."""
    rows = connection.execute(
        "SELECT best, streak, run FROM totals WHERE preset = ? AND player = ?", (preset, player)
    )
    return next(iter(checked(rows, int, int, int)), (0, 0, 0))


def _run_step(result: Result) -> int:
    """Custom games differ too much from one another to make a run."""
    if (rules := PRESETS.get(result.preset)) is None:
        return 0
    return int(not result.hints and result.guesses <= par(rules)) if result.won else -1


def record(connection: Connection, player: int, result: Result) -> None:
    """Count a result, unless this player has one with its key."""
    players.ensure(connection, player)
    values = asdict(result) | {"player": player, "step": _run_step(result)}
    added = connection.execute(
        """INSERT OR IGNORE INTO results (key, player, preset, won, guesses, hints, points)
           VALUES (:key, :player, :preset, :won, :guesses, :hints, :points)""",
        values,
    )
    if added.rowcount:
        connection.executemany(
            """INSERT INTO totals
               VALUES (:preset, :player, 1, :won, :points, :won * :guesses, :won, :points, :step)
               ON CONFLICT (preset, player) DO UPDATE SET
                   games = games + 1,
                   wins = wins + :won,
                   points = points + :points,
                   winning_guesses = winning_guesses + :won * :guesses,
                   streak = (streak + 1) * :won,
                   best = max(best, :points),
                   run = :step + run * (run * :step > 0)""",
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

"""The table of saves: each player's unfinished game, games set aside, and copies.

A game's row is named by its key, and an earlier copy of it or another window has the same key. So
before that row is replaced or dropped, any moves that only it holds are kept, as a branch.
"""

import hashlib
from contextlib import suppress
from datetime import date
from itertools import count
from sqlite3 import Connection

from voicemind.dialogue.records import (
    Day,
    MatchTurn,
    Play,
    Saved,
    SaveEntry,
    includes,
    kind_of,
    untimed,
)
from voicemind.storage import dailies, players
from voicemind.storage.errors import StorageError
from voicemind.storage.rows import checked, find
from voicemind.storage.save_file import decode, encode

_UNFINISHED_KEY = "(SELECT unfinished FROM players WHERE number = :player)"


def branch(
    connection: Connection, player: int, stored: Saved, game: Saved, before: Saved | None
) -> SaveEntry | None:
    """Keep the stored game as a save, unless `game` holds all of it or follows on from it."""
    if includes(game, stored) or (before and untimed(before) == untimed(stored)):
        return None
    key = f"branch-{hashlib.sha256(encode(stored)).hexdigest()[:16]}"
    connection.execute(  # One that was listed already keeps its number.
        """UPDATE OR REPLACE saves SET key = ?, branch_of = key, number = coalesce(number, ?)
           WHERE player = ? AND key = ?""",
        (key, _free_number(connection, player), player, game.key),
    )
    return listed(connection, player)[key]


def drop_branches_within(connection: Connection, player: int, game: Saved) -> None:
    """A branch that is played on has become the game, and need not be listed as well."""
    rows = connection.execute(
        "SELECT key FROM saves WHERE player = ? AND branch_of = ?", (player, game.key)
    )
    for (key,) in checked(rows, str):
        if (kept := readable(connection, player, key)) and includes(game, kept):
            drop(connection, player, key)


def readable(connection: Connection, player: int, key: str) -> Saved | None:
    with suppress(StorageError):
        return decode(stored) if (stored := content(connection, player, key)) else None
    return None


def begun_challenge(connection: Connection, player: int, number: str) -> Play | None:
    """The friend's game that the player has begun. A copy saved earlier may have fewer guesses."""
    keys = filter(None, (unfinished_key(connection, player), *listed(connection, player)))
    found = ((key, readable(connection, player, key)) for key in keys)
    plays = (play for key, play in found if isinstance(play, Play) and play.key == key)
    return next((play for play in plays if play.contest and play.challenge == number), None)


def keep(connection: Connection, player: int, saved: Saved) -> None:
    players.ensure(connection, player)
    if (previous := unfinished_key(connection, player)) and previous != saved.key:
        set_aside_unfinished(connection, player, previous)
    listed_as = connection.execute(
        "SELECT number FROM saves WHERE player = ? AND key = ?", (player, saved.key)
    ).fetchone()
    _put(connection, player, saved.key, listed_as[0] if listed_as else None, None, saved)
    if previous != saved.key:
        connection.execute(
            "UPDATE players SET unfinished = ?, draft = '' WHERE number = ?", (saved.key, player)
        )


def keep_draft(connection: Connection, player: int, key: str, pegs: str) -> None:
    connection.execute(
        "UPDATE players SET draft = ? WHERE number = ? AND unfinished = ?", (pegs, player, key)
    )


def draft(connection: Connection, player: int) -> str:
    rows = connection.execute("SELECT draft FROM players WHERE number = ?", (player,))
    return next((pegs for (pegs,) in checked(rows, str)), "")


def set_to_share(connection: Connection, player: int, play: Play) -> None:
    connection.execute("UPDATE players SET to_share = ? WHERE number = ?", (encode(play), player))


def to_share(connection: Connection, player: int) -> Play | None:
    query = "SELECT CAST(to_share AS BLOB) FROM players WHERE number = ? AND to_share NOT NULL"
    for (stored,) in checked(connection.execute(query, (player,)), bytes):
        with suppress(StorageError):
            return play if isinstance(play := decode(stored), Play) else None
    return None


def snapshot(
    connection: Connection, player: int, key: str, name: str | None, saved: Saved
) -> SaveEntry:
    players.ensure(connection, player)
    number = _free_number(connection, player)
    _put(connection, player, key, number, name, saved)
    today = dailies.day_of(date.today())
    return SaveEntry(number, name, kind_of(saved), len(saved.rows), today, _turn(saved))


def drop(connection: Connection, player: int, key: str) -> None:
    connection.execute("DELETE FROM saves WHERE player = ? AND key = ?", (player, key))
    connection.execute(
        "UPDATE players SET unfinished = NULL WHERE number = ? AND unfinished = ?", (player, key)
    )


def set_aside_unfinished(connection: Connection, player: int, key: str) -> None:
    """Move the unfinished game among the saves, if it is still the one with this key."""
    if unfinished_key(connection, player) == key:
        connection.execute(
            "UPDATE saves SET number = coalesce(number, ?) WHERE player = ? AND key = ?",
            (_free_number(connection, player), player, key),
        )
        connection.execute("UPDATE players SET unfinished = NULL WHERE number = ?", (player,))


def unfinished(connection: Connection, player: int) -> tuple[str, bytes] | None:
    """The key and content of the game to go on with."""
    key = unfinished_key(connection, player)
    return None if key is None else (key, content(connection, player, key))


def unfinished_key(connection: Connection, player: int) -> str | None:
    rows = connection.execute(f"SELECT {_UNFINISHED_KEY}", {"player": player})
    key: str | None = checked(rows, str | None)[0][0]
    return key


def listed(connection: Connection, player: int) -> dict[str, SaveEntry]:
    """Every save but the unfinished game, by key and in order of their numbers."""
    rows = connection.execute(
        f"""SELECT key, number, name, preset, row_count, day, is_match IS NOT 0 FROM saves
            WHERE player = :player AND number NOT NULL AND key IS NOT {_UNFINISHED_KEY}
            ORDER BY number""",
        {"player": player},
    )
    entries = {}
    for key, number, name, preset, row_count, day, may_be_match in checked(
        rows, str, int, str | None, str, int, str | None, int
    ):
        turn = _turn(readable(connection, player, key)) if may_be_match else None
        entries[key] = SaveEntry(number, name, preset, row_count, _day(day), turn)
    return entries


def _turn(saved: Saved | None) -> MatchTurn | None:
    return MatchTurn(saved.match, saved.over) if isinstance(saved, Play) and saved.match else None


def _day(text: str | None) -> Day | None:
    with suppress(ValueError):
        return dailies.day_of(date.fromisoformat(text or ""))
    return None


def key_of(connection: Connection, player: int, which: int | str) -> str:
    """A number comes before a name, and of saves with one name the latest is meant."""
    entries = listed(connection, player)
    rows = connection.execute("SELECT key FROM saves WHERE player = ? ORDER BY id DESC", (player,))
    latest_first: dict[str, SaveEntry] = {key: entries[key] for (key,) in rows if key in entries}
    return find(latest_first, which)


def content(connection: Connection, player: int, key: str) -> bytes:
    row = connection.execute(
        "SELECT CAST(game AS BLOB) FROM saves WHERE player = ? AND key = ?", (player, key)
    ).fetchone()
    return bytes(row[0] or b"") if row else b""


def _put(
    connection: Connection,
    player: int,
    key: str,
    number: int | None,
    name: str | None,
    saved: Saved,
) -> None:
    is_match = _turn(saved) is not None
    connection.execute(
        """INSERT OR REPLACE INTO saves
           (player, key, number, name, preset, row_count, game, is_match, day)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, date('now', 'localtime'))""",
        (player, key, number, name, kind_of(saved), len(saved.rows), encode(saved), is_match),
    )


def _free_number(connection: Connection, player: int) -> int:
    rows = connection.execute("SELECT number FROM saves WHERE player = ?", (player,))
    taken = {number for (number,) in rows}
    return next(number for number in count(1) if number not in taken)

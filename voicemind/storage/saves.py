"""The table of saves: each player's unfinished game, games set aside, and snapshots."""

from itertools import count
from sqlite3 import Connection

from voicemind.core.rules import preset_name
from voicemind.dialogue.causes import Cause
from voicemind.dialogue.records import Saved, SaveEntry
from voicemind.storage import players
from voicemind.storage.errors import RefusedError
from voicemind.storage.rows import checked
from voicemind.storage.save_file import encode

_UNFINISHED_KEY = "(SELECT unfinished FROM players WHERE number = :player)"


def keep(connection: Connection, player: int, saved: Saved) -> None:
    players.ensure(connection, player)
    if (previous := _unfinished_key(connection, player)) and previous != saved.key:
        set_aside_unfinished(connection, player, previous)
    listed_as = connection.execute(
        "SELECT number FROM saves WHERE player = ? AND key = ?", (player, saved.key)
    ).fetchone()
    _put(connection, player, saved.key, listed_as[0] if listed_as else None, None, saved)
    connection.execute("UPDATE players SET unfinished = ? WHERE number = ?", (saved.key, player))


def snapshot(
    connection: Connection, player: int, key: str, name: str | None, saved: Saved
) -> SaveEntry:
    players.ensure(connection, player)
    number = _free_number(connection, player)
    _put(connection, player, key, number, name, saved)
    return SaveEntry(number, name, preset_name(saved.rules), len(saved.rows))


def drop(connection: Connection, player: int, key: str) -> None:
    connection.execute("DELETE FROM saves WHERE player = ? AND key = ?", (player, key))
    connection.execute(
        "UPDATE players SET unfinished = NULL WHERE number = ? AND unfinished = ?", (player, key)
    )


def set_aside_unfinished(connection: Connection, player: int, key: str) -> None:
    """Move the unfinished game among the saves, if it is still the one with this key."""
    if _unfinished_key(connection, player) == key:
        connection.execute(
            "UPDATE saves SET number = coalesce(number, ?) WHERE player = ? AND key = ?",
            (_free_number(connection, player), player, key),
        )
        connection.execute("UPDATE players SET unfinished = NULL WHERE number = ?", (player,))


def unfinished(connection: Connection, player: int) -> tuple[str, bytes] | None:
    """The key and content of the game to go on with."""
    key = _unfinished_key(connection, player)
    return None if key is None else (key, content(connection, player, key))


def _unfinished_key(connection: Connection, player: int) -> str | None:
    rows = connection.execute(f"SELECT {_UNFINISHED_KEY}", {"player": player})
    key: str | None = checked(rows, str | None)[0][0]
    return key


def listed(connection: Connection, player: int) -> dict[str, SaveEntry]:
    """All but the unfinished game, by key and newest first."""
    rows = connection.execute(
        f"""SELECT key, number, name, preset, row_count FROM saves
            WHERE player = :player AND number NOT NULL AND key IS NOT {_UNFINISHED_KEY}
            ORDER BY id DESC""",
        {"player": player},
    )
    return {key: SaveEntry(*entry) for key, *entry in checked(rows, str, int, str | None, str, int)}


def key_of(connection: Connection, player: int, number: int) -> str:
    for key, entry in listed(connection, player).items():
        if entry.number == number:
            return key
    raise RefusedError(Cause.NOT_FOUND)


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
    connection.execute(
        """INSERT OR REPLACE INTO saves (player, key, number, name, preset, row_count, game)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (player, key, number, name, preset_name(saved.rules), len(saved.rows), encode(saved)),
    )


def _free_number(connection: Connection, player: int) -> int:
    rows = connection.execute("SELECT number FROM saves WHERE player = ?", (player,))
    taken = {number for (number,) in rows}
    return next(number for number in count(1) if number not in taken)

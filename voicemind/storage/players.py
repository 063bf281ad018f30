"""The table of players."""

from sqlite3 import Connection
from typing import Literal, TypeVar

import msgspec

from voicemind.dialogue.causes import Cause
from voicemind.dialogue.records import Player, as_heard
from voicemind.storage.errors import RefusedError, StorageError
from voicemind.storage.rows import checked

_Value = TypeVar("_Value")


def everyone(connection: Connection) -> list[Player]:
    rows = connection.execute("SELECT number, name FROM players WHERE NOT removed ORDER BY number")
    return [Player(*row) for row in checked(rows, int, str)]


def numbered(connection: Connection, number: int) -> Player:
    for player in everyone(connection):
        if player.number == number:
            return player
    raise RefusedError(Cause.NOT_FOUND)


def last_chosen(connection: Connection) -> int:
    rows = connection.execute("SELECT number FROM players ORDER BY removed, chosen DESC, number")
    return next((number for (number,) in checked(rows, int)), 1)


def stand_in(number: int) -> Player:
    """The player in whose name a game goes on, when their own was removed or lost to damage."""
    return Player(number, f"Player {number}")


def ensure(connection: Connection, number: int) -> None:
    connection.execute(
        "INSERT INTO players (number, name) VALUES (?, ?) ON CONFLICT DO UPDATE SET removed = 0",
        (number, stand_in(number).name),
    )


def add(connection: Connection, name: str) -> Player:
    _require_free(connection, name)
    number = connection.execute("INSERT INTO players (name) VALUES (?)", (name,)).lastrowid
    return Player(number or 0, name)


def choose(connection: Connection, number: int) -> Player:
    player = numbered(connection, number)
    connection.execute("UPDATE players SET chosen = (number = ?)", (number,))
    return player


def rename(connection: Connection, number: int, name: str) -> Player:
    numbered(connection, number)
    _require_free(connection, name, owner=number)
    connection.execute("UPDATE players SET name = ? WHERE number = ?", (name, number))
    return Player(number, name)


def remove(connection: Connection, player: Player) -> None:
    """The number is never given out again, since another window may still be playing under it."""
    connection.execute(
        "UPDATE exports SET path = NULL, player = 0 WHERE player = ?", (player.number,)
    )
    for table in ("saves", "results", "totals", "dailies", "missed", "exports"):
        connection.execute(
            f"DELETE FROM {table} WHERE player = ? OR player IS NULL", (player.number,)
        )
    # What they were told of a secret stays told, but is no longer theirs.
    connection.execute("UPDATE OR REPLACE clues SET player = 0 WHERE player = ?", (player.number,))
    connection.execute(
        "REPLACE INTO players (number, name, removed) VALUES (?, ?, 1)",
        (player.number, stand_in(player.number).name),
    )


def json_value(
    connection: Connection,
    number: int,
    column: Literal["achievements", "rivals"],
    kind: type[_Value],
) -> _Value:
    """What the player's row holds in this column, or an empty value if it holds none yet."""
    query = f"SELECT {column} FROM players WHERE number = ? AND {column} NOT NULL"
    for (content,) in checked(connection.execute(query, (number,)), bytes):
        try:
            return msgspec.json.decode(content, type=kind)
        except (msgspec.DecodeError, ValueError) as error:
            raise StorageError(Cause.DAMAGED) from error
    return kind()


def last_copy(connection: Connection, number: int) -> str | None:
    rows = connection.execute("SELECT last_copy FROM players WHERE number = ?", (number,))
    return next((copy for (copy,) in checked(rows, str | None)), None)


def set_last_copy(connection: Connection, number: int, copy: str) -> None:
    connection.execute("UPDATE players SET last_copy = ? WHERE number = ?", (copy, number))


def agreed_to_hint_cost(connection: Connection, number: int) -> bool:
    rows = connection.execute("SELECT knows_hint_cost FROM players WHERE number = ?", (number,))
    return any(agreed for (agreed,) in rows)


def agree_to_hint_cost(connection: Connection, number: int) -> None:
    connection.execute("UPDATE players SET knows_hint_cost = 1 WHERE number = ?", (number,))


def _require_free(connection: Connection, name: str, owner: int | None = None) -> None:
    taken = {as_heard(player.name) for player in everyone(connection) if player.number != owner}
    if as_heard(name) in taken:
        raise RefusedError(Cause.EXISTS)

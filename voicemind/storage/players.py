"""The table of players."""

import unicodedata
from sqlite3 import Connection

from voicemind.dialogue.causes import Cause
from voicemind.dialogue.records import Player
from voicemind.storage.errors import RefusedError
from voicemind.storage.rows import checked


def everyone(connection: Connection) -> list[Player]:
    rows = connection.execute("SELECT number, name FROM players ORDER BY number")
    return [Player(*row) for row in checked(rows, int, str)]


def numbered(connection: Connection, number: int) -> Player:
    for player in everyone(connection):
        if player.number == number:
            return player
    raise RefusedError(Cause.NOT_FOUND)


def last_chosen(connection: Connection) -> int:
    rows = connection.execute("SELECT number FROM players WHERE chosen")
    return next((number for (number,) in checked(rows, int)), 1)


def stand_in(number: int) -> Player:
    """The player in whose name a game goes on, when a damaged database took their own."""
    return Player(number, f"Player {number}")


def ensure(connection: Connection, number: int) -> None:
    connection.execute(
        "INSERT OR IGNORE INTO players (number, name) VALUES (?, ?)",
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


def _require_free(connection: Connection, name: str, owner: int | None = None) -> None:
    taken = {_as_heard(player.name) for player in everyone(connection) if player.number != owner}
    if _as_heard(name) in taken:
        raise RefusedError(Cause.EXISTS)


def _as_heard(name: str) -> str:
    """Names that differ only in letter case or spacing cannot be told apart by ear."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())

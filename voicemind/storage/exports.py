"""The table of exported files, by which a name alone finds one.

Bare names share one folder, so a removed player's files are still there. Each is known by a
fingerprint, which holds neither its path nor its game, and from then on only its path opens it.
"""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from voicemind.storage.errors import StorageError
from voicemind.storage.files import read_bounded
from voicemind.storage.rows import checked
from voicemind.storage.save_file import SIZE_LIMIT


def fingerprint(path: Path) -> bytes | None:
    """A hash of the name and the content, so that another file of that name does not match."""
    with suppress(StorageError):
        content = read_bounded(path, SIZE_LIMIT)
        return hashlib.sha256(os.fsencode(path.name.lower()) + content).digest()
    return None


def note(connection: Connection, player: int, path: Path, mark: bytes | None) -> None:
    connection.execute("REPLACE INTO exports VALUES (?, ?, ?)", (os.fsencode(path), player, mark))


def paths(connection: Connection, player: int | None) -> list[Path]:
    query = "SELECT path FROM exports WHERE player = ? OR player IS NULL ORDER BY rowid DESC"
    rows = checked(connection.execute(query, (player,)), bytes)
    return [Path(os.fsdecode(path)) for (path,) in rows]


def left_behind(connection: Connection, player: int | None) -> set[bytes]:
    """The fingerprints of removed players' files, but for any that this player wrote too."""
    query = """SELECT fingerprint FROM exports WHERE player = 0 AND fingerprint NOT NULL
               EXCEPT SELECT fingerprint FROM exports WHERE player = ?"""
    return {mark for (mark,) in checked(connection.execute(query, (player,)), bytes)}

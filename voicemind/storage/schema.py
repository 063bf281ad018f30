"""The database's tables. A release changes them by adding to `migrations`, never by editing one."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection, complete_statement, connect

from voicemind.dialogue.causes import Cause
from voicemind.storage.errors import StorageError


def _statements(script: Path) -> Iterator[str]:
    """Split a script, since `executescript` would commit the caller's transaction."""
    statement = ""
    for line in script.read_text("utf-8").splitlines(keepends=True):
        statement += line
        if complete_statement(statement):
            yield statement
            statement = ""


_SCRIPTS = sorted(Path(__file__).with_name("migrations").glob("[0-9][0-9].sql"))
MIGRATIONS = tuple(tuple(_statements(script)) for script in _SCRIPTS)


def is_current(connection: Connection) -> bool:
    return _version(connection) == len(MIGRATIONS)


def migrate(connection: Connection, up_to: int | None = None) -> None:
    """Bring the tables up to date, inside the caller's transaction."""
    done = _version(connection)
    for version, statements in enumerate(MIGRATIONS[done:up_to], done + 1):
        for statement in statements:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version}")


def is_sound(connection: Connection) -> bool:
    """Whether the file is whole, and has our tables as they were at its version."""
    with closing(connect(":memory:")) as model:
        migrate(model, _version(connection))
        ours, found = _columns(model), _columns(connection)
    whole: bool = connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
    return whole and (ours <= found if ours else not found)


def _columns(connection: Connection) -> set[object]:
    return set(
        connection.execute("SELECT t.name, c.* FROM sqlite_master t, pragma_table_info(t.name) c")
    )


def _version(connection: Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise StorageError(Cause.NEWER_VERSION)
    if version < 0:
        raise StorageError(Cause.DAMAGED)
    return version

"""Transactions on the SQLite file, and what stands in for it while it cannot be used.

A write that fails waits in a queue, and is made meanwhile on a copy in memory, so that the game
reads back what it wrote. The next write tries the whole queue on the file again.

A damaged file is set aside. The backup that is kept beside it takes its place, or a missing one's.
"""

import sqlite3
from collections.abc import Callable, Container, Hashable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from voicemind.dialogue.causes import Cause
from voicemind.dialogue.records import Recovery
from voicemind.storage import dailies, schema
from voicemind.storage.errors import RefusedError, StatementError, StorageError, storage_errors
from voicemind.storage.files import make_folder, set_aside, write_atomically

T = TypeVar("T")
Work = Callable[[Connection], T]

PATIENCE = 1.0  # Seconds to wait for another program's lock.
_PATIENCE_ONCE_LOCKED_MS = 20  # Short, or every move would be announced a second late.


class Database:
    """For one thread at a time. The file is open only during a call, so it can be moved."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._backup = path.with_name(f"{path.name}.backup")
        self._backup_is_behind = False
        self._waiting: dict[Hashable, Work[object]] = {}
        self._stand_in: Connection | None = None
        self._troubles: list[Cause] = []
        self.outage: Cause | None = None  # Why the file is out of use, while it is.
        self.recovery: Recovery | None = None

    def read(self, work: Work[T]) -> T:
        if self._stand_in is None:
            try:
                return self._on_file(work, writing=False)
            except _FileError as error:
                self._note_outage(error.cause)
        return self._in_memory(work)

    def write(self, work: Work[T], slot: Hashable = None, unless: Container[Cause] = ()) -> T:
        """Commit `work`, or else queue it, `unless` it failed for one of those causes.

        In the queue it takes the place of earlier work for the same `slot`.
        """

        def queue_then_work(connection: Connection) -> T:
            self._replay(connection)
            return work(connection)

        try:
            answer = self._on_file(queue_then_work, writing=True)
        except _FileError as error:
            if error.cause in unless:
                raise
            self._note_outage(error.cause)
            answer = self._in_memory(work)
            self._waiting.pop(slot, None)
            self._waiting[slot or object()] = work
        else:
            self._end_outage()
        self._backup_is_behind = True
        return answer

    def back_up(self, *, or_discard: bool = False) -> None:
        """Copy the file, if it is sound. Failing that, the last backup stays unless discarded."""
        with suppress(StorageError):
            if not self.outage and (content := self._transact(_if_sound, writing=False)):
                write_atomically(self._backup, content)
                self._backup_is_behind = False
                return
        if or_discard:
            with suppress(OSError):
                self._backup.unlink()

    def note(self, cause: Cause) -> None:
        if cause not in self._troubles:
            self._troubles.append(cause)

    def troubles(self) -> list[Cause]:
        troubles, self._troubles = self._troubles, []
        return troubles

    def close(self) -> None:
        if self._waiting:
            self.outage = None  # This is the last chance, so it is worth the whole wait.
            try:
                self._on_file(self._replay, writing=True)
            except _FileError as error:
                self.note(error.cause)
                return
        self._end_outage()
        if self._backup_is_behind:
            self.back_up()

    def _replay(self, connection: Connection) -> None:
        for work in self._waiting.values():
            with suppress(RefusedError):  # Another copy has since taken the name, say.
                work(connection)

    def _note_outage(self, cause: Cause) -> None:
        if cause is not self.outage:  # Once is enough: the player need not hear it every move.
            self.note(cause)
        self.outage = cause

    def _end_outage(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._waiting.clear()
        self._stand_in = self.outage = None

    def _on_file(self, work: Work[T], *, writing: bool) -> T:
        try:
            return self._recovering(work, writing)
        except RefusedError:
            raise
        except StorageError as error:
            raise _FileError(error.cause) from error

    def _recovering(self, work: Work[T], writing: bool, spares: int = 2) -> T:
        """There are two spares for a damaged file: the backup, and then an empty one."""
        identity = self._identity()
        try:
            return self._transact(work, writing)
        except StorageError as error:
            if isinstance(error, RefusedError) or error.cause is not Cause.DAMAGED or not spares:
                raise
        if identity == self._identity():  # If not, another copy has already replaced the file.
            self._set_aside()
            self.recovery = self._restore()
            self.note(Cause.DAMAGED)
        answer = self._recovering(work, writing, spares - 1)
        if self.recovery and self.recovery.backup_day:
            self.back_up()
        return answer

    def _transact(self, work: Work[T], writing: bool) -> T:
        make_folder(self._path.parent)
        if _size(self._path) == 0 and _size(self._backup):  # SQLite would begin a new one.
            raise StorageError(Cause.DAMAGED)
        with storage_errors(), closing(_connect(self._path)) as connection:
            connection.execute("PRAGMA secure_delete = ON")  # What is removed leaves no trace.
            if self.outage is Cause.LOCKED:
                connection.execute(f"PRAGMA busy_timeout = {_PATIENCE_ONCE_LOCKED_MS}")
            # Taking the whole lock at the start makes for one wait, and none at the commit.
            connection.execute("BEGIN EXCLUSIVE" if writing else "BEGIN")
            if not writing and not schema.is_current(connection):
                connection.rollback()
                connection.execute("BEGIN EXCLUSIVE")
            with _blaming_the_statement(connection):
                schema.migrate(connection)
                answer = work(connection)
            connection.commit()
            return answer

    def _identity(self) -> int | None:
        try:
            return self._path.stat().st_ino
        except OSError:
            return None

    def _restore(self) -> Recovery:
        """The backup is moved and not copied, which works on a full disk too."""
        with storage_errors(), suppress(FileNotFoundError):
            if (backup := self._backup.stat()).st_size:
                self._backup.replace(self._path)
                return Recovery(dailies.day_of(date.fromtimestamp(backup.st_mtime)))
        return Recovery(backup_day=None)

    def _set_aside(self) -> None:
        """Rename the damaged file, and its journal, which SQLite would play into the backup."""
        journal = Path(f"{self._path}-journal")
        try:
            aside = set_aside(self._path)
        except StorageError as error:
            if error.cause is not Cause.NOT_FOUND:
                raise
            with suppress(StorageError):
                set_aside(journal)
        else:
            with suppress(OSError):
                journal.rename(f"{aside}-journal")

    def _in_memory(self, work: Work[T]) -> T:
        if self._stand_in is None:
            self._stand_in = _copy_in_memory(self._path)
        try:
            with _blaming_the_statement(self._stand_in):
                return work(self._stand_in)
        except RefusedError:
            raise
        except StorageError:  # The file was damaged too, and the copy with it.
            self._stand_in.close()
            self._stand_in = _empty_in_memory()
            self._replay(self._stand_in)
            return work(self._stand_in)


class _FileError(StorageError):
    """The file cannot be used just now."""


@contextmanager
def _blaming_the_statement(connection: Connection) -> Iterator[None]:
    """A statement that a sound database refuses is our own mistake, and not damage."""
    try:
        with storage_errors():
            yield
    except StatementError as error:
        with storage_errors():
            connection.rollback()
            sound = schema.is_sound(connection)
        if sound:
            raise RuntimeError("a faulty statement") from error
        raise


def _if_sound(connection: Connection) -> bytes | None:
    return connection.serialize() if schema.is_sound(connection) else None


def _size(path: Path) -> int | None:
    """Zero if there is no such file, and None if that cannot be told."""
    try:
        return path.stat().st_size
    except OSError as error:
        return 0 if isinstance(error, FileNotFoundError) else None


def _connect(target: Path | str, *, uri: bool = False) -> Connection:
    # The rollback journal, unlike WAL, still reads on a full or read-only disk, or a network one.
    return sqlite3.connect(target, PATIENCE, isolation_level=None, check_same_thread=False, uri=uri)


def _copy_in_memory(path: Path) -> Connection:
    """What the file holds, read past any lock. Empty tables, if that is unsound or too new."""
    copy = _connect(":memory:")
    with suppress(StorageError), storage_errors():
        with closing(_connect(f"{path.as_uri()}?mode=ro&immutable=1", uri=True)) as file:
            file.backup(copy)
        if copy.execute("PRAGMA quick_check(1)").fetchone() == ("ok",):
            schema.migrate(copy)
            return copy
    copy.close()
    return _empty_in_memory()


def _empty_in_memory() -> Connection:
    empty = _connect(":memory:")
    schema.migrate(empty)
    return empty

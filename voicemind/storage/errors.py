"""The one exception that storage raises, and how the system's errors become it."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from voicemind.dialogue.causes import Cause

_BY_ERRNO = {
    errno.ENOSPC: Cause.DISK_FULL,
    errno.EDQUOT: Cause.DISK_FULL,
    errno.EFBIG: Cause.DISK_FULL,
    errno.EROFS: Cause.READ_ONLY,
    errno.EACCES: Cause.READ_ONLY,
    errno.EPERM: Cause.READ_ONLY,
    errno.ENOENT: Cause.NOT_FOUND,
    errno.ENOTDIR: Cause.NOT_FOUND,
    errno.ENAMETOOLONG: Cause.NOT_FOUND,
    errno.EINVAL: Cause.NOT_FOUND,  # A name with a character that Windows forbids.
}
# Windows reports a file that another program has open as a refusal of permission.
_WINDOWS_IN_USE = (32, 33)
_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: Cause.DISK_FULL,
    sqlite3.SQLITE_READONLY: Cause.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Cause.READ_ONLY,
    sqlite3.SQLITE_PERM: Cause.READ_ONLY,
    sqlite3.SQLITE_BUSY: Cause.LOCKED,
    sqlite3.SQLITE_LOCKED: Cause.LOCKED,
    sqlite3.SQLITE_CORRUPT: Cause.DAMAGED,
    sqlite3.SQLITE_NOTADB: Cause.DAMAGED,
}


class StorageError(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause.name)
        self.cause = cause


class RefusedError(StorageError):
    """The request is at fault, and not the database. Nothing was changed."""


class StatementError(StorageError):
    """SQLite refused a statement. That is damage only if the database proves unsound."""


@contextmanager
def storage_errors() -> Iterator[None]:
    """Turn what the file system and SQLite raise into a `StorageError`."""
    try:
        yield
    except OSError as error:
        if getattr(error, "winerror", None) in _WINDOWS_IN_USE:
            raise StorageError(Cause.LOCKED) from error
        raise StorageError(_BY_ERRNO.get(error.errno or 0, Cause.OTHER)) from error
    except sqlite3.DatabaseError as error:
        if isinstance(error, sqlite3.ProgrammingError):
            raise
        # Stored text that is not UTF-8 is refused by Python, and so has no code.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT):
            raise StatementError(Cause.DAMAGED) from error
        raise StorageError(_BY_SQLITE_CODE.get(code, Cause.OTHER)) from error
    except UnicodeDecodeError as error:
        raise StorageError(Cause.DAMAGED) from error

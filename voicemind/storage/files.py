"""Reading small files, and replacing files whole or not at all."""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from voicemind.dialogue.causes import Cause
from voicemind.storage.errors import StorageError, storage_errors

_REPLACE_TRIES = 10


@contextmanager
def _file_errors() -> Iterator[None]:
    try:
        with storage_errors():
            yield
    except ValueError as error:  # No file can have such a name.
        raise StorageError(Cause.NOT_FOUND) from error


def read_bounded(path: Path, limit: int) -> bytes:
    """The bytes of an ordinary file. A pipe or device is refused, as reading it could hang."""
    with _file_errors():
        if not stat.S_ISREG(path.stat().st_mode):
            raise StorageError(Cause.OTHER)
        with path.open("rb") as file:
            content = file.read(limit + 1)
    if len(content) > limit:
        raise StorageError(Cause.TOO_LARGE)
    return content


def write_atomically(path: Path, content: bytes) -> None:
    with _file_errors():
        target = Path(os.path.realpath(path))  # A link stays a link.
        draft = target.with_name(f".voicemind-{os.urandom(6).hex()}.tmp")
        if target.exists() and not os.access(target, os.W_OK):
            raise StorageError(Cause.READ_ONLY)
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):  # There may be no old file, or no modes on this disk.
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            _replace(draft, target)
        finally:
            with suppress(OSError):
                draft.unlink()


def _replace(draft: Path, target: Path) -> None:
    # Windows refuses for as long as a virus scanner or another copy is reading the target.
    for _ in range(_REPLACE_TRIES - 1):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(0.03)
    draft.replace(target)


def set_aside(path: Path) -> Path:
    """Rename a damaged file to the first free name such as `settings.toml.damaged-1`."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    with storage_errors():
        return path.rename(next(name for name in names if not name.exists()))


def make_folder(folder: Path) -> None:
    with storage_errors():
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except (FileExistsError, FileNotFoundError, NotADirectoryError) as error:
            raise StorageError(Cause.READ_ONLY) from error  # No folder can be made there.

"""Rows whose types are checked. SQLite keeps no checksums, so it can hand back damage as data."""

from collections.abc import Iterable
from types import UnionType
from typing import Any

from voicemind.dialogue.causes import Cause
from voicemind.storage.errors import StorageError


def checked(rows: Iterable[tuple[Any, ...]], *types: type | UnionType) -> list[tuple[Any, ...]]:
    fetched = list(rows)
    if not all(isinstance(*pair) for row in fetched for pair in zip(row, types, strict=True)):
        raise StorageError(Cause.DAMAGED)
    return fetched

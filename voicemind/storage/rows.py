"""What the tables share: checking the rows that are read, and finding one as a player names it."""

from collections.abc import Iterable, Mapping
from types import UnionType
from typing import Any, TypeVar

from voicemind.dialogue.causes import Cause
from voicemind.dialogue.records import Player, SaveEntry, as_heard
from voicemind.storage.errors import RefusedError, StorageError

_Key = TypeVar("_Key")


def checked(rows: Iterable[tuple[Any, ...]], *types: type | UnionType) -> list[tuple[Any, ...]]:
    """SQLite keeps no checksums, so it can hand back damage as data."""
    fetched = list(rows)
    if not all(isinstance(*pair) for row in fetched for pair in zip(row, types, strict=True)):
        raise StorageError(Cause.DAMAGED)
    return fetched


def find(entries: Mapping[_Key, Player | SaveEntry], which: int | str) -> _Key:
    """By number or, failing that, by name. So a name such as "1" never hides number one."""
    wanted = as_heard(str(which))
    numbered = [key for key, entry in entries.items() if str(entry.number) == wanted]
    named = [key for key, entry in entries.items() if entry.name and as_heard(entry.name) == wanted]
    if found := numbered + named:
        return found[0]
    raise RefusedError(Cause.NOT_FOUND)

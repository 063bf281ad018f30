"""A saved game as bytes, for a file or a row of the database.

The envelope is plain JSON. The game inside is compressed and in Base64, which keeps the secret
from a casual reader and gives it a checksum. It is not encrypted.
"""

import binascii
import json
import zlib
from pathlib import Path

from msgspec import ValidationError

from voicemind.dialogue.causes import Cause
from voicemind.dialogue.records import Saved
from voicemind.storage.errors import StorageError
from voicemind.storage.files import read_bounded, write_atomically
from voicemind.storage.game_fields import from_fields, to_fields
from voicemind.storage.text import as_text

FORMAT = "voicemind-save"
VERSION = 4
SIZE_LIMIT = 1_000_000


def encode(saved: Saved) -> bytes:
    packed = zlib.compress(json.dumps(to_fields(saved)).encode())
    game = binascii.b2a_base64(packed, newline=False).decode()
    envelope = {"format": FORMAT, "version": VERSION, "game": game}
    return json.dumps(envelope, indent=2).encode() + b"\n"


def decode(content: bytes) -> Saved:
    if len(content) > SIZE_LIMIT:
        raise StorageError(Cause.TOO_LARGE)
    try:
        match json.loads(as_text(content)):
            case {"format": name, "version": int(version)} if name == FORMAT and version > VERSION:
                raise StorageError(Cause.NEWER_VERSION)
            case {"format": name, "version": 1 | 2 | 3 | 4, "game": str(game)} if name == FORMAT:
                return from_fields(json.loads(_unpack(game)))
    except (ValueError, ValidationError, RecursionError, zlib.error) as error:
        raise StorageError(Cause.DAMAGED) from error
    raise StorageError(Cause.DAMAGED)


def _unpack(game: str) -> bytes:
    stream = zlib.decompressobj()
    unpacked = stream.decompress(binascii.a2b_base64(game), SIZE_LIMIT + 1)
    if len(unpacked) > SIZE_LIMIT:
        raise StorageError(Cause.TOO_LARGE)
    if not stream.eof or stream.unused_data:
        raise StorageError(Cause.DAMAGED)
    return unpacked


def read_save(path: Path) -> Saved:
    return decode(read_bounded(path, SIZE_LIMIT))


def save_at(path: Path) -> Saved | None:
    """The game that writing here would replace. A file that is no save is never replaced."""
    try:
        return read_save(path)
    except StorageError as error:
        if error.cause is Cause.NOT_FOUND:
            return None
        if error.cause in (Cause.READ_ONLY, Cause.LOCKED):
            raise
        raise StorageError(Cause.EXISTS) from error


def write_save(path: Path, saved: Saved) -> None:
    save_at(path)
    write_atomically(path, encode(saved))

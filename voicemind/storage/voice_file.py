"""A player's taught voice: one MessagePack file of recordings, with a version and a checksum."""

import zlib
from pathlib import Path

from msgspec import DecodeError, Struct, msgpack
from msgspec.structs import replace

from voicemind.dialogue.causes import Cause
from voicemind.dialogue.taught_voice import COLOURS, TaughtVoice
from voicemind.storage.errors import StorageError, storage_errors
from voicemind.storage.files import make_folder, read_bounded, write_atomically
from voicemind.storage.folders import data_folder

FORMAT = "voicemind-voice"
VERSION = 1
SIZE_LIMIT = 40_000_000
# Earlier releases kept a colour under its English name.
_OLD_COLOURS = ("white", "green", "blue", "red", "yellow", "purple", "pink")


class _Envelope(Struct):
    format: str
    version: int
    checksum: int = 0
    voice: bytes = b""


def voice_path(player: int) -> Path:
    return data_folder() / "voices" / f"player-{player}.voice"


def read_voice(player: int) -> TaughtVoice:
    """With no file, a voice with no takes."""
    try:
        return _decode(read_bounded(voice_path(player), SIZE_LIMIT))
    except StorageError as error:
        if error.cause is Cause.NOT_FOUND:
            return TaughtVoice()
        raise StorageError(
            Cause.DAMAGED if error.cause is Cause.TOO_LARGE else error.cause
        ) from error


def write_voice(player: int, voice: TaughtVoice) -> None:
    """A file that cannot be read, such as one from a later release, is never replaced."""
    read_voice(player)
    packed = msgpack.encode(voice)
    make_folder(voice_path(player).parent)
    envelope = _Envelope(FORMAT, VERSION, zlib.crc32(packed), packed)
    write_atomically(voice_path(player), msgpack.encode(envelope))


def remove_voice(player: int) -> None:
    """Those that were set aside go too."""
    path = voice_path(player)
    with storage_errors():
        for each in path.parent.glob(f"{path.name}*"):
            each.unlink(missing_ok=True)


def _with_colour_ids(voice: TaughtVoice) -> TaughtVoice:
    ids = dict(zip(_OLD_COLOURS, COLOURS, strict=True))

    takes = (replace(t, words=tuple(ids.get(word, word) for word in t.words)) for t in voice.takes)
    return replace(voice, takes=tuple(takes))


def _decode(content: bytes) -> TaughtVoice:
    try:
        found = msgpack.decode(content, type=_Envelope)
        if found.format == FORMAT and found.version > VERSION:
            raise StorageError(Cause.NEWER_VERSION)
        if (found.format, found.version, found.checksum) == (FORMAT, 1, zlib.crc32(found.voice)):
            return _with_colour_ids(msgpack.decode(found.voice, type=TaughtVoice))
    except (DecodeError, UnicodeDecodeError) as error:
        raise StorageError(Cause.DAMAGED) from error
    raise StorageError(Cause.DAMAGED)

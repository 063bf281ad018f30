"""A player's taught voice: one MessagePack file of recordings, with a version and a checksum."""

import zlib
from collections.abc import Callable
from pathlib import Path

from msgspec import DecodeError, Struct, msgpack
from msgspec.structs import replace

from voicemind.dialogue.causes import Cause
from voicemind.dialogue.taught_voice import Take, TaughtVoice
from voicemind.home import data_folder
from voicemind.storage.errors import StorageError, storage_errors
from voicemind.storage.files import make_folder, read_bounded, write_atomically

FORMAT = "voicemind-voice"
VERSION = 2
SIZE_LIMIT = 40_000_000


class _Envelope(Struct):
    format: str
    version: int
    checksum: int = 0
    voice: bytes = b""


def voice_path(player: int) -> Path:
    return data_folder() / "voices" / f"player-{player}.voice"


def read_voice(player: int, id_of_english: Callable[[str], str]) -> TaughtVoice:
    """With no file, a voice with no takes. Version 1 kept each word in English, not by its id."""
    try:
        return _decode(read_bounded(voice_path(player), SIZE_LIMIT), id_of_english)
    except StorageError as error:
        if error.cause is Cause.NOT_FOUND:
            return TaughtVoice()
        raise StorageError(
            Cause.DAMAGED if error.cause is Cause.TOO_LARGE else error.cause
        ) from error


def write_voice(player: int, voice: TaughtVoice) -> None:
    """A file that cannot be read, such as one from a later release, is never replaced."""
    read_voice(player, str)
    packed = msgpack.encode(voice)
    make_folder(voice_path(player).parent)
    envelope = _Envelope(FORMAT, VERSION, zlib.crc32(packed), packed)
    write_atomically(voice_path(player), msgpack.encode(envelope))


def remove_voice(player: int) -> None:
    """Delete the player's voice, and any damaged copies that were set aside."""
    path = voice_path(player)
    with storage_errors():
        for each in path.parent.glob(f"{path.name}*"):
            each.unlink(missing_ok=True)


def _with_ids(voice: TaughtVoice, id_of: Callable[[str], str]) -> TaughtVoice:
    def renamed(takes: tuple[Take, ...]) -> tuple[Take, ...]:
        return tuple(replace(take, words=tuple(map(id_of, take.words))) for take in takes)

    takes, guesses, unfinished = map(renamed, (voice.takes, voice.guesses, voice.unfinished))
    return replace(voice, takes=takes, guesses=guesses, unfinished=unfinished)


def _decode(content: bytes, id_of_english: Callable[[str], str]) -> TaughtVoice:
    try:
        found = msgpack.decode(content, type=_Envelope)
        if found.format == FORMAT and found.version > VERSION:
            raise StorageError(Cause.NEWER_VERSION)
        if (found.format, found.checksum) == (
            FORMAT,
            zlib.crc32(found.voice),
        ) and found.version > 0:
            voice = msgpack.decode(found.voice, type=TaughtVoice)
            return _with_ids(voice, id_of_english) if found.version == 1 else voice
    except (DecodeError, UnicodeDecodeError) as error:
        raise StorageError(Cause.DAMAGED) from error
    raise StorageError(Cause.DAMAGED)

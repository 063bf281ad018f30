import zlib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import msgpack

from voicemind.dialogue.causes import Cause
from voicemind.dialogue.taught_voice import Take, TaughtVoice
from voicemind.runtime.persistence import Persistence
from voicemind.storage.errors import StorageError
from voicemind.storage.voice_file import FORMAT, read_voice, remove_voice, voice_path, write_voice

VOICE = TaughtVoice((Take(("1",), b"\1\2" * 40),), (Take(("1", "2"), b"\3\4"),), refines=True)


def test_each_player_has_their_own():
    write_voice(1, VOICE)
    write_voice(10, VOICE)
    remove_voice(1)
    assert [read_voice(player, str) for player in (1, 2, 10)] == [
        TaughtVoice(),
        TaughtVoice(),
        VOICE,
    ]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(st.data())
def test_a_file_that_is_cut_or_changed_is_never_read_as_another_voice(data):
    remove_voice(1)
    write_voice(1, VOICE)
    content = voice_path(1).read_bytes()
    at = data.draw(st.integers(0, len(content) - 1))
    changed = (
        content[:at] + bytes([content[at] ^ data.draw(st.integers(1, 255))]) + content[at + 1 :]
    )
    voice_path(1).write_bytes(data.draw(st.sampled_from([content[:at], changed])))
    with pytest.raises(StorageError) as raised:
        read_voice(1, str)
    assert raised.value.cause in (Cause.DAMAGED, Cause.NEWER_VERSION)


def test_a_file_from_a_later_release_is_left_alone():
    write_voice(1, VOICE)
    voice_path(1).write_bytes(later := msgpack.encode({"format": FORMAT, "version": 3}))
    with pytest.raises(StorageError) as raised:
        write_voice(1, VOICE)
    assert (raised.value.cause, voice_path(1).read_bytes()) == (Cause.NEWER_VERSION, later)


def test_the_english_words_of_version_1_are_read_as_ids():
    words = ("red", "4", "new game", "row two", "tea")
    packed = msgpack.encode(TaughtVoice(tuple(Take((word,), b"1") for word in words)))
    envelope = {"format": FORMAT, "version": 1, "checksum": zlib.crc32(packed), "voice": packed}
    write_voice(1, VOICE)
    voice_path(1).write_bytes(msgpack.encode(envelope))
    ids = [take.words[0] for take in Persistence({}).voice().takes]
    assert ids == ["colour_4", "4", "new_game", 'row{"row":2}', "tea"]

import base64
import dataclasses
import json
import os
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.games import FULL_CODEMAKING, FULL_PLAY, SECOND_VERSION_PLAY, play
from voicemind.dialogue.causes import Cause
from voicemind.dialogue.records import NOTE_LIMIT, Codemaking
from voicemind.storage.errors import StorageError
from voicemind.storage.game_fields import to_fields
from voicemind.storage.save_file import SIZE_LIMIT, VERSION, decode, encode, read_save, write_save


def wrapped(inner, version=1):
    content = inner if isinstance(inner, bytes) else json.dumps(inner).encode()
    game = base64.b64encode(zlib.compress(content)).decode()
    return json.dumps({"format": "voicemind-save", "version": version, "game": game}).encode()


def cause_of(call, *arguments):
    with pytest.raises(StorageError) as caught:
        call(*arguments)
    return caught.value.cause


@pytest.mark.parametrize("saved", [FULL_PLAY, FULL_CODEMAKING])
def test_the_samples_use_every_field_so_a_new_one_cannot_go_unsaved(saved):
    assert [f.name for f in dataclasses.fields(saved) if getattr(saved, f.name) == f.default] == []


@pytest.mark.parametrize(
    "saved", [FULL_PLAY, FULL_CODEMAKING, play("won", "7654"), Codemaking("k", FULL_PLAY.rules)]
)
def test_a_file_reads_back_and_does_not_show_the_secret(tmp_path, saved):
    path = tmp_path / "my game é.json"
    write_save(path, play())
    write_save(path, saved)
    assert read_save(path) == saved
    assert not any(secret in path.read_text() for secret in ("6327", "0912", "7654"))
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_notepad_does_not_spoil_a_file(encoding):
    assert decode(encode(FULL_PLAY).decode().replace("\n", "\r\n").encode(encoding)) == FULL_PLAY


REFUSED = {
    "empty": (b"", Cause.DAMAGED),
    "cut off": (encode(FULL_PLAY)[:-40], Cause.DAMAGED),
    "someone else's": (b'{"version": 7}', Cause.DAMAGED),
    "deep": (b"[" * 100_000, Cause.DAMAGED),
    "deep inside": (wrapped(b"[" * 100_000), Cause.DAMAGED),
    "newer": (wrapped({}, version=VERSION + 1), Cause.NEWER_VERSION),
    "large": (encode(FULL_PLAY).ljust(SIZE_LIMIT + 1), Cause.TOO_LARGE),
    "large inside": (wrapped(bytes(SIZE_LIMIT * 5)), Cause.TOO_LARGE),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_file_is_refused_with_its_cause_and_never_overwritten(tmp_path, name):
    content, cause = REFUSED[name]
    (path := tmp_path / "game").write_bytes(content)
    assert cause_of(read_save, path) is cause
    assert cause_of(write_save, path, FULL_PLAY) is Cause.EXISTS
    assert path.read_bytes() == content


def test_paths_that_are_no_file(tmp_path):
    for path in (tmp_path / "no" / "game", tmp_path / "a\0b", tmp_path / ("x" * 300)):
        assert cause_of(read_save, path) is cause_of(write_save, path, FULL_PLAY) is Cause.NOT_FOUND
    assert cause_of(write_save, tmp_path, FULL_PLAY) is Cause.EXISTS
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        assert cause_of(read_save, tmp_path / "pipe") is Cause.OTHER


@pytest.mark.parametrize(
    ("saved", "change"),
    [
        (SECOND_VERSION_PLAY, {"secret": "0153"}),
        (SECOND_VERSION_PLAY, {"secret": 7153}),
        (SECOND_VERSION_PLAY, {"guesses": ["7153", "1111"]}),
        (SECOND_VERSION_PLAY, {"guesses": ["1111"] * 12}),
        (SECOND_VERSION_PLAY, {"misheard": [3]}),
        (SECOND_VERSION_PLAY, {"misheard": [1, 1]}),
        (SECOND_VERSION_PLAY, {"notes": [[5, "1", True]]}),
        (SECOND_VERSION_PLAY, {"notes": [[None, "12", True]]}),
        (SECOND_VERSION_PLAY, {"notes": [[None, "1", True]] * (NOTE_LIMIT + 1)}),
        (SECOND_VERSION_PLAY, {"hinted": [[None, "2", True]]}),
        (SECOND_VERSION_PLAY, {"hints": -1}),
        (SECOND_VERSION_PLAY, {"hints": True}),
        (SECOND_VERSION_PLAY, {"clock": [float("nan"), False]}),
        (SECOND_VERSION_PLAY, {"key": "\ud800"}),
        (SECOND_VERSION_PLAY, {"extra": 1}),
        (FULL_PLAY, {"daily": "2026-12-27"}),
        (FULL_PLAY, {"daily": "2026-13-01"}),
        (FULL_PLAY, {"names": ["Ann\x1b", ""]}),
        (FULL_PLAY, {"puzzle": {"level": "hard", "given": 3}}),
        (FULL_PLAY, {"notes": [{"kind": "among", "digit": "3", "positions": [1, 5]}]}),
        (FULL_PLAY, {"notes": [{"kind": "copies", "digit": "3", "least": 3, "most": 2}]}),
        (FULL_PLAY, {"hinted": [{"kind": "one of", "digits": "23", "position": None}]}),
        (FULL_PLAY, {"hint_log": [{"rows": 3, "claims": [], "guess": "0011", "codes": []}]}),
        (FULL_PLAY, {"hint_log": [{"rows": 1, "claims": [], "guess": "", "codes": []}]}),
        (FULL_CODEMAKING, {"rows": [["0123", 0, 0]]}),
        (FULL_CODEMAKING, {"rows": [["0123", 3, 2]], "secret": None}),
        (FULL_CODEMAKING, {"pending": "0011"}),
    ],
)
def test_a_game_that_the_rules_forbid_is_damaged(saved, change):
    assert decode(wrapped(to_fields(saved))) == saved
    assert cause_of(decode, wrapped(to_fields(saved) | change)) is Cause.DAMAGED


def test_no_changed_letter_gives_another_game():
    content = encode(FULL_PLAY)
    for place in range(len(content)):
        with suppress(StorageError):
            assert decode(content[:place] + b"Q" + content[place + 1 :]) == FULL_PLAY


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("0123", max_size=4), st.lists
)


@given(st.sampled_from([FULL_PLAY, FULL_CODEMAKING]), st.data(), VALUES)
def test_any_value_in_any_field_is_read_exactly_or_refused(saved, data, value):
    fields = to_fields(saved)
    target = data.draw(st.sampled_from([fields, fields["rules"]]))
    target[data.draw(st.sampled_from(sorted(target)))] = value
    with suppress(StorageError):
        assert to_fields(decode(wrapped(fields))) == fields

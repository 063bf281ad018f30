import errno
import os
import sys
import tomllib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from voicemind.dialogue.causes import Cause
from voicemind.settings import Mode, Setting, Settings, Verbosity, changed
from voicemind.storage.errors import StorageError
from voicemind.storage.settings_file import SIZE_LIMIT, Loaded, load_settings, save_setting

TEXT = 'version = 1\nmode = "reader"\nkey_echo = false\nrate = 320\nvoice = "Zoë"\n'
MEANT = Settings(mode=Mode.READER, key_echo=False, rate=320, voice="Zoë")


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.toml"


def test_no_file_means_the_defaults_and_makes_none(home):
    assert load_settings(1) == Loaded(Settings())
    assert not home.exists()


def test_what_is_written_is_versioned_toml(home):
    for name in Setting:
        save_setting(1, name, MEANT)
    assert load_settings(1) == Loaded(MEANT)
    written = tomllib.loads((home / "settings.toml").read_text("utf-8"))
    assert (list(written), written["version"], written["rate"]) == (
        ["version", *(each.key for each in Setting)],
        1,
        320,
    )


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_notepads_encodings_read_the_same_and_can_be_changed(path, encoding, newline):
    path.write_bytes(TEXT.strip().replace("\n", newline).encode(encoding))
    assert load_settings(1) == Loaded(MEANT)
    save_setting(1, Setting.BRAILLE, Settings(braille=True))
    assert load_settings(1) == Loaded(changed(MEANT, {Setting.BRAILLE: True}))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("KEY_ECHO = False", Settings(key_echo=False)),
        ("  Key Echo=off  # why not", Settings(key_echo=False)),
        ("Verbosity = Tones Only", Settings(verbosity=Verbosity.TONES)),
        ("mode = \u201cReader\u201d", Settings(mode=Mode.READER)),
        ("\"rate\" = '300'", Settings(rate=300)),
        ('voice = "No. #2 \\"x\\"" # a = b', Settings(voice='No. #2 "x"')),
        (r'model_folder = "C:\Users\me"', Settings(model_folder=r"C:\Users\me")),
        (r'model_folder = "C:\new\temp"', Settings(model_folder=r"C:\new\temp")),
        ("rate = 100\nrate = 300", Settings(rate=300)),
    ],
)
def test_what_a_person_types_is_understood(path, line, expected):
    path.write_text(line, "utf-8")
    assert load_settings(1) == Loaded(expected)


def test_bad_values_are_named_and_survive_a_save(path):
    text = "# mine\r\nrate = fast\r\ncue_volume  =  5 # low\r\nvoice = [1]\r\nsped = 2\r\noops\r\n"
    path.write_bytes(text.encode())
    assert load_settings(1) == Loaded(
        Settings(cue_volume=5), (Setting.RATE, Setting.VOICE, "sped", "oops")
    )
    save_setting(1, Setting.CUE_VOLUME, Settings(cue_volume=60))
    save_setting(1, Setting.CLOCK, Settings(clock=True))
    assert path.read_bytes() == (text.replace("5", "60") + "clock = true\r\n").encode()


@pytest.mark.parametrize(
    ("text", "cause"),
    [("version = 2\nrate = 90", Cause.NEWER_VERSION), ("#" * (SIZE_LIMIT + 1), Cause.TOO_LARGE)],
    ids=["newer", "large"],
)
def test_a_file_that_is_not_for_this_release_is_left_alone(path, text, cause):
    path.write_text(text)
    assert load_settings(1) == Loaded(Settings(), cause=cause)
    with pytest.raises(StorageError) as caught:
        save_setting(1, Setting.RATE, MEANT)
    assert (caught.value.cause, path.read_text()) == (cause, text)


def test_a_damaged_file_is_set_aside_by_the_next_save(path):
    path.write_bytes(bytes(200))
    assert load_settings(1) == Loaded(Settings(), cause=Cause.DAMAGED)
    save_setting(1, Setting.RATE, MEANT)
    assert load_settings(1) == Loaded(Settings(rate=320))
    assert path.with_name("settings.toml.damaged-1").read_bytes() == bytes(200)


def test_a_disk_that_fills_mid_write_leaves_the_old_file(path, monkeypatch):
    def fsync(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path.write_text(TEXT, "utf-8")
    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(StorageError) as caught:
        save_setting(1, Setting.RATE, Settings())
    assert (caught.value.cause, load_settings(1)) == (Cause.DISK_FULL, Loaded(MEANT))
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and modes")
def test_a_linked_file_stays_linked_and_private(path, tmp_path):
    (real := tmp_path / "dotfile").touch(0o600)
    path.symlink_to(real)
    save_setting(1, Setting.RATE, MEANT)
    assert ("rate = 320" in real.read_text(), real.stat().st_mode & 0o777) == (True, 0o600)


PIECES = st.sampled_from([*"\"'\\#=[]{}. \n\r\x1bé1", "voice", "voice = ", '"""', "9" * 5000])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(st.lists(PIECES, max_size=12).map("".join), st.text("\"'\\#= aé😀", max_size=8))
def test_whatever_the_file_holds_a_saved_value_reads_back(path, text, voice):
    path.write_bytes(text.encode())
    assert all(str(name).isprintable() for name in load_settings(1).bad)
    wanted = changed(Settings(), {Setting.VOICE: Setting.VOICE.parse(voice)})
    save_setting(1, Setting.VOICE, wanted)
    assert load_settings(1).settings == wanted

"""Each folder here holds files of one format version. They are never rewritten."""

import shutil
from pathlib import Path

import pytest

from tests.support.games import FULL_CODEMAKING, FULL_PLAY
from voicemind.dialogue.records import Player, SaveEntry, Standing
from voicemind.settings import Mode, Randomness, Settings, Verbosity
from voicemind.storage import save_file, schema, settings_file
from voicemind.storage.store import FILE_NAME, Store

SAMPLES = Path(__file__).parent


@pytest.fixture
def first(home):
    return shutil.copytree(SAMPLES / "1", home, copy_function=shutil.copyfile)


def test_each_current_version_has_a_sample():
    assert (SAMPLES / str(settings_file.VERSION) / "settings.toml").exists()
    assert (SAMPLES / str(save_file.VERSION) / "play.json").exists()
    assert (SAMPLES / str(len(schema.MIGRATIONS)) / FILE_NAME).exists()


def test_settings_version_1(first):
    expected = Settings(
        mode=Mode.READER,
        rate=320,
        key_echo=False,
        verbosity=Verbosity.TONES,
        voice="recorded",
        randomness=Randomness.RANDOM_ORG,
    )
    assert settings_file.load_settings(1) == (expected, (), None)


def test_save_files_version_1(first):
    assert save_file.read_save(first / "play.json") == FULL_PLAY
    assert save_file.read_save(first / "codemaking.json") == FULL_CODEMAKING


def test_database_version_1(first):
    store = Store.open()
    assert (store.current_player(), store.unfinished(2)) == (Player(2, "李雷"), FULL_PLAY)
    assert store.saves(2) == [SaveEntry(2, "lunch", "colours", 2), SaveEntry(1, None, "bulls", 1)]
    assert store.open_save(2, 1) == FULL_CODEMAKING
    assert store.leaderboard(None) == [
        Standing("Zoë", 2, 1, 70, 4.0, 0),
        Standing("李雷", 1, 1, 50, 6.0, 1),
    ]
    assert store.troubles() == []

"""Each folder here holds files of one format version. They are never rewritten."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.games import (
    FIRST_RELEASE_PLAY,
    FULL_CODEMAKING,
    FULL_PLAY,
    SECOND_VERSION_PLAY,
    THIRD_VERSION_PLAY,
    ended,
    play,
)
from voicemind.core.daily import Date
from voicemind.core.reply import Outcome
from voicemind.dialogue.features.play.daily import game_of
from voicemind.dialogue.inputs import Unearned
from voicemind.dialogue.ledger import Ledger, Leg, Rival, Round
from voicemind.dialogue.records import (
    DailyResult,
    Day,
    Match,
    MatchTurn,
    Player,
    Progress,
    SaveEntry,
    Standing,
)
from voicemind.dialogue.taught_voice import Take, TaughtVoice
from voicemind.runtime.persistence import Persistence
from voicemind.settings import Mode, Randomness, Settings, Verbosity
from voicemind.storage import save_file, schema, settings_file, voice_file
from voicemind.storage.errors import StorageError
from voicemind.storage.store import FILE_NAME, Store

SAMPLES = Path(__file__).parent


@pytest.fixture
def first(home):
    return shutil.copytree(SAMPLES / "1", home, copy_function=shutil.copyfile)


def test_each_current_version_has_a_sample():
    assert (SAMPLES / str(settings_file.VERSION) / "settings.toml").exists()
    assert (SAMPLES / str(save_file.VERSION) / "play.json").exists()
    assert (SAMPLES / str(len(schema.MIGRATIONS)) / FILE_NAME).exists()
    assert (SAMPLES / str(voice_file.VERSION) / "voices").exists()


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


@pytest.mark.parametrize("version", ["1", "2"])
def test_taught_voice(home, version):
    shutil.copytree(SAMPLES / version / "voices", home / "voices", copy_function=shutil.copyfile)
    assert Persistence({}).voice() == TaughtVoice(
        takes=(Take(("1",), b"\1\0\2\0"), Take(("new_game",), b"\3\0", voiced=False)),
        guesses=(Take(("1", "2"), b"\4\0"),),
        refines=True,
        unfinished=(Take(("no",), b"\5\0"),),
    )


def test_save_files_version_1(first):
    assert save_file.read_save(first / "play.json") == FIRST_RELEASE_PLAY
    assert save_file.read_save(first / "codemaking.json") == FULL_CODEMAKING


def test_save_file_version_2():
    assert save_file.read_save(SAMPLES / "2" / "play.json") == SECOND_VERSION_PLAY


def test_save_file_version_3():
    assert save_file.read_save(SAMPLES / "3" / "play.json") == THIRD_VERSION_PLAY


def test_save_file_version_4():
    assert save_file.read_save(SAMPLES / "4" / "play.json") == FULL_PLAY


@pytest.mark.parametrize("saved", [FIRST_RELEASE_PLAY, SECOND_VERSION_PLAY])
def test_an_old_game_is_saved_again_in_the_current_version(saved):
    written = save_file.encode(saved)
    assert (json.loads(written)["version"], save_file.decode(written)) == (4, saved)


def test_database_version_1(first):
    store = Store.open()
    assert (store.current_player(), store.unfinished(2)) == (Player(2, "李雷"), FIRST_RELEASE_PLAY)
    lunch = SaveEntry(2, "lunch", "colours", 2, turn=MatchTurn(FIRST_RELEASE_PLAY.match, over=True))
    assert store.saves(2) == [SaveEntry(1, None, "bulls", 1), lunch]
    assert store.open_save(2, 1) == FULL_CODEMAKING
    assert store.leaderboard(None) == [
        Standing("Zoë", 2, 1, 70, 4.0, 0),
        Standing("李雷", 1, 1, 50, 6.0, 1),
    ]
    assert store.troubles() == []


def test_a_game_that_version_1_ranked_is_not_ranked_again(first):
    with closing(sqlite3.connect(first / FILE_NAME)) as connection:
        results = connection.execute("SELECT player, key FROM results").fetchall()
    store = Store.open()
    assert [store.finish(player, ended(key)).counted.result for player, key in results] == [
        None
    ] * 3


def test_a_best_from_version_1_still_has_to_be_beaten(first):
    with closing(sqlite3.connect(first / FILE_NAME)) as connection:
        ((preset,),) = connection.execute("SELECT preset FROM results WHERE points = 70")
    store = Store.open()
    wins = [ended("slow", guesses=10, preset=preset), ended("fast", guesses=1, preset=preset)]
    counted = [store.finish(1, win).counted for win in wins]
    assert [each.progress.best for each in counted] == [counted[0].result.points > 70, True]


def test_database_version_2(home):
    shutil.copytree(SAMPLES / "2", home, copy_function=shutil.copyfile)
    store = Store.open()
    assert store.unfinished(1) == play("branched", "1111")
    (branch,) = store.saves(1)
    assert branch == SaveEntry(1, None, "custom", 2, Day(2026, 12, 26, branch.day.days_ago))
    assert store.exports(1) == [Path("mine.voicemind")]
    assert store.finish(1, play("branched", "1111", "7654")).counted.result.guesses == 3
    assert (store.standing(1).games, store.troubles()) == (2, [])


def test_database_version_3(home):
    shutil.copytree(SAMPLES / "3", home, copy_function=shutil.copyfile)
    store, day = Store.open(), Date(2026, 12, 26)
    assert store.daily_result(1, day) == DailyResult(day, True, guesses=2, hints=1, streak=2)
    assert store.agreed_to_hint_cost(1) is True
    assert store.unfinished(1).puzzle.given == 3
    assert store.finish(1, ended("next", guesses=5)).counted.progress == Progress(False, 3, 1)
    assert store.troubles() == []


def test_what_version_3_finished_counts_as_shown(home):
    shutil.copytree(SAMPLES / "3", home, copy_function=shutil.copyfile)
    store = Store.open()
    assert store.was_shown(store.add_player("Ada").number, game_of(Date(2026, 12, 26)))


def test_paths_with_no_known_owner_go_with_any_player(home):
    shutil.copytree(SAMPLES / "2", home, copy_function=shutil.copyfile)
    store = Store.open()
    store.remove_player(store.add_player("Ada"))
    assert store.exports(1) == []


def test_paths_that_may_be_a_removed_player_s_are_not_migrated(home):
    shutil.copytree(SAMPLES / "2", home, copy_function=shutil.copyfile)
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        connection.execute("INSERT INTO players (name, removed) VALUES ('Player 9', 1)")
    assert Store.open().exports(1) == []


def test_database_version_5(home):
    shutil.copytree(SAMPLES / "5", home, copy_function=shutil.copyfile)
    store = Store.open()
    settled = Round(1, Leg("150150", Outcome(1)), Leg("184044", Outcome(2, 1)))
    rounds = (settled, Round(1, theirs=Leg("193639")))
    assert store.ledger(1) == Ledger((Rival(1, "Zoë"),), rounds, 1, False, "ws://127.0.0.1:4000/v1")
    assert store.achievements(1).stars and store.troubles() == []


def test_database_version_4(home):
    shutil.copytree(SAMPLES / "4", home, copy_function=shutil.copyfile)
    store, day = Store.open(), Date(2026, 12, 26)
    assert (store.draft(1), store.exports(1), store.exports(2)) == ("1_3", [Path("mine")], [])
    assert store.daily_result(1, day) == DailyResult(day, True, guesses=1, hints=0, streak=0)
    assert (store.to_share(1).key, store.shared_figures(1)) == ("challenge", (True, 3, 1))
    shutil.copyfile(SAMPLES / "3" / "play.json", home / "left.voicemind")
    with pytest.raises(StorageError):
        store.find_file(1, "left")
    assert [entry.turn for entry in store.saves(1)] == [MatchTurn(Match((2,)), over=True)]
    assert store.finish(1, play("peeked", "7654")).counted.unearned is Unearned.PLAYED_HERE
    assert store.troubles() == []

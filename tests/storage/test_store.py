import sqlite3
from contextlib import closing
from datetime import date

import pytest

from tests.support.games import FULL_CODEMAKING, FULL_PLAY, ended, play
from voicemind.dialogue.causes import Cause
from voicemind.dialogue.records import NAME_LIMIT, Day, Player, SaveEntry, Standing
from voicemind.home import data_folder, settings_folder
from voicemind.settings import Setting, Settings
from voicemind.storage import schema
from voicemind.storage.errors import StorageError
from voicemind.storage.settings_file import load_settings, save_setting
from voicemind.storage.store import FILE_NAME, Store

TODAY = Day(*date.today().timetuple()[:3], days_ago=0)


def refusal(call, *arguments):
    with pytest.raises(StorageError) as caught:
        call(*arguments)
    return caught.value.cause


def test_a_new_store_has_one_player_and_nothing_else(store):
    assert store.players() == [store.current_player()] == [Player(1, "Player 1")]
    assert store.unfinished(1) is None
    assert store.saves(1) == store.leaderboard(None, 5) == store.troubles() == []
    assert store.standing(1) == Standing("Player 1", 0, 0, 0, None, 0)


def test_the_platform_folders_are_used_without_a_home(monkeypatch, home):
    assert settings_folder() == data_folder() == home
    monkeypatch.setenv("VOICEMIND_HOME", "")
    assert settings_folder().name == data_folder().name == "voicemind"


@pytest.mark.parametrize(
    "name", ["O'Brien", 'x"); DROP TABLE players; --', "李雷", "مهر\u200cنوش", "007", "a\0b"]
)
def test_names_are_kept_as_typed(store, name):
    assert store.add_player(name) == Player(2, name)
    store.save_as(2, name, play())
    assert Store.open().players()[1].name == Store.open().saves(2)[0].name == name


def test_requests_that_cannot_be_met_change_nothing(store):
    store.add_player("Zoë")
    assert refusal(store.add_player, " ZOE\u0308") is Cause.EXISTS
    assert refusal(store.rename_player, 1, "zoë") is Cause.EXISTS
    assert refusal(store.add_player, "x" * (NAME_LIMIT + 1)) is Cause.TOO_LARGE
    assert refusal(store.add_player, " ") is Cause.OTHER
    for number in (0, 3, 10**30):
        assert refusal(store.choose_player, number) is Cause.NOT_FOUND
        assert refusal(store.rename_player, number, "Al") is Cause.NOT_FOUND
        assert refusal(store.open_save, 1, number) is Cause.NOT_FOUND
        assert refusal(store.find_save, 1, number) is Cause.NOT_FOUND
    assert store.players() == [Player(1, "Player 1"), Player(2, "Zoë")]
    assert store.troubles() == []
    assert store.rename_player(2, "ZOË\udcff") == Player(2, "ZOË?")


def test_the_chosen_player_is_remembered_but_not_forced_on_a_running_copy(store):
    running = Store.open()
    store.choose_player(store.add_player("Ada").number)
    assert store.current_player() == Store.open().current_player() == Player(2, "Ada")
    assert running.current_player().number == 1


def test_a_new_player_starts_with_a_copy_of_the_settings(store):
    save_setting(1, Setting.RATE, Settings(rate=400))
    store.add_player("Ada")
    save_setting(1, Setting.RATE, Settings(rate=100))
    assert [load_settings(player).settings.rate for player in (1, 2)] == [100, 400]


@pytest.mark.parametrize("saved", [FULL_PLAY, FULL_CODEMAKING])
def test_a_kept_game_comes_back_whole_for_its_own_player(store, home, saved):
    store.add_player("Ada")
    store.keep(2, saved)
    assert Store.open().unfinished(2) == saved
    assert store.unfinished(1) is None
    assert b"7153" not in (content := (home / FILE_NAME).read_bytes()) and b"0912" not in content


def test_a_game_left_for_another_is_among_the_saves_under_a_lasting_number(store):
    store.keep(1, play("a", "1111"))
    assert store.saves(1) == []
    store.keep(1, play("b"))
    assert store.saves(1) == [SaveEntry(1, None, "custom", 1, TODAY)]
    store.keep(1, play("a", "1111", "2222"))
    store.keep(1, play("c"))
    assert store.saves(1) == [
        SaveEntry(1, None, "custom", 2, TODAY),
        SaveEntry(2, None, "custom", 0, TODAY),
    ]
    assert store.open_save(1, 2) == play("b")


def test_finishing_drops_that_game_alone(store):
    for key in "abc":
        store.keep(1, play(key))
    store.finish(1, play("a"))
    assert store.unfinished(1) == play("c")
    store.finish(1, play("c"))
    assert store.unfinished(1) is None
    assert [entry.number for entry in store.saves(1)] == [2]
    assert store.leaderboard(None, 5) == []


def test_a_snapshot_outlives_its_game_and_is_ranked_once(store):
    store.keep(1, play("a"))
    assert store.save_as(1, "lunch", play("a")) == SaveEntry(1, "lunch", "custom", 0, TODAY)
    store.keep(1, play("a", "1111"))
    store.finish(1, ended("a", won=False), before=play("a", "1111"))
    store.keep(1, store.open_save(1, 1))
    assert store.unfinished(1) == play("a")
    store.finish(1, ended("a"))
    assert store.standing(1) == Standing("Player 1", 1, 0, 0, None, 0)


def test_a_deleted_save_frees_its_number(store):
    for name in "abc":
        store.save_as(1, name, play())
    store.delete_save(1, store.find_save(1, 2)[1])
    store.save_as(1, "d", play())
    assert [(e.number, e.name) for e in store.saves(1)] == [(1, "a"), (2, "d"), (3, "c")]


def test_standings(store):
    store.add_player("Ada")
    store.finish(1, ended("a", guesses=4))
    store.finish(1, ended("b", won=False, guesses=10, preset="easy"))
    store.finish(1, ended("c", guesses=7))
    store.finish(2, ended("d", guesses=1, preset="expert"))
    ada = Standing("Ada", 1, 1, 532, 1.0, 1)
    assert store.leaderboard(None, 5) == [ada, Standing("Player 1", 3, 2, 259, 5.5, 1)]
    assert store.leaderboard(None, 1) == [ada] == [store.standing(2)]
    assert store.leaderboard("standard", 5) == [Standing("Player 1", 2, 2, 259, 5.5, 2)]
    assert store.leaderboard("hard", 5) == []


def test_a_migration_runs_once_and_keeps_the_data(store, home, monkeypatch):
    store.finish(1, ended("a"))
    later = ("ALTER TABLE players ADD COLUMN motto TEXT",)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, later))
    for upgraded in (Store.open(), Store.open()):
        assert (upgraded.standing(1).games, upgraded.troubles()) == (1, [])
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        assert connection.execute("SELECT motto FROM players").fetchall() == [(None,)]

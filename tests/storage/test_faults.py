"""The store on a disk that is full or read-only, and a database that is locked or damaged."""

import os
import random
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.support.games import FULL_PLAY, ended, play
from tests.support.shared import ROOT
from voicemind.dialogue.causes import Cause
from voicemind.dialogue.records import Recovery
from voicemind.settings import Setting, Settings
from voicemind.storage import database, players
from voicemind.storage.errors import StorageError
from voicemind.storage.save_file import write_save
from voicemind.storage.settings_file import load_settings, save_setting
from voicemind.storage.store import FILE_NAME, Store

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
NOBODY = 65534


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def read_only(folder):
    root = os.geteuid() == 0  # Root may write anywhere, so the test becomes an ordinary user.
    folder.chmod(0o555)
    if root:
        os.seteuid(NOBODY)
    try:
        yield
    finally:
        if root:
            os.seteuid(0)
        folder.chmod(0o755)


@contextmanager
def full(folder):
    """SQLite's own cap on the file's size fails a write just as a full disk does."""
    connect = database._connect

    def capped(target, **options):
        connection = connect(target, **options)
        if target == folder / FILE_NAME:
            connection.execute("PRAGMA max_page_count = 1")
        return connection

    with closing(sqlite3.connect(folder / FILE_NAME)) as setup, setup:
        setup.execute("CREATE TABLE ballast (weight)")
        setup.execute(
            """CREATE TRIGGER heavy AFTER INSERT ON saves
               BEGIN INSERT INTO ballast VALUES (zeroblob(9000)); END"""
        )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(database, "_connect", capped)
        yield


@pytest.fixture
def folder(monkeypatch):
    """A home that any user may enter, which pytest's own folders are not."""
    monkeypatch.setattr(database, "PATIENCE", 0.02)
    with tempfile.TemporaryDirectory(suffix=" é #%") as name:
        Path(name).chmod(0o755)
        monkeypatch.setenv("VOICEMIND_HOME", name)
        yield Path(name)


OUTAGES = [
    (locked, Cause.LOCKED),
    (full, Cause.DISK_FULL),
    pytest.param(read_only, Cause.READ_ONLY, marks=posix_only),
]


@pytest.mark.parametrize(("outage", "cause"), OUTAGES)
@pytest.mark.parametrize("next_chance", [Store.close, lambda store: store.choose_player(1)])
def test_play_goes_on_and_is_written_when_the_trouble_ends(folder, outage, cause, next_chance):
    Store.open().finish(1, ended("old"))
    with outage(folder):
        store = Store.open()
        store.keep(1, play("a"))
        assert store.troubles() == [cause]
        store.finish(1, ended("a"))
        store.keep(1, play("b"))
        store.keep(1, play("b", "1111"))
        assert store.troubles() == []
        store.save_as(1, "tea", FULL_PLAY)
        assert store.troubles() == [cause]
        assert (store.unfinished(1), store.standing(1).games) == (play("b", "1111"), 2)
    next_chance(store)
    later = Store.open()
    assert (later.unfinished(1), later.standing(1).games) == (play("b", "1111"), 2)
    assert [later.open_save(1, entry.number) for entry in later.saves(1)] == [FULL_PLAY]
    assert store.troubles() == []


@pytest.mark.parametrize(("outage", "cause"), OUTAGES)
def test_closing_tells_of_writes_that_were_never_made(folder, outage, cause):
    store = Store.open()
    with outage(folder):
        store.keep(1, play())
        store.troubles()
        store.close()
    assert store.troubles() == [cause]


def test_a_lock_that_lasts_is_waited_for_only_once(folder, monkeypatch):
    store = Store.open()
    with locked(folder):
        store.keep(1, play("a"))
        monkeypatch.setattr(database, "PATIENCE", 3600)  # A second wait would time the test out.
        store.keep(1, play("a", "1111"))
        assert store.troubles() == [Cause.LOCKED]
    store.close()
    assert Store.open().unfinished(1) == play("a", "1111")


def test_no_player_is_numbered_behind_a_lock(folder):
    store = Store.open()
    with locked(folder), pytest.raises(StorageError) as caught:
        store.add_player("Ada")
    store.close()
    assert (caught.value.cause, len(store.players())) == (Cause.LOCKED, 1)


def test_a_queued_delete_never_takes_another_save(folder):
    store, other = Store.open(), Store.open()
    store.save_as(1, "old", play())
    _, key = store.find_save(1, 1)
    with locked(folder):
        store.delete_save(1, key)
    other.delete_save(1, key)
    other.save_as(1, "new", play())
    store.close()
    assert [(entry.number, entry.name) for entry in other.saves(1)] == [(1, "new")]


@posix_only
def test_files_in_a_read_only_folder_are_refused_and_kept(folder):
    save_setting(1, Setting.RATE, Settings(rate=300))
    with read_only(folder):
        for write in (
            lambda: save_setting(1, Setting.RATE, Settings(rate=90)),
            lambda: write_save(folder / "game.json", FULL_PLAY),
        ):
            with pytest.raises(StorageError) as caught:
                write()
            assert caught.value.cause is Cause.READ_ONLY
    assert load_settings(1).settings.rate == 300


def test_a_home_that_cannot_be_made_leaves_a_store_in_memory(home):
    home.write_text("a file")
    store = Store.open()
    store.keep(store.add_player("Ada").number, play())
    assert (store.unfinished(2), store.troubles()) == (play(), [Cause.READ_ONLY])


def test_a_newer_database_is_left_untouched(store, home):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = (home / FILE_NAME).read_bytes()
    for copy in (store, Store.open()):
        copy.keep(1, play())
        assert (copy.unfinished(1), copy.troubles()) == (play(), [Cause.NEWER_VERSION])
        copy.close()
    assert (home / FILE_NAME).read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [lambda old: b"rubbish" * 99, lambda old: old[:5000], lambda old: old[:4096].ljust(len(old))],
)
def test_a_damaged_database_is_set_aside_each_time(store, home, damage):
    store.choose_player(store.add_player("Ada").number)
    for number in (1, 2):
        damaged = damage((home / FILE_NAME).read_bytes())
        (home / FILE_NAME).write_bytes(damaged)
        store.finish(2, ended("a"))
        assert store.troubles() == [Cause.DAMAGED]
        assert (home / f"{FILE_NAME}.damaged-{number}").read_bytes() == damaged
        assert Store.open().standing(2).games == 1


def test_a_value_of_the_wrong_type_is_damage_even_behind_a_lock(folder):
    store = Store.open()
    store.finish(1, ended("a"))
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE totals SET points = 'many'")
    with locked(folder):
        store.keep(1, play())
        assert (store.leaderboard(None, 5), store.unfinished(1)) == ([], play())
    later = Store.open()
    assert (later.standing(1).points, later.troubles()) == (133, [Cause.DAMAGED])


def test_damage_that_reached_the_backup_ends_in_an_empty_database(store, home):
    store.finish(1, ended("a"))
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE totals SET points = 'many'")
    store.add_player("Ada")
    assert (store.leaderboard(None), store.recovery()) == ([], Recovery(backup_day=None))


@posix_only
def test_a_backup_that_cannot_yet_be_restored_is_kept_until_it_can(store, home):
    store.finish(1, ended("a"))
    (home / FILE_NAME).unlink()
    with read_only(home):
        opened = Store.open()
        assert (opened.troubles(), opened.recovery()) == ([Cause.READ_ONLY], None)
    opened.finish(1, ended("b"))
    assert opened.standing(1).games == 2


def test_a_backup_that_cannot_be_renewed_does_not_keep_a_removed_player(store, home, monkeypatch):
    ada = store.add_player("Ada")
    monkeypatch.setattr(database, "write_atomically", Mock(side_effect=StorageError(Cause.OTHER)))
    store.finish(1, ended("a"))
    assert (home / f"{FILE_NAME}.backup").exists()
    store.remove_player(ada)
    assert not (home / f"{FILE_NAME}.backup").exists()


@pytest.mark.parametrize(
    "statement",
    [
        "SELECT nonsense FROM players",
        "INSERT INTO players (number, name) VALUES (1, 'Again')",
        "SELECT ?",
    ],
)
@pytest.mark.parametrize("outage", [nullcontext, locked])
def test_a_faulty_statement_does_not_set_a_healthy_database_aside(
    folder, statement, outage, monkeypatch
):
    store = Store.open()
    store.add_player("Ada")
    monkeypatch.setattr(players, "choose", lambda db, number: db.execute(statement))
    with outage(folder), pytest.raises((RuntimeError, sqlite3.ProgrammingError)):
        store.choose_player(1)
    assert [player.name for player in store.players()] == ["Player 1", "Ada"]
    assert not list(folder.glob("*.damaged-*"))


@pytest.mark.parametrize(
    "harm", ["DROP TABLE saves", "ALTER TABLE saves DROP COLUMN name", "PRAGMA user_version = 0"]
)
def test_tables_that_are_not_ours_are_damage(store, home, harm):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        connection.execute(harm)
    store.keep(1, play())
    assert (store.troubles(), store.unfinished(1)) == ([Cause.DAMAGED], play())


def test_moves_made_during_an_outage_outlast_the_opening_of_an_earlier_copy(folder):
    store = Store.open()
    with locked(folder):
        store.keep(1, play("a", "1111", "2222"))
        store.keep(1, play("a", "1111"))
    store.close()
    assert Store.open().open_save(1, 1) == play("a", "1111", "2222")


def test_an_unreadable_game_is_moved_among_the_saves(store, home):
    store.keep(1, play())
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE saves SET game = 'rubbish'")
    assert (store.unfinished(1), store.troubles()) == (None, [Cause.DAMAGED])
    assert (store.unfinished(1), store.troubles(), len(store.saves(1))) == (None, [], 1)


def test_stray_bytes_anywhere_raise_nothing_unforeseen(store, home):
    store.finish(1, ended("a"))
    store.save_as(1, "tea", FULL_PLAY)
    store.keep(1, play())
    sound = (home / FILE_NAME).read_bytes()
    in_use = [place for place, byte in enumerate(sound) if byte]
    chance = random.Random(1)
    for _ in range(int(os.environ.get("VOICEMIND_DAMAGE_RUNS", 100))):
        content = bytearray(sound)
        for place in chance.sample(in_use, 2):
            content[place] = chance.randrange(256)
        (home / FILE_NAME).write_bytes(content)
        opened = Store.open()
        opened.unfinished(opened.current_player().number)
        for standing in opened.leaderboard(None, 5):
            assert isinstance(standing.player, str) and isinstance(standing.points, int)
        for entry in opened.saves(1):
            assert isinstance(entry.number, int) and isinstance(entry.preset, str)
            with suppress(StorageError):
                opened.open_save(1, entry.number)
        opened.keep(1, play("next"))
        opened.finish(1, ended("b"))
        opened.close()


def start(script, *arguments):
    preamble = (
        "import sys\nfrom tests.support.games import play, ended\n"
        "from voicemind.storage.store import Store\n"
    )
    command = [sys.executable, "-c", preamble + script, *map(str, arguments)]
    return subprocess.Popen(
        command, cwd=ROOT, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )


FINISH_GAMES = """
print(flush=True)
input()
store = Store.open()
for number in range(15):
    key = f"{sys.argv[1]}-{number}"
    store.keep(1, play(key))
    store.finish(1, ended(key))
store.close()
"""


def test_eight_copies_on_a_new_database_lose_no_score():
    copies = [start(FINISH_GAMES, number) for number in range(8)]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        print(file=copy.stdin, flush=True)
    for copy in copies:
        copy.communicate()
    store = Store.open()
    assert [copy.returncode for copy in copies] == [0] * 8
    assert (store.standing(1).games, store.saves(1), store.troubles()) == (120, [], [])


PLAY_UNTIL_KILLED = """
store = Store.open()
for games in range(store.standing(1).games, 10**6):
    for moves in (1, 2, 3):
        store.keep(1, play(str(games), *["1111"] * moves))
        print(games, moves, flush=True)
    store.finish(1, ended(str(games)), play(str(games), *["1111"] * 3))
    print(games + 1, 0, flush=True)
"""


def test_a_kill_loses_nothing_that_was_announced():
    chance = random.Random(2)
    for _ in range(int(os.environ.get("VOICEMIND_KILLS", 8))):
        with start(PLAY_UNTIL_KILLED) as game:
            first = game.stdout.readline()
            with suppress(subprocess.TimeoutExpired):
                game.wait(chance.uniform(0, 0.05))
            game.kill()
            lines = [line for line in (first, *game.stdout) if line.endswith("\n")]
        store = Store.open()
        kept = store.unfinished(1)
        stored = (store.standing(1).games, len(kept.rows) if kept else 0)
        assert stored >= tuple(map(int, lines[-1].split()))
        assert store.troubles() == []
        store.finish(1, ended(str(stored[0])))

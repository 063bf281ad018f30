import io
import json
import sqlite3
import sys
from contextlib import closing

from voicemind.cli import main
from voicemind.dialogue.records import Result
from voicemind.home import data_folder
from voicemind.storage import results
from voicemind.storage.store import FILE_NAME, Store


def scores(capsys, *flags):
    assert main(["scores", *flags]) == 0
    return capsys.readouterr().out


def record_win(player, key, guesses, points=10, preset="standard"):
    with closing(sqlite3.connect(data_folder() / FILE_NAME)) as connection, connection:
        results.record(connection, player, Result(key, preset, True, guesses, 0, points))


def with_winner(name):
    store = Store.open()
    store.rename_player(1, name)
    record_win(1, "a", guesses=1, points=1)
    return store


def test_no_games(capsys):
    assert scores(capsys) == "No ranked game has been finished yet.\n"
    assert json.loads(scores(capsys, "--json")) == []


def test_the_leaderboard_in_words_and_json(capsys):
    store = with_winner("李雷")
    store.add_player("Ada")
    record_win(2, "b", guesses=4, preset="easy", points=1_234_560)
    record_win(2, "c", guesses=5, preset="easy")
    assert scores(capsys).splitlines() == [
        "1. Ada: 1234570 points in all, 2 wins in 2 games, 4.5 guesses a win, 2 wins in a row.",
        "2. 李雷: 1 point in all, 1 win in 1 game, 1 guess a win.",
    ]
    assert json.loads(scores(capsys, "--json", "--preset", "standard")) == [
        {"player": "李雷", "games": 1, "wins": 1, "points": 1, "mean_guesses": 1, "streak": 1}
    ]


def test_a_name_cannot_work_the_terminal(capsys):
    name = "a\x1b[2J\x9b\n\x7f\u202eب\u200cب"
    with_winner(name)
    assert scores(capsys).startswith("1. a [2J    ب\u200cب:")
    assert json.loads(scores(capsys, "--json"))[0]["player"] == name


def test_a_legacy_code_page_gets_what_it_can_show(monkeypatch):
    with_winner("Zoë 李")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp437"))
    assert main(["scores"]) == 0
    assert sys.stdout.buffer.getvalue().decode("cp437").startswith("1. Zoë ?:")


def test_damage_is_told_beside_the_json(capsys, home):
    home.mkdir()
    (home / FILE_NAME).write_text("rubbish" * 99)
    assert main(["scores", "--json"]) == 0
    printed = capsys.readouterr()
    assert (printed.out, "set aside" in printed.err) == ("[]\n", True)


def test_scores_come_back_from_the_backup(capsys, home):
    with_winner("Ada").close()
    (home / FILE_NAME).write_text("rubbish" * 99)
    assert main(["scores"]) == 0
    printed = capsys.readouterr()
    assert printed.out.startswith("1. Ada: 1 point") and "its backup of 20" in printed.err


def test_scores_that_cannot_be_read_are_a_failure(capsys, home):
    with_winner("Ada")
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.execute("PRAGMA user_version = 99")
    assert main(["scores", "--json"]) == 1
    printed = capsys.readouterr()
    assert (printed.out, "newer version" in printed.err) == ("", True)


def test_the_benchmark_agrees_with_its_baseline_and_keeps_to_scratch(capsys, home):
    assert main(["bench", "scores", "--games", "500", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert list(figures) == ["games", "leaderboard_ms", "baseline_ms", "keep_ms"]
    assert not home.exists()

"""Whatever is opened, and in whichever window, the moves that were announced stay in reach."""

import pytest

from tests.support.events import TODAY, Like
from tests.support.sitting import Sitting
from voicemind.core.scoring import Feedback, Row
from voicemind.dialogue.causes import Cause
from voicemind.dialogue.features.play import clock, resuming
from voicemind.dialogue.features.saves import library, players
from voicemind.dialogue.records import Player, SaveEntry

THREE_ROWS = ("0011", "2233", "4455")


def guesses(game):
    return tuple(row.guess for row in game.game.rows)


def in_reach():
    """The guesses of the game that a new start goes on with, and of each save."""
    store = Sitting.ranked().persistence.store
    games = [store.unfinished(1), *(store.open_save(1, save.number) for save in store.saves(1))]
    return [tuple(row.guess for row in game.rows) for game in games]


@pytest.mark.parametrize("opening", ["open save early", "import early"])
@pytest.mark.parametrize("detour", [("play easy", "yes"), ("practice",), ()], ids=str)
def test_an_earlier_copy_does_not_replace_the_later_moves(detour, opening):
    game = Sitting()
    game.type("0011", "save as early", "export early", "2233", "4455", *detour)
    answer = game.type(opening) if detour else game.type(opening, "yes")
    assert guesses(game) == ("0011",)
    assert THREE_ROWS in in_reach()
    assert Like(library.OtherLineKept, number=2, rows=3) in answer.events


def test_a_branch_that_is_taken_up_again_leaves_the_list():
    game = Sitting()
    game.type("0011", "save as early", "2233", "4455", "open save early", "yes", "6677")
    game.type("open save two", "yes")
    assert guesses(game) == THREE_ROWS
    assert sorted(in_reach()) == [("0011",), THREE_ROWS, ("0011", "6677")]


@pytest.mark.parametrize("move", ["rule out seven", "6677", "give up\nyes", "hint"])
def test_an_older_window_keeps_both_lines_and_says_so(move):
    older = Sitting()
    older.type("0011")
    Sitting.ranked().type("2233", "4455")
    answer = older.type(*move.split("\n"))
    assert THREE_ROWS in in_reach()
    assert Like(library.OtherLineKept, number=1, rows=3, from_another_window=True) in answer.events


def test_a_window_with_an_untouched_game_does_not_drop_what_another_played_in_it():
    older = Sitting()
    Sitting.ranked().type(*THREE_ROWS)
    older.type("new game")
    assert THREE_ROWS in in_reach()


def test_two_windows_that_take_turns_leave_just_their_two_lines():
    one = Sitting()
    one.type("0011")
    other = Sitting.ranked()
    for digit in "234":
        one.type(digit * 4)
        other.type(digit * 3 + "7")
    assert sorted(in_reach()) == sorted([guesses(one), guesses(other)])


@pytest.mark.parametrize("later", [(), ("new game", "yes"), ("pause",)], ids=str)
def test_a_forgotten_clock_pauses_and_wipes_nothing(later):
    forgotten = Sitting.ranked(clock=True)
    forgotten.type("0011")
    current = Sitting.ranked(clock=True)
    current.type("2233", "4455", *later)
    told = forgotten.wait(400)
    forgotten.type("quit")
    assert THREE_ROWS in in_reach()
    assert told.events.count(clock.Notice.TAKEN_OVER) == 1
    assert current.type("my scores").events == [
        Like(players.OwnFigures, games=0, streak=0, daily_streak=0)
    ]


def test_export_asks_before_it_replaces_other_moves():
    game = Sitting()
    game.type("0011", "export mine")
    assert game.type("2233", "export mine").events[0] == Like(library.Exported)
    game.type("new game", "yes", "7777")
    assert game.type("export mine").events[-1] == Like(library.ReplaceFile)
    game.type("no", "import mine", "yes")
    assert guesses(game) == ("0011", "2233")
    game.type("new game", "yes", "6666", "export mine", "yes", "5555", "import mine", "yes")
    assert guesses(game) == ("6666",)


@pytest.mark.parametrize(
    ("typed", "file"),
    [
        ("game-2.voicemind", "game-2.voicemind"),
        ("to-do", "to-do.voicemind"),
        ("as foo", "foo.voicemind"),
        ("game to as-is", "as-is.voicemind"),
        ('"to do"', "to do.voicemind"),
        ("V1.2", "v1.2.voicemind"),
        ("Mr.Smith", "Mr.Smith"),
        ("game.json", "game.json"),
    ],
)
def test_the_name_that_an_export_announces_imports_from_any_folder(
    typed, file, tmp_path, monkeypatch
):
    for folder in ("here", "there"):
        (tmp_path / folder).mkdir()
    monkeypatch.chdir(tmp_path / "here")
    game = Sitting()
    path = game.type("0011", f"export {typed}").removeprefix("Written to ")
    assert [str(found) for found in tmp_path.rglob(file)] == [path]
    spoken = game.utterances[-1].spoken.removeprefix("Written to ").removesuffix(".")
    monkeypatch.chdir(tmp_path / "there")
    for name in (spoken, file, file.upper(), path, path.removesuffix(".voicemind")):
        assert (
            resuming.GameResumed((Row("0011", Feedback(0, 1)),))
            in Sitting().type(f"import {name}").events
        ), name


def test_a_name_that_is_a_number_does_not_take_that_number():
    game = Sitting()
    game.type("0011", "save", "2233", "save as 1", "4455", "save as 2026")
    game.type("open save 1", "yes")
    assert guesses(game) == ("0011",)
    game.type("open save 2026", "yes")
    assert guesses(game) == THREE_ROWS
    game.type("change my name to 2", "new player Ann", "player 1")
    assert game.type("player 2").events[0] == players.NowPlaying(Player(2, "Ann"))


def test_saves_are_listed_by_number_with_their_day():
    game = Sitting()
    game.type("save as a", "save as b", "save as c", "remove save two", "yes", "save as d")
    entries = tuple(
        SaveEntry(number, name, "standard", 0, TODAY) for number, name in enumerate("adc", 1)
    )
    assert game.type("saves").events == [library.SavesListed(entries)]


def test_removing_a_save_names_it_first():
    game = Sitting()
    assert game.type("remove save one").events == [
        library.StorageFailed(library.Stored.SAVE, Cause.NOT_FOUND)
    ]
    asked = game.type("save as tea", "remove save tea")
    assert asked.events == [
        Like(library.ConfirmRemoveSave, entry=SaveEntry(1, "tea", "standard", 0, TODAY))
    ]
    assert (
        library.SavesListed((SaveEntry(1, "tea", "standard", 0, TODAY),))
        in game.type("no", "saves").events
    )


def test_a_player_is_removed_whole_and_only_after_a_yes(home):
    game = Sitting.ranked()
    game.type("new player Ann", "terse", "save")
    game.type(game.secret)
    assert game.type("remove player ann").events[0] == players.Notice.THAT_IS_YOU
    asked = game.say("player one", "remove player two")
    assert asked.events == [players.ConfirmRemovePlayer(Player(2, "Ann"))]
    assert (
        players.PlayersListed((Player(1, "Player 1"), Player(2, "Ann")))
        in game.say("no", "list players").events
    )
    assert game.say("remove player two", "yes").events == [players.PlayerRemoved(Player(2, "Ann"))]
    assert (game.say("list players"), game.say("leader board")) == (
        "Player one.",
        "No scores yet for standard.",
    )
    assert not (home / "settings-2.toml").exists()
    store = game.persistence.store
    assert (store.saves(2), store.unfinished(2), store.standing(2).games) == ([], None, 0)


def test_the_first_player_can_be_removed_too():
    Sitting().type("new player Ann", "remove player one", "yes")
    assert Sitting.ranked().type("list players").events == [
        players.PlayersListed((Player(2, "Ann"),))
    ]


def test_a_removed_player_s_window_never_plays_as_the_next_new_one():
    forgotten = Sitting.ranked()
    forgotten.type("new player Bob", "0011")
    Sitting.ranked().type("player one", "remove player two", "yes", "new player Cy")
    assert forgotten.type("4455", "players").events == [
        players.PlayersListed((Player(1, "Player 1"), Player(2, "Player 2"), Player(3, "Cy")))
    ]


def test_a_save_that_has_changed_since_the_question_is_asked_about_again():
    one = Sitting()
    one.type("0011", "new game", "yes", "remove save one")
    Sitting.ranked().type("open save one", "2233", "4455", "new game", "yes")
    assert one.type("yes").events[-1] == Like(
        library.ConfirmRemoveSave, number=1, rows=3, days_ago=0
    )
    assert THREE_ROWS in in_reach()

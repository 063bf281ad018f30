import sqlite3
from contextlib import closing

import pytest

from tests.support.events import TODAY, YOUR_GUESS, Like
from tests.support.games import play
from tests.support.sitting import Sitting
from voicemind import Game, Rules
from voicemind.core.difficulty import points
from voicemind.core.scoring import Feedback, Row
from voicemind.dialogue.causes import Cause
from voicemind.dialogue.features.board import guessing
from voicemind.dialogue.features.coaching import knowing, recap
from voicemind.dialogue.features.play import endings, games, match, resuming
from voicemind.dialogue.features.saves import library, naming, players
from voicemind.dialogue.features.starting import launch
from voicemind.dialogue.intents import Do
from voicemind.dialogue.records import Match, MatchTurn, Recovery, SaveEntry, Standing
from voicemind.settings import Randomness
from voicemind.storage.errors import StorageError
from voicemind.storage.save_file import write_save
from voicemind.storage.store import FILE_NAME


def win(game):
    return game.type(game.secret)


def test_the_next_start_goes_on_with_notes_and_hints():
    game = Sitting("1234")
    game.type("5566", "hint", "clear", "rule out zero")
    again = Sitting.ranked()
    assert again.game == game.game
    assert again.greeting.events[-4:] == [
        resuming.GameResumed((Row("5566", Feedback(0, 0)),)),
        Like(knowing.Known, absent=("5", "6")),
        recap.TryUntried("0123"),
        YOUR_GUESS,
    ]


def test_a_flag_sets_a_begun_game_aside_and_drops_an_untouched_one():
    Sitting("1234").type("5566")
    Sitting.ranked("hard")
    game = Sitting.ranked("easy")
    assert game.type("list saves").events == [
        library.SavesListed((SaveEntry(1, None, "standard", 1, TODAY),))
    ]
    assert Like(endings.Won, guesses=2, puzzle=False) in game.say("open save one", "1 2 3 4").events


def test_a_name_is_spelled_aloud():
    game = Sitting()
    assert game.say("0 0 0 0", "save as", "bravo e x", "delete", "n").events == [
        naming.NameSoFar("Ben")
    ]
    assert game.say("send").events[0] == Like(library.GameSaved, name="Ben")
    game.type("1111", "open save ben", "yes")
    assert game.game.game.guesses == ("0000",)
    assert (
        library.SavesListed(
            (
                SaveEntry(1, "Ben", "standard", 1, TODAY),
                SaveEntry(2, None, "standard", 2, TODAY),
            )
        )
        in game.type("saves").events
    )


def test_a_long_list_comes_a_page_at_a_time():
    game = Sitting()
    game.type(*["save"] * 7)
    assert len(game.say("list saves").events[0].event.entries) == 5
    assert len(game.say("more").events[0].event.entries) == 2
    assert game.say("remove save one", "yes").events == [library.SaveRemoved(number=1)]


def test_a_file_goes_out_and_comes_back(tmp_path):
    path = tmp_path / "my gäme.txt"
    game = Sitting()
    game.type("0000", f'export to "{path}"', "give up", "yes", f"import {path}")
    assert (game.game.game.guesses, game.game.over) == (("0000",), False)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"{", Like(library.StorageFailed, cause=Cause.DAMAGED)),
        (b" " * 1_000_001, Like(library.StorageFailed, cause=Cause.TOO_LARGE)),
        (
            b'{"format": "voicemind-save", "version": 99}',
            Like(library.StorageFailed, cause=Cause.NEWER_VERSION),
        ),
    ],
    ids=["damaged", "large", "newer"],
)
def test_a_bad_file_is_refused_and_left(tmp_path, content, cause):
    path = tmp_path / "bad.voicemind"
    path.write_bytes(content)
    assert cause in Sitting().type(f"import {path}").events
    assert path.read_bytes() == content


def test_each_player_has_their_own_settings_game_and_scores():
    name = 'Зоя "O\'Neil"; DROP TABLE'
    game = Sitting.ranked()
    first = game.game.key
    assert name in game.type("rule out one", f"new player {name}")
    assert win(game).events[-2:] == [
        Like(endings.Won, points=240, hints=0, puzzle=False),
        games.AnotherGame(),
    ]
    game.type("terse", "player one")
    assert (game.game.key, game.settings.verbosity.value) == (first, "normal")
    assert game.say("leader board").events == [
        players.Leaders("standard", (Standing('Зоя "O\'Neil"; DROP TABLE', 1, 1, 240, 1.0, 1),))
    ]
    assert game.say("player two", "my scores").events[0] == Like(
        players.OwnFigures, games=1, wins=1, points=240
    )
    assert game.settings.verbosity.value == "terse"


def test_a_chosen_secret_is_not_ranked_and_a_save_is_ranked_once():
    win(Sitting("1234"))
    game = Sitting.ranked()
    game.type("save")
    win(game)
    game.type("open save one")
    win(game)
    assert game.type("my scores").events[0] == Like(players.OwnFigures, games=1, wins=1)


def test_points_follow_difficulty_guesses_and_hints():
    def won(rules, guesses):
        return Game(
            rules, rules.code_at(0), (*[rules.code_at(1)] * (guesses - 1), rules.code_at(0))
        )

    assert points(won(Rules(), 6), hints=0) == points(won(Rules(attempts=99), 6), hints=0) == 120
    assert points(won(Rules(), 6), hints=2) == 77
    assert points(won(Rules(5), 6), hints=0) == 150
    assert points(Game(Rules(), "1234"), hints=0) == 0


def test_the_next_start_has_the_draft_until_it_is_played():
    Sitting("1234").click(
        Do("set_peg", digit="5", position=1), Do("set_peg", digit="6", position=3)
    )
    game = Sitting.ranked()
    assert game.greeting.events[-2:] == [games.DraftWaits("5_6"), YOUR_GUESS]
    game.click(Do("set_peg", digit="5", position=2), Do("set_peg", digit="6", position=4))
    assert Sitting.ranked().type("send").events[0] == Like(
        guessing.Scored, row=Row("5566", Feedback(0, 0)), was_read_back=False
    )
    assert Sitting.ranked().state.activity.draft.pegs == ""


def test_a_draft_is_not_handed_to_another_game():
    Sitting("1234").click(Do("set_peg", digit="5", position=1))
    Sitting.ranked("hard")
    assert Sitting.ranked().state.activity.draft.pegs == ""


def test_a_secret_that_is_being_entered_is_never_stored(home):
    Sitting("1234").type("two players", "7654", "quit")
    assert b"7654" not in (home / FILE_NAME).read_bytes()
    assert Sitting.ranked().state.activity.draft.pegs == ""


def test_a_save_says_that_it_is_a_match_and_whose_turn_it_is():
    game = Sitting.ranked()
    game.type("my name is Ann", "opponent is Bob", "7654", "yes", "save", "7654", "save")
    saves = game.type("list saves").events[0].event.entries
    assert saves == (
        SaveEntry(1, None, "standard", 0, TODAY, MatchTurn(Match((), ("Ann", "Bob")), over=False)),
        SaveEntry(2, None, "standard", 1, TODAY, MatchTurn(Match((1,), ("Ann", "Bob")), over=True)),
    )
    assert (
        Like(match.TurnResumed, names=("Ann", "Bob")) in Sitting.ranked(opened="1").greeting.events
    )


def test_a_save_opened_with_other_rules_says_that_it_keeps_its_own():
    Sitting("1234").type("5566", "save")
    assert launch.Notice.SAVE_KEEPS_ITS_RULES in Sitting.ranked("hard", opened="1").greeting.events
    assert (
        launch.Notice.SAVE_KEEPS_ITS_RULES
        not in Sitting.ranked("standard", opened="1").greeting.events
    )


def test_an_export_is_found_by_name_only_by_its_own_player(home, tmp_path):
    game, missing = Sitting("1234"), "I cannot use that file: it is not there."
    game.type("new player Ann", f"export {tmp_path / 'diary.voicemind'}")
    assert not game.type("import diary").startswith(missing)
    assert game.type("player one", "import diary").startswith(missing)
    game.type("remove player two", "yes")
    stored = b"".join(path.read_bytes() for path in home.glob(f"{FILE_NAME}*"))
    assert b"diary" not in stored and b"Ann" not in stored


def test_a_removed_player_s_export_opens_only_by_its_path(home):
    game, file = Sitting("1234"), home / "mine.voicemind"
    game.type("0011", "export mine", "new player Bea", "remove player 1", "yes")
    for name in ("mine", "MINE", "mine.voicemind"):
        assert game.type(f"import {name}").events[0] == Like(
            library.StorageFailed, what=library.Stored.FILE
        )
    with pytest.raises(StorageError):
        Sitting.ranked(opened="mine")
    game.type(f"import {file}")
    assert game.game.game.guesses == ("0011",)
    game.type("export mine")
    assert Sitting.ranked(opened="mine").game.game.guesses == ("0011",)


def test_a_friend_s_file_imports_by_a_name_that_a_removed_player_used(home):
    game = Sitting("1234")
    game.type("0011", "export mine", "new player Bea", "remove player 1", "yes")
    write_save(home / "mine.voicemind", play("a friend's", "2233"))
    game.type("import mine")
    assert game.game.key == "a friend's"


@pytest.mark.parametrize("journal", [False, True])
def test_a_missing_database_comes_back_from_its_backup(home, journal):
    game = Sitting.ranked()
    win(game)
    scores = game.type("my scores")
    game.persistence.close()
    (home / FILE_NAME).unlink()
    if journal:
        (home / f"{FILE_NAME}-journal").write_bytes(b"of the lost file")
    again = Sitting.ranked()
    assert library.Recovered(Recovery(TODAY)) in again.greeting.events
    assert again.type("my scores") == scores
    assert (home / f"{FILE_NAME}-journal.damaged-1").exists() is journal
    again.persistence.close()
    for path in home.glob(f"{FILE_NAME}*"):
        path.unlink()
    erased = Sitting.ranked()
    assert Like(library.Recovered) not in erased.greeting.events
    assert erased.persistence.store.leaderboard(None) == []


def test_each_online_service_that_is_on_is_told_at_the_start(home):
    home.mkdir()
    (home / "settings.toml").write_text('voice = "google"\nrecogniser = "online"\n')
    greeting = Sitting(randomness=Randomness.RANDOM_ORG).greeting
    for told in ("Online hearing is on", "The Google voice is on", "Online secrets are on"):
        assert greeting.count(told) == 1


@pytest.mark.parametrize("rubbish", [b"rubbish" * 99, b""])
def test_scores_outlive_a_damaged_database(home, rubbish):
    game = Sitting.ranked()
    game.type("my name is Ann", game.secret)
    scores = game.type("leaderboard")
    for _ in range(2):
        (home / FILE_NAME).write_bytes(rubbish)
        game = Sitting.ranked()
        assert library.Recovered(Recovery(TODAY)) in game.greeting.events
        assert game.type("leaderboard") == scores
        assert scores.events[0].values["standings"]


def test_with_the_backup_damaged_too_the_scores_are_said_to_be_lost(home):
    win(Sitting.ranked())
    for path in home.glob(f"{FILE_NAME}*"):
        path.write_bytes(b"rubbish" * 99)
    game = Sitting.ranked()
    assert Like(library.Recovered) in game.greeting.events
    assert game.type("leaderboard").events == [players.Leaders("standard", ())]


def test_one_damaged_game_is_not_told_as_a_damaged_database(home):
    Sitting("1234").type("5566")
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE saves SET game = 'rubbish'")
    greeting = Sitting.ranked().greeting
    assert library.Notice.GAME_DAMAGED in greeting.events and not greeting.has(
        Like(library.Recovered)
    )

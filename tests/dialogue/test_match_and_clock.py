import pytest

from tests.support.sitting import Sitting


def test_a_match_swaps_and_keeps_score_across_a_restart():
    game = Sitting.ranked()
    assert "can be overheard" in game.say("two players")
    assert game.type("7654", "yes").startswith("Player two, find the code")
    assert game.type("0000", "1111", "7654").endswith(
        "Player one has three points, and player two has zero points. Swap, and play on?"
    )
    game = Sitting.ranked()
    assert game.say("yes").startswith("Player two, give your secret")
    assert "player two has eleven points" in game.say("1 1 2 2", "yes", "give up", "yes")
    assert game.say("no").startswith("The match is over.")
    assert game.say("list saves") == "You have no saves."
    assert game.say("my scores") == "You have not finished a game for points yet."


def test_a_secret_is_said_only_on_request_and_never_recalled():
    game = Sitting.ranked()
    game.type("two players")
    start = len(game.utterances)
    game.type("765", "7659", "repeat")
    game.say("seven six", "five four")
    assert game.say("read it back").startswith("Your secret is 7 6 5 4.")
    game.type("repeat", "spell it", "yes", "earlier", "earlier", "spell it", "earlier", "history")
    leaks = [utterance for utterance in game.utterances[start:] if "7 6" in utterance.text]
    assert [utterance.private for utterance in leaks] == [True]


def test_a_timed_game_warns_offers_more_and_ends():
    game = Sitting(clock=True)
    assert game.greeting.endswith("Three minutes left. Your guess?")
    game.say("7 7 7 7")
    assert game.wait(120).endswith("One minute left. More time?")
    game.say("no")
    assert game.wait(40) == "20 seconds left. More time?"
    assert game.say("yes") == "Three minutes 20 seconds left."
    assert game.wait(200).endswith("Time is up. The code was 1 2 3 4. Another game?")


def test_a_warning_does_not_take_the_yes_meant_for_a_guess():
    game = Sitting(clock=True)
    game.say("7 7 7 7")
    game.wait(115)
    game.mumble("0 0 0 0")
    assert game.wait(5) == (
        "One minute left. You can ask for more time. Say yes or no. Did you say 0 0 0 0?"
    )
    assert game.say("yes").startswith("0 0 0 0.")


def test_the_clock_pauses_stretches_stops_and_is_saved():
    game = Sitting()
    game.say("clock on", "7 7 7 7")
    game.wait(30)
    game.say("pause")
    game.wait(500)
    assert game.say("resume") == "Two minutes 30 seconds left."
    assert game.say("clock times ten").endswith("25 minutes left.")
    game.wait(3)
    game.type("quit")
    game = Sitting.ranked()
    assert game.say("time left") == "24 minutes 57 seconds left."
    assert game.say("clock off", "time left") == "Take your time. This game is not timed."


def test_harder_rules_get_more_time():
    assert Sitting.ranked("expert", clock=True).state.clock.seconds_left == 400


@pytest.mark.parametrize("line", ["keyboard mode", "voice mode", "new player Ada"])
def test_a_new_way_of_listening_ends_the_sleep_that_held_the_clock(line):
    game = Sitting(clock=True)
    game.say("go to sleep")
    game.type(line, "0000" if game.secret != "0000" else "1111")
    before = game.game.clock.seconds_left
    game.wait(5)
    assert game.game.clock.seconds_left == before - 5


def test_the_clock_set_during_practice_holds_for_the_real_game():
    game = Sitting()
    assert game.type("practice", "clock on", "time left") == "A practice game is not timed."
    assert game.type("skip", "time left").endswith("Three minutes left.")


def test_the_setting_alone_says_whether_a_save_is_timed():
    game = Sitting()
    game.type("7777", "save", "clock on", "6666", "save")
    assert game.type("open save one", "yes", "time left") == "Three minutes left."
    assert (
        game.type("clock off", "open save two", "yes", "time left")
        == "Take your time. This game is not timed."
    )


def test_the_clock_flag_does_not_outlive_its_run():
    Sitting(clock=True).type("7777", "quit")
    game = Sitting.ranked()
    assert game.type("time left") == "Take your time. This game is not timed."
    assert "Time is up" not in game.wait(200)


def test_a_match_uses_the_players_names_and_names_its_winner():
    game = Sitting.ranked()
    game.type("my name is Ann", "new player Bob", "player one")
    assert "It is Ann against Bob. Ann, give your secret" in game.say("two players")
    assert game.type("7654", "yes").startswith("Bob, find the code")
    assert "Bob found it, in one guess! Ann has one point" in game.type("7654")
    game = Sitting.ranked()
    game.type("yes", "1111", "yes", "0000", "1111")
    assert game.say("no").startswith("The match is over. Bob wins, by two points to one!")


@pytest.mark.parametrize(
    ("turns", "verdict"),
    [(1, "Nobody wins"), (2, "It is a draw, with one point each."), (3, "does not count")],
)
def test_only_turns_that_both_have_had_decide_a_match(turns, verdict):
    game = Sitting.ranked()
    game.type(*["two players", "1111", "yes", "1111"] * turns)
    assert verdict in game.type("one player")


def test_an_opponent_is_chosen_by_number_or_is_a_guest():
    game = Sitting.ranked()
    game.type("new player Bob", "new player Cy")
    assert "It is Cy against player two. If they have a player number" in game.say("two players")
    assert game.say("play against player two").startswith("It is Cy against Bob.")
    assert game.say("play against player three").startswith("That is you.")
    assert game.say("play against player nine").startswith("There is no such player.")
    assert game.type("my opponent is Grandad {}", "1234", "yes").startswith("Grandad {}, find")

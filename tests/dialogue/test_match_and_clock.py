import pytest

from tests.support.events import YOUR_GUESS, Like
from tests.support.sitting import Sitting
from voicemind.dialogue.causes import Cause
from voicemind.dialogue.events import Prompt
from voicemind.dialogue.features.board import drafts, guessing
from voicemind.dialogue.features.play import clock, endings, games, match
from voicemind.dialogue.features.saves import library, players
from voicemind.dialogue.records import Match


def test_a_match_swaps_and_keeps_score_across_a_restart():
    game = Sitting.ranked()
    assert match.Notice.OVERHEARD in game.say("two players").events
    assert game.type("7654", "yes").events[0] == Like(match.TurnStarted, names=("", ""))
    assert game.type("0000", "1111", "7654").events[-2:] == [
        match.MatchScore(Match((3,))),
        match.SwapRoles(),
    ]
    game = Sitting.ranked()
    assert game.say("yes").events[0] == match.AskSecret(Match((3,)))
    assert match.MatchScore(Match((3, 11))) in game.say("1 1 2 2", "yes", "give up", "yes").events
    assert game.say("no").events[0] == match.Notice.MATCH_OVER
    assert game.say("list saves").events == [library.SavesListed(())]
    assert game.say("my scores").events == [
        Like(players.OwnFigures, games=0, streak=0, daily_streak=0)
    ]


def test_a_secret_is_said_only_on_request_and_never_recalled():
    game = Sitting.ranked()
    game.type("two players")
    start = len(game.utterances)
    game.type("765", "7659", "repeat")
    game.say("seven six", "five four")
    assert game.say("read it back").events[0] == Like(
        drafts.DraftTold, code="7654", news=drafts.DraftNews.READ_BACK, hidden=True
    )
    game.type("repeat", "spell it", "yes", "earlier", "earlier", "spell it", "earlier", "history")
    leaks = [utterance for utterance in game.utterances[start:] if "7 6" in utterance.text]
    assert [utterance.private for utterance in leaks] == [True]


def test_a_timed_game_warns_offers_more_and_ends():
    game = Sitting(clock=True)
    assert game.greeting.events[-2:] == [games.TimeLeft(seconds=180), YOUR_GUESS]
    game.say("7 7 7 7")
    assert game.wait(120).events[-2:] == [Like(games.TimeLeft, seconds=60), clock.MoreTime()]
    game.say("no")
    assert game.wait(40).events == [Like(games.TimeLeft, seconds=20), clock.MoreTime()]
    assert game.say("yes").events == [games.TimeLeft(seconds=200)]
    assert game.wait(200).events[-2:] == [
        endings.Lost("1234", endings.Ending.OUT_OF_TIME),
        games.AnotherGame(),
    ]


def test_a_warning_does_not_take_the_yes_meant_for_a_guess():
    game = Sitting(clock=True)
    game.say("7 7 7 7")
    game.wait(115)
    game.mumble("0 0 0 0")
    assert game.wait(5).events == [
        Like(games.TimeLeft, seconds=60),
        clock.Notice.MORE_TIME_ON_REQUEST,
        Prompt.YES_OR_NO,
        drafts.ConfirmGuess("0000"),
    ]
    assert game.say("yes").events[0] == Like(guessing.Scored, guess="0000", was_read_back=False)


def test_the_clock_pauses_stretches_stops_and_is_saved():
    game = Sitting()
    game.say("clock on", "7 7 7 7")
    game.wait(30)
    game.say("pause")
    game.wait(500)
    assert game.say("resume").events == [games.TimeLeft(seconds=150)]
    assert game.say("clock times ten").events[-1] == games.TimeLeft(seconds=1500)
    game.wait(3)
    game.type("quit")
    game = Sitting.ranked()
    assert game.say("time left").events == [games.TimeLeft(seconds=1497)]
    assert game.say("clock off", "time left").events == [clock.Notice.NO_CLOCK]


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
    assert game.type("practice", "clock on", "time left").events == [clock.Notice.NOT_IN_PRACTICE]
    assert game.type("skip", "time left").events[-1] == games.TimeLeft(seconds=180)


def test_the_setting_alone_says_whether_a_save_is_timed():
    game = Sitting()
    game.type("7777", "save", "clock on", "6666", "save")
    assert game.type("open save one", "yes", "time left").events == [games.TimeLeft(seconds=180)]
    assert game.type("clock off", "open save two", "yes", "time left").events == [
        clock.Notice.NO_CLOCK
    ]


def test_the_clock_flag_does_not_outlive_its_run():
    Sitting(clock=True).type("7777", "quit")
    game = Sitting.ranked()
    assert game.type("time left").events == [clock.Notice.NO_CLOCK]
    assert Like(endings.Lost) not in game.wait(200).events


def test_a_match_uses_the_players_names_and_names_its_winner():
    game = Sitting.ranked()
    game.type("my name is Ann", "new player Bob", "player one")
    assert game.say("two players").has(
        Like(match.Opponents, names=("Ann", "Bob")), Like(match.AskSecret, names=("Ann", "Bob"))
    )
    assert game.type("7654", "yes").events[0] == Like(match.TurnStarted, names=("Ann", "Bob"))
    assert game.type("7654").has(
        Like(endings.Won, guesses=1, match=Match((1,), ("Ann", "Bob"))),
        match.MatchScore(Match((1,), ("Ann", "Bob"))),
    )
    game = Sitting.ranked()
    game.type("yes", "1111", "yes", "0000", "1111")
    assert game.say("no").events[:2] == [
        match.Notice.MATCH_OVER,
        match.MatchEnded(Match((1, 2), ("Ann", "Bob"))),
    ]


@pytest.mark.parametrize(
    ("turns", "verdict"),
    [
        (1, Like(match.MatchEnded, costs=(1,))),
        (2, Like(match.MatchEnded, costs=(1, 1))),
        (3, Like(match.MatchEnded, costs=(1, 1, 1))),
    ],
)
def test_only_turns_that_both_have_had_decide_a_match(turns, verdict):
    game = Sitting.ranked()
    game.type(*["two players", "1111", "yes", "1111"] * turns)
    assert verdict in game.type("one player").events


def test_an_opponent_is_chosen_by_number_or_is_a_guest():
    game = Sitting.ranked()
    game.type("new player Bob", "new player Cy")
    assert Like(match.Opponents, names=("Cy", "")) in game.say("two players").events
    assert game.say("play against player two").events[0] == Like(
        match.Opponents, names=("Cy", "Bob")
    )
    assert game.say("play against player three").events[0] == match.Notice.NOT_YOURSELF
    assert game.say("play against player nine").events[0] == library.StorageFailed(
        library.Stored.PLAYER, Cause.NOT_FOUND
    )
    assert game.type("my opponent is Grandad {}", "1234", "yes").events[0] == Like(
        match.TurnStarted, names=("Cy", "Grandad {}")
    )


def test_nobody_is_told_to_take_their_time_while_the_clock_runs():
    game = Sitting(clock=True)
    game.type("5566")
    assert Prompt.REMINDER not in game.wait(100).events

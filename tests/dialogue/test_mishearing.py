"""Speech that was missed is never met with silence, and a misheard guess costs nothing."""

import pytest

from tests.support.sitting import Sitting
from voicemind.core.rules import Rules
from voicemind.dialogue.inputs import Signal
from voicemind.dialogue.intents import Do
from voicemind.dialogue.levels import Level
from voicemind.hearing.reports import Heard
from voicemind.language.utterance import Cue, Sound

OBJECTION = "that's not what i said"


def sound_of(game, signal):
    """The words spoken, once it is known that the soft cue was played."""
    before = len(game.utterances)
    game.feed(signal)
    said = game.utterances[before:]
    assert Sound(Cue.MISSED) in said[0].parts
    return " ".join(each.spoken for each in said).strip()


def test_the_second_miss_in_a_row_gets_a_tip_and_no_tip_comes_twice():
    game = Sitting()
    tip = "I did not catch that. Say four digits, one by one, or say help."
    offer = "Shall we try one digit at a time?"
    assert [sound_of(game, Signal.MISSED) for _ in range(3)] == ["", tip, offer]
    game.say("no", "0 0 0 0")
    assert [sound_of(game, Signal.MISSED) for _ in range(4)] == [""] * 4


def test_being_understood_in_between_starts_the_count_again():
    game = Sitting()
    game.feed(Signal.MISSED)
    game.say("0 0 0 0")
    assert sound_of(game, Signal.MISSED) == ""


@pytest.mark.parametrize(
    ("lead_up", "tip"),
    [
        (["1 2 3 4", "no"], "Say new game, or say help."),
        (["you guess"], "Say two numbers, such as one and two."),
        (["0 0 0 0", "give up"], "Say yes or no. Give up"),
    ],
)
def test_the_tip_fits_the_moment(lead_up, tip):
    game = Sitting("1234")
    game.say(*lead_up)
    game.feed(Signal.MISSED)
    assert tip in sound_of(game, Signal.MISSED)


def test_a_faint_voice_is_told_so_once():
    game = Sitting()
    assert sound_of(game, Signal.TOO_FAINT).endswith("Speak up, or come closer.")
    assert sound_of(game, Signal.TOO_FAINT) == ""


def test_a_sleeping_game_lets_misses_pass():
    game = Sitting()
    game.say("go to sleep")
    assert game.feed(Signal.MISSED) == game.feed(Signal.TOO_FAINT) == ""


def test_the_attempt_is_given_back_and_the_row_stays():
    game = Sitting("1234", Rules(attempts=2))
    assert game.say("0 0 0 0", OBJECTION) == (
        "Sorry. Row one stays, but it costs nothing. Two left."
    )
    game.say("5 5 5 5", "1 2 3 4", "yes")
    assert game.game.game.won and len(game.game.rows) == 3


@pytest.mark.parametrize(
    "lead_up", [[], [("type", "0000")], [("say", "0 0 0 0"), ("say", OBJECTION)]]
)
def test_only_a_guess_just_spoken_is_given_back(lead_up):
    game = Sitting("1234")
    for way, line in lead_up:
        getattr(game, way)(line)
    before = game.game
    assert game.say(OBJECTION).startswith("I can only give back")
    assert game.game == before


def test_the_last_attempt_is_confirmed_since_it_cannot_be_given_back():
    game = Sitting("1234", Rules(attempts=2))
    assert game.say("0 0 0 0", "5 5 5 5") == "Did you say 5 5 5 5?"
    assert game.say("yes", OBJECTION) == "Sorry. The game is over, so I cannot give that back."


def test_twice_is_free_and_the_third_time_the_game_is_not_ranked():
    game = Sitting.ranked(Rules())
    wrong = [" ".join(digit * 4) for digit in "0123" if digit * 4 != game.secret]
    for code in wrong[:2]:
        assert "no points" not in game.say(code, "yes", OBJECTION)
    assert game.say(wrong[2], "yes", OBJECTION).endswith("this game earns no points.")
    assert "points" not in game.type(game.secret)


def test_a_row_given_back_costs_no_points_even_after_a_restart():
    first = Sitting.ranked(Rules())
    first_try = first.type(first.secret)
    game = Sitting.ranked(Rules())
    game.say("1 1 1 1" if game.secret == "0000" else "0 0 0 0", OBJECTION, "quit", "yes")
    resumed = Sitting.ranked()
    assert resumed.game.game.attempts_left == 10
    assert "240 points" in first_try and "240 points" in resumed.type(resumed.secret)


@pytest.mark.parametrize(
    ("level", "advice"),
    [(Level.FAINT, "Come closer"), (Level.LOUD_ROOM, "Turn down what else is playing")],
)
def test_can_you_hear_me_says_what_would_help(level, advice):
    game = Sitting()
    assert advice in game.feed(Heard(Do("hello"), "can you hear me", True, level))
    assert advice not in game.say("can you hear me")


def test_more_time_to_speak_stretches_what_waits_on_the_player_and_not_the_clock():
    game = Sitting()
    assert (
        game.say("give me more time to speak") == "I will wait two times as long while you speak."
    )
    game.type("clock on", "0123")
    allowed = game.state.clock.seconds_left
    assert "within 30 seconds" in game.say("push to talk")
    assert "undo" not in game.wait(29).lower()
    assert game.settings.push_to_talk
    game.wait(2)
    assert not game.settings.push_to_talk
    assert game.state.clock.seconds_left == pytest.approx(allowed, abs=2)  # A trial holds it.
    game.wait(10)
    assert game.state.clock.seconds_left == pytest.approx(allowed - 10, abs=2)
    assert "That is the limit." in game.say(*["more time to speak"] * 4)
    assert game.settings.patience == 5

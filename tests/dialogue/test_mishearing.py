"""Speech that was missed is never met with silence, and a misheard guess costs nothing."""

import pytest

from tests.support.events import Like
from tests.support.sitting import Sitting
from voicemind.core.rules import Rules
from voicemind.dialogue.features.board import drafts
from voicemind.dialogue.features.play import endings, games
from voicemind.dialogue.features.settings import preferences
from voicemind.dialogue.features.voice import mishearing
from voicemind.dialogue.inputs import Signal
from voicemind.dialogue.intents import Do, Unusable
from voicemind.dialogue.levels import Level
from voicemind.hearing.reports import Heard
from voicemind.hearing.vocabulary import vocabulary
from voicemind.language.utterance import Cue, Sound
from voicemind.settings import Setting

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
    assert sound_of(game, Signal.TOO_FAINT)
    assert game.told[-1].event is mishearing.Notice.SPEAK_UP
    assert sound_of(game, Signal.TOO_FAINT) == ""


def test_a_sleeping_game_lets_misses_pass():
    game = Sitting()
    game.say("go to sleep")
    assert game.feed(Signal.MISSED) == game.feed(Signal.TOO_FAINT) == ""


def test_the_attempt_is_given_back_and_the_row_stays():
    game = Sitting("1234", Rules(attempts=2))
    assert game.say("0 0 0 0", OBJECTION).events == [
        mishearing.AttemptGivenBack(row=1, attempts_left=2)
    ]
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
    assert game.say(OBJECTION).events[0] == mishearing.Notice.NO_SPOKEN_GUESS
    assert game.game == before


def test_the_last_attempt_is_confirmed_since_it_cannot_be_given_back():
    game = Sitting("1234", Rules(attempts=2))
    assert game.say("0 0 0 0", "5 5 5 5").events == [
        Like(drafts.ConfirmGuess, code="5555", rules=Rules(attempts=2))
    ]
    assert game.say("yes", OBJECTION).events == [mishearing.Notice.TOO_LATE]


def test_twice_is_free_and_the_third_time_the_game_is_not_ranked():
    game = Sitting.ranked(Rules())
    wrong = [" ".join(digit * 4) for digit in "0123" if digit * 4 != game.secret]
    for code in wrong[:2]:
        assert not game.say(code, "yes", OBJECTION).has(mishearing.Notice.NO_LONGER_RANKED)
    assert game.say(wrong[2], "yes", OBJECTION).events[-1] == mishearing.Notice.NO_LONGER_RANKED
    assert game.type(game.secret).events[1:] == [
        Like(endings.Won, points=None),
        games.AnotherGame(),
    ]


def test_a_row_given_back_costs_no_points_even_after_a_restart():
    first = Sitting.ranked(Rules())
    first_try = first.type(first.secret)
    game = Sitting.ranked(Rules())
    game.say("1 1 1 1" if game.secret == "0000" else "0 0 0 0", OBJECTION, "quit", "yes")
    resumed = Sitting.ranked()
    assert resumed.game.game.attempts_left == 10
    assert (
        Like(endings.Won, points=240, puzzle=False) in first_try.events
        and Like(endings.Won, points=240, puzzle=False) in resumed.type(resumed.secret).events
    )


@pytest.mark.parametrize("level", [Level.FAINT, Level.LOUD_ROOM])
def test_can_you_hear_me_says_what_would_help(level):
    game = Sitting()
    assert level in game.feed(Heard(Do("hello"), "can you hear me", True, level)).events
    assert level not in game.say("can you hear me").events


def test_more_time_to_speak_stretches_what_waits_on_the_player_and_not_the_clock():
    game = Sitting()
    assert game.say("give me more time to speak").events == [
        Like(preferences.SettingTold, setting=Setting.PATIENCE, value=2, at_limit=False)
    ]
    game.type("clock on", "0123")
    allowed = game.state.clock.seconds_left
    assert Like(preferences.OnTrial, patience=2, scanning=False) in game.say("push to talk").events
    assert "undo" not in game.wait(29).lower()
    assert game.settings.push_to_talk
    game.wait(2)
    assert not game.settings.push_to_talk
    assert game.state.clock.seconds_left == pytest.approx(allowed, abs=2)  # A trial holds it.
    game.wait(10)
    assert game.state.clock.seconds_left == pytest.approx(allowed - 10, abs=2)
    assert (
        Like(preferences.SettingTold, at_limit=True) in game.say(*["more time to speak"] * 4).events
    )
    assert game.settings.patience == 5


@pytest.mark.parametrize("lines", [["1234"], ["break my code", "5566"]], ids=["over", "watching"])
def test_a_spoken_code_where_none_is_wanted_is_answered_as_a_typed_one_is(lines):
    game = Sitting("1234")
    game.type(*lines)
    before, typed = game.game, game.type("5 6 7 0")
    assert vocabulary(game.state.situation_for_speech).accepts(["five", "six", "seven", "zero"])
    for _ in range(6):
        assert game.say("five six seven zero") == typed
    assert typed.events == [Unusable.NOT_NOW] and "say " in typed.lower() and game.game == before


def test_a_challenge_number_alone_is_taken_once_a_game_is_over():
    game = Sitting("1234")
    game.say("1234", "one nine three six three nine")
    assert game.secret == "2525"


@pytest.mark.parametrize("refusal", ["don't give up", "don't undo", "new game never mind"])
def test_a_doubtful_refusal_is_answered_and_raises_no_question(refusal):
    game = Sitting()
    game.say("0 0 0 0")
    assert game.mumble(refusal).lines
    assert game.state.question is None
    assert len(game.game.rows) == 1

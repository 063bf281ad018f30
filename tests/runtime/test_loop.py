"""The loop, stepped by hand: the test is its clock, and says when the speaker is busy."""

from tests.support.sitting import Sitting
from voicemind.dialogue.commands import Key
from voicemind.dialogue.intents import Do, Guess
from voicemind.frontends.keys import EditKey, Keystroke
from voicemind.frontends.view import Line
from voicemind.hearing.reports import Heard, VoiceReport
from voicemind.language.utterance import Cue
from voicemind.runtime.turns import LONGEST_HOLD, TurnAction


def actions(game):
    found = [call for call in game.audio.calls if isinstance(call, TurnAction | Cue)]
    game.audio.calls.clear()
    return found


def speaking(**options):
    """A game in the middle of telling a result."""
    game = Sitting(**options)
    game.audio.busy = True
    game.type("7777")
    actions(game)
    return game


def press(game, keys, pasted=False):
    strokes = [
        Keystroke({"\r": EditKey.ENTER, " ": Key.SPACE}.get(key, key), pasted) for key in keys
    ]
    return " ".join(filter(None, map(game.feed, strokes)))


def test_the_turn_is_handed_over_once_and_only_when_all_is_said():
    game = speaking()
    game.wait(3)
    assert actions(game) == []
    game.audio.busy = False
    game.wait(3)
    assert actions(game) == [Cue.LISTENING]


def test_the_clock_does_not_run_while_the_game_speaks_or_thinks():
    game = speaking(clock=True)
    game.wait(50)
    game.audio.busy, game.jobs.held = False, []
    game.type("how many")
    game.wait(50)
    assert game.state.clock.seconds_left == 180


def test_a_voice_holds_the_speech_which_goes_on_if_it_was_not_for_the_game():
    game = speaking()
    game.feed(VoiceReport.VOICE_STARTED)
    game.feed(VoiceReport.IGNORED)
    assert actions(game) == [TurnAction.HOLD_SPEECH, TurnAction.RESUME_SPEECH]
    game.feed(VoiceReport.VOICE_STARTED)
    assert game.feed(Heard(Guess("0000"), "zero zero zero zero", sure=True)).startswith("0 0 0 0.")
    assert actions(game) == [TurnAction.HOLD_SPEECH, TurnAction.STOP_SPEECH, Cue.HEARD]


def test_a_voice_that_never_ends_holds_an_answer_only_for_so_long():
    game = speaking()
    game.feed(VoiceReport.VOICE_STARTED)
    game.wait(round(LONGEST_HOLD) - 1)
    assert actions(game) == [TurnAction.HOLD_SPEECH]
    game.wait(1)
    game.feed(VoiceReport.VOICE_STARTED)  # The same talk again, which has had its share.
    assert actions(game) == [TurnAction.RESUME_SPEECH]
    game.type("repeat")
    game.feed(VoiceReport.VOICE_STARTED)
    assert actions(game)[-1] is TurnAction.HOLD_SPEECH


def test_what_was_heard_for_a_question_that_has_gone_does_not_cut_the_speech():
    game = speaking()
    assert game.feed(Heard(Do("yes"), "yes", sure=True)) == ""
    assert actions(game) == [TurnAction.RESUME_SPEECH]


def test_each_pasted_line_waits_for_the_last_one_s_answer_and_does_not_cut_it_off():
    game = speaking()
    game.jobs.held = []
    assert press(game, "hint\r") + press(game, "how many\r0000\r", pasted=True) == ""
    game.feed(Keystroke(EditKey.END_OF_INPUT, pasted=True))
    actions(game)
    game.jobs.release()
    told = game.feed(None)
    assert told.index("I would try") < told.index("still possible") < told.index("0 0 0 0.")
    assert told.endswith("Goodbye.")
    assert actions(game) == []


def test_a_wish_to_stop_goes_ahead_of_what_waits():
    for stop in (Keystroke(Key.ESCAPE), Line("stop"), Heard(Do("stop"), "stop", True)):
        game = Sitting()
        game.jobs.held = []
        game.type("hint", "rules")
        assert game.feed(stop).startswith("I stopped thinking. The code is")


def test_the_goodbye_is_heard_out_unless_a_key_is_pressed():
    game = speaking()
    game.type("quit")
    game.wait(5)
    assert not game.loop.done
    press(game, "x")
    assert game.loop.done


def test_the_keys_that_edit_a_line_say_what_they_did():
    game = Sitting()
    press(game, "12")
    game.feed(Keystroke(EditKey.CLEAR_LINE))
    assert game.audio.calls[-1] == "Cleared."
    press(game, "34 hint 56")
    for word in ("5 6", "hint"):
        game.feed(Keystroke(EditKey.DELETE_WORD))
        assert game.audio.calls[-1] == f"{word} deleted"
    assert press(game, "\r") == "That is two digits, 3 4. I need four."

"""What a display is given, so that it never shows something stale or says it twice."""

import io
from dataclasses import replace

from tests.support.sitting import DEVICES, Sitting
from voicemind.dialogue.intents import Do
from voicemind.faults import Fault
from voicemind.frontends.console import Console
from voicemind.frontends.view import Typing, View
from voicemind.packs import load
from voicemind.runtime.audio_io import AudioIO
from voicemind.runtime.displays import Displays
from voicemind.settings import Setting, Settings, VoiceKind
from voicemind.solver.results import StrategyName


def view(game):
    return View.of(game.state, True, load())


def test_the_pause_the_strategy_and_the_devices_are_in_view():
    game = Sitting(clock=True)
    assert (view(game).clock_paused, view(game).devices) == (False, {})
    game.type("5566", "pause", "strategy knuth", "list speakers")
    assert view(game).clock_paused and view(game).strategy is StrategyName.KNUTH
    assert view(game).devices == {Setting.SPEAKER: ("", *DEVICES)}
    game.type("7777")
    assert not view(game).clock_paused


def test_the_reminder_leaves_the_answer_on_show_and_is_not_given_over_pegs():
    game = Sitting()
    game.type("rules")
    assert game.wait(91).startswith("Take your time.")
    assert not game.console.lines[-1].opens_answer
    game = Sitting()
    game.click(Do("set_peg", digit="1"))
    assert game.wait(91) == ""


def test_with_no_microphone_nothing_asks_for_speech():
    game = Sitting(first_run=True)
    game.feed(Fault.NO_MICROPHONE)
    assert game.wait(16).startswith("You can type the answer")
    assert game.type("no") == "Play by voice or keyboard? Press 1 or 2."
    game.type("skip")
    assert game.wait(91) == "Take your time. Type help if you need me."
    game.feed(Fault.MICROPHONE_BACK)
    assert game.type("help").startswith("Say a guess")


def test_a_peg_too_many_changes_nothing_and_says_so():
    game = Sitting()
    assert game.click(*(Do("set_peg", digit=digit) for digit in "12345")).startswith(
        "Every position is filled."
    )
    assert view(game).draft == "1234"


def test_typing_in_the_board_s_box_is_echoed_and_holds_a_read_back():
    game = Sitting()
    game.audio.busy = True
    game.say("five five six six")
    game.feed(Typing("n", deleted=False, pending=True))
    assert game.audio.calls[-1] == "n"
    game.audio.busy = False
    assert game.wait(1) == ""
    assert game.type("no").startswith("Not played.")


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_what_the_screen_reader_is_handed_is_not_printed_too(monkeypatch):
    monkeypatch.setattr(AudioIO, "_apply_to_voice", lambda *_: None)
    game, audio = Sitting(), AudioIO(print)
    audio.apply(Settings(mode="keyboard", voice=VoiceKind.SCREEN_READER), game.state.situation)

    def printed(stream):
        displays = Displays(Console(stream, True, print), game.persistence, game.jobs)
        view = replace(
            View.of(game.state, audio.audible, load()), through_reader=audio.through_reader
        )
        displays.show(game.console.lines, game.state, view)
        return stream.getvalue()

    assert printed(Terminal()) == ""
    assert "Your guess?" in printed(io.StringIO())
    audio.notice(Fault.READER_FAILED)
    assert "Your guess?" in printed(Terminal())

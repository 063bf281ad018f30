"""A radio and the game's own echo, through the real endpointer and Whisper."""

from dataclasses import replace

import numpy as np
import pytest

from tests.support.hearing import loaded, quiet, recorded, synthesised
from tests.support.shared import shared
from voicemind.audio.activity import VoiceDetector
from voicemind.audio.echo.guard import EchoGuard
from voicemind.audio.frames import FRAME, RATE, whole_frames
from voicemind.audio.sound_file import read_recording
from voicemind.bench.echo_path import Echo, EchoPath, made_up_room
from voicemind.bench.stepped_room import SteppedRoom
from voicemind.core.rules import Rules
from voicemind.dialogue.features.play.endings import GiveUp
from voicemind.dialogue.intents import Do, Guess
from voicemind.dialogue.situation import Situation
from voicemind.hearing.decide import Verdict
from voicemind.hearing.endpointer import Endpointer
from voicemind.hearing.reports import Heard

ASKING = Situation(Rules(), asking=True)


def levelled(sound):
    """At a fixed level, with no quiet at either end."""
    levels = whole_frames(sound).std(axis=1)
    first, last = np.flatnonzero(levels > levels.max() / 20)[[0, -1]]
    return sound[first * FRAME : (last + 1) * FRAME] * 0.05 / levels.max()


def sentence(name="1040-133433-0000"):
    return levelled(read_recording(shared("rooms") / "talk" / f"{name}.flac")[6 * RATE : 8 * RATE])


def obeyed(*sounds, situation=ASKING):
    detector, endpointer = VoiceDetector(), Endpointer(loaded("whisper"), situation)
    sound = np.concatenate([quiet(0.5), *sounds, quiet(1.3)])
    readings = (endpointer.hear(detector.classify(frame)) for frame in whole_frames(sound))
    return [each.intent for each in readings if each and each.verdict is Verdict.ACCEPT]


@pytest.mark.parametrize("word", ["yes", "stop"])
def test_a_radios_first_word_is_not_obeyed_though_it_would_be_alone(word):
    said = levelled(recorded(word))
    assert obeyed(said) == [Do(word)]
    assert obeyed(said, quiet(0.55), sentence()) == []


@pytest.mark.parametrize("word", ["yes", "stop"])
def test_nor_is_a_word_by_itself_after_its_first_sentence(word):
    assert obeyed(sentence(), quiet(1.5), levelled(recorded(word))) == []


@pytest.mark.parametrize("word", ["yes", "stop"])
def test_nor_is_its_very_first_word_with_a_long_pause_after_it(word):
    said, code = levelled(recorded(word)), levelled(recorded("1325"))
    assert obeyed(code, quiet(1.5), said / 3) == [Guess("1325")]
    giving_up = replace(ASKING, question=GiveUp)
    assert obeyed(said, situation=giving_up) == []
    assert obeyed(said, quiet(1.5), said, situation=giving_up) == [Do(word)]


@pytest.mark.parametrize(
    ("delay", "stutter", "decibels"),
    [(0.4, 0.033, -10), (0.05, 0, -25), (0.4, 0, -25), (0.1, 0, -100), (0.4, 0, -100)],
    ids=[
        "a stream that stutters",
        "a volume turned up",
        "the same on bluetooth",
        "a speaker in place of headphones",
        "a bluetooth speaker in their place",
    ],
)
def test_the_echo_of_quit_raises_no_question_and_the_players_quit_does(delay, stutter, decibels):
    def echo(level):
        return Echo(level, delay, made_up_room(), small_speaker=True)

    def heard():
        return [report.intent for _, report in room.reports if isinstance(report, Heard)]

    room, word = SteppedRoom(echo(decibels), loaded("whisper"), ASKING), levelled(recorded("quit"))
    room.wait(0.5)
    room.game_says(synthesised("five six seven zero, one well placed, two misplaced")[8000:-8000])
    room.rest(1.5)
    room.stutter(stutter)
    room.path = EchoPath(echo(-10))
    room.game_says(3 * word)
    room.wait(1.8)
    assert heard() == []
    room.player_says(word, after=0)
    room.wait(1.3)
    assert heard() == [Do("quit")]


def test_a_code_that_outlasts_any_echo_is_heard_though_it_was_taken_for_one(monkeypatch):
    real = EchoGuard.heard
    monkeypatch.setattr(
        EchoGuard, "heard", lambda *each: replace(it := real(*each), new_echo=not it.beyond_echo)
    )
    room = SteppedRoom(Echo(-100, 0.1, made_up_room()), loaded("whisper"), ASKING)
    room.wait(0.5)
    room.game_says(levelled(recorded("help")))
    room.player_says(levelled(recorded("1325")), after=0.5)
    room.wait(4)
    assert [each.intent for _, each in room.reports if isinstance(each, Heard)] == [Guess("1325")]

"""The game's voice comes back through a room, a small speaker and a delay, stepped frame by frame.

The recogniser would take any voice at all for a guess.
"""

import numpy as np
import pytest

from tests.support.hearing import Scripted, opinion_of, recorded, synthesised
from tests.support.shared import shared
from voicemind.audio import samples as sound
from voicemind.audio.cues import cue_sound
from voicemind.audio.frames import RATE
from voicemind.audio.sound_file import read_recording
from voicemind.bench.echo_path import Echo, EchoPath, made_up_room
from voicemind.bench.stepped_room import SteppedRoom
from voicemind.core.rules import Rules
from voicemind.dialogue.situation import Situation
from voicemind.faults import Fault
from voicemind.hearing.reports import Heard, VoiceReport
from voicemind.language.utterance import Cue

CODE = opinion_of("one two three four")
SURE = Heard(CODE.intent, CODE.text, sure=True)
BEEP = sound.resampled(cue_sound(Cue.LISTENING), sound.RATE, RATE)


def bare(speech):
    return speech[RATE // 2 : -RATE // 2]


def measured(name):
    return read_recording(shared("rooms") / "responses" / f"{name}.flac")


@pytest.fixture
def answer():
    return bare(synthesised("five six seven zero, one well placed, two misplaced"))


@pytest.fixture
def guess():
    return bare(recorded("1234")) * 0.6


def after_a_greeting(echo, answer, radio=None):
    room = SteppedRoom(echo, Scripted(CODE), Situation(Rules()), radio)
    room.wait(0.5)
    room.game_says(answer)
    return room


def told(room):
    return [report for _, report in room.reports]


@pytest.mark.parametrize(
    ("response", "delay"),
    [(made_up_room, 0.05), (made_up_room, 0.4), (lambda: measured("lecture-4m"), 0.2)],
    ids=["laptop", "bluetooth", "measured"],
)
def test_only_the_player_is_heard_after_the_game_and_over_it(response, delay, answer, guess):
    room = after_a_greeting(Echo(-10, delay, response(), small_speaker=True), answer)
    room.game_says(BEEP, cue=True)
    room.player_says(guess, after=delay + 0.1)
    room.wait(1.2)
    assert told(room) == [SURE]
    room.rest(1.5)
    began = room.player_says(guess, after=2.5)
    room.game_says(answer)
    assert told(room) == [SURE, VoiceReport.VOICE_STARTED]
    assert 0 < room.reports[1][0] - began < 0.3


def test_a_stream_that_stutters_and_a_volume_turned_up_are_followed(answer):
    room = after_a_greeting(Echo(-16, 0.1, made_up_room()), answer)
    room.stutter(0.033)
    room.game_says(answer[: 2 * RATE])
    room.path = EchoPath(Echo(-8, 0.1, made_up_room()))
    room.game_says(answer[2 * RATE :])
    room.wait(1.2)
    assert told(room) == []
    assert not room.guard.taking_turns


@pytest.mark.parametrize(
    ("hiss", "lead", "echo"),
    [(0, 1360, Echo(-12, 0.0489, made_up_room())), (3e-4, 131, Echo(-20, 0.097))],
    ids=["a-microphone-that-gates-its-hiss", "an-echo-lost-before-it-was-learnt"],
)
def test_the_game_never_answers_its_own_first_questions(hiss, lead, echo):
    lines = (
        "Welcome to VoiceMind.",
        "Enter opens a menu at any time.",
        "Are you using a screen reader?",
    )
    welcome = 2 * np.concatenate([bare(recorded(line)) for line in lines])
    room = SteppedRoom(echo, Scripted(CODE), Situation(Rules()))
    room.hiss = hiss
    room.game_says(np.pad(welcome, (lead, 0)))
    room.game_says(BEEP, cue=True)
    room.wait(2)
    room.game_says(welcome)
    room.wait(1.5)
    assert told(room) == []


def test_an_echo_that_cannot_be_cancelled_means_taking_turns(answer, guess):
    """The speaker rattles so badly that nothing of the wave is left, as over a poor radio link."""
    room = SteppedRoom(Echo(-4, 0.3, made_up_room()), Scripted(CODE), Situation(Rules()))
    carry = room.path.carry
    room.path.carry = lambda played: carry(abs(played) - abs(played).mean())
    room.wait(0.5)
    room.game_says(np.tile(answer, 3))
    room.player_says(guess, after=0.6)
    room.wait(1.5)
    assert told(room) == [Fault.TAKING_TURNS, SURE]


@pytest.mark.parametrize("decibels", [-10, -100], ids=["speaker", "headphones"])
def test_a_radio_is_no_leak_and_only_the_player_stops_the_game(decibels, answer, guess):
    radio = bare(recorded("I pick a secret code and you guess it", 200)) * 0.6 * 10 ** (-10 / 20)
    room = after_a_greeting(Echo(decibels, 0.2, made_up_room()), answer, radio)
    assert not room.guard.taking_turns
    began = room.player_says(guess, after=3)
    room.game_says(answer)
    stops = [at - began for at, report in room.reports if report is VoiceReport.VOICE_STARTED]
    assert len(stops) == 1 and stops[0] > 0


def test_the_late_echo_of_a_cue_is_no_voice_and_a_guess_straight_after_it_is(guess):
    """With push-to-talk or a screen reader, the game may never have heard its own speech."""
    room = SteppedRoom(Echo(-10, 0.4, made_up_room()), Scripted(CODE), Situation(Rules()))
    room.wait(0.5)
    room.game_says(BEEP, cue=True)
    room.wait(2)
    assert told(room) == []
    room.game_says(BEEP, cue=True)
    room.player_says(guess, after=0.5)
    room.wait(1.2)
    assert told(room) == [SURE]


def test_on_headphones_a_guess_straight_after_one_short_word_is_heard_whole(answer, guess):
    """Too little has been played to show that there is no echo."""
    room = after_a_greeting(Echo(-100), answer[: RATE // 2])
    room.player_says(guess, after=0.3)
    room.wait(1.2)
    assert [report.intent for report in told(room)] == [CODE.intent]
    energy = (room.recogniser.heard[-1] ** 2).sum()
    assert energy == pytest.approx((guess**2).sum(), rel=0.05)


def test_the_last_of_the_games_speech_is_not_taken_for_a_cue_that_hides_the_player(answer, guess):
    room = SteppedRoom(Echo(-100), Scripted(CODE), Situation(Rules()))
    room.wait(0.5)
    room.game_says(answer[: RATE // 10])
    room.game_says(answer[RATE // 10 : RATE // 4], cue=True)  # Stopped, and still in the buffers.
    room.player_says(guess, after=0.8)
    room.wait(1.2)
    assert told(room) == [SURE]
    assert len(room.recogniser.heard[-1]) > len(guess)


@pytest.mark.parametrize("decibels", [-10, -100], ids=["speaker", "headphones"])
def test_the_game_gives_way_however_often_it_is_talked_over(decibels, answer, guess):
    room = after_a_greeting(Echo(decibels), answer)
    for _ in range(5):
        began = room.player_says(guess, after=0.7)
        room.game_says(answer)
        assert room.now - began < 0.3
        room.wait(0.8)

"""A room stepped frame by frame: the game's speaker leaks into the player's microphone."""

import numpy as np
import pytest

from tests.support.hearing import Scripted, frames_of, opinion_of, quiet, synthesised, vowel
from voicemind.audio.echo.canceller import Canceller
from voicemind.audio.echo.guard import EchoGuard
from voicemind.audio.frames import FRAME, FRAME_SECONDS, RATE
from voicemind.core.rules import Rules
from voicemind.dialogue.situation import Situation
from voicemind.faults import Fault
from voicemind.hearing.barge_in import BargeInGate
from voicemind.hearing.endpointer import Endpointer
from voicemind.hearing.recogniser import Opinion
from voicemind.hearing.reports import Heard, VoiceReport

CODE = opinion_of("one two three four")
SURE, UNSURE = Heard(CODE.intent, CODE.text, sure=True), Heard(CODE.intent, CODE.text, sure=False)
SILENCE = np.zeros(FRAME, np.float32)


class Useless:
    """Leaves as much of the game's voice as the microphone heard."""

    def played(self, samples):
        self._played = samples

    def cancelled(self, samples):
        return samples + 0.3 * self._played


class Room:
    def __init__(self, canceller, opinion=CODE):
        self.reports, self.times, self.now = [], [], 0.0
        self.recogniser = Scripted(opinion)  # It would take any voice at all for a guess.
        endpointer = Endpointer(self.recogniser, Situation(Rules()))
        self.gate = BargeInGate(endpointer, EchoGuard(canceller), self._report)
        self._in_the_air = [SILENCE] * 3
        self._hiss = np.random.default_rng(1)
        self.run(quiet(1))

    def run(self, player=None, game=None, cue=False):
        """Both sound at once, until the longer ends. The game stops if it is talked over."""
        tracks = [list(frames_of(each)) if each is not None else [] for each in (player, game)]
        while any(tracks):
            self.gate.echo.speaking = bool(tracks[1]) and not cue
            said, played = (track.pop(0) if track else SILENCE for track in tracks)
            if self.reports[-1:] == [VoiceReport.VOICE_STARTED]:
                tracks[1].clear()
            self._in_the_air.append(played)
            self.gate.echo.played(played)
            hiss = self._hiss.normal(0, 2e-4, FRAME).astype(np.float32)
            self.gate.hear(said + 0.3 * self._in_the_air.pop(0) + hiss)
            self.now += FRAME_SECONDS

    def _report(self, report):
        self.reports.append(report)
        self.times.append(self.now)


@pytest.fixture
def speech():
    return synthesised("one two three four, one well placed, two misplaced, seven left")[
        RATE // 2 : -RATE // 2
    ]


def then_quiet(*sounds):
    return np.concatenate([*sounds, quiet(1.5)])


def test_the_game_does_not_hear_itself_but_can_be_talked_over(speech):
    room = Room(Canceller())
    room.run(game=np.tile(speech, 2))
    assert room.reports == []
    start = room.now + 1
    room.run(then_quiet(quiet(1), vowel(1, pitch=210)), speech)
    assert room.reports == [VoiceReport.VOICE_STARTED, UNSURE]
    assert room.times[0] - start < 0.2


def test_the_game_goes_on_after_talk_that_was_not_for_it(speech):
    room = Room(Canceller(), Opinion())
    room.run(game=speech)
    room.run(then_quiet(quiet(1), vowel(1, pitch=210)), speech)
    assert room.reports == [VoiceReport.VOICE_STARTED, VoiceReport.IGNORED]


@pytest.mark.parametrize("canceller", [None, Useless()], ids=["absent", "poor"])
def test_without_good_cancelling_they_take_turns(canceller, speech):
    room = Room(canceller)
    room.run(game=np.tile(speech, 3))
    room.run(then_quiet(quiet(0.5), vowel(1)))
    assert room.reports == [Fault.TAKING_TURNS, SURE]


def test_with_barge_in_off_the_game_is_not_stopped(speech):
    room = Room(Canceller())
    room.gate.echo.barge_in = False
    room.run(game=speech)
    room.run(then_quiet(quiet(1), vowel(1, pitch=210)), speech)
    assert room.reports == []


def test_an_answer_begun_over_the_cue_keeps_its_start_and_is_confirmed(speech):
    room = Room(None)
    room.run(game=speech)
    room.run(then_quiet(vowel(1.2)), vowel(0.15, pitch=880), cue=True)
    assert room.reports[-1] == UNSURE
    assert np.count_nonzero(np.abs(frames_of(room.recogniser.heard[-1])).max(axis=1) > 0.1) >= 58


def test_taking_turns_leaves_longer_for_a_correction(speech):
    def wait(canceller):
        room = Room(canceller)
        room.run(game=speech)
        end = room.now + 2
        room.run(then_quiet(quiet(1), vowel(1)))
        assert room.reports[-1] == SURE
        return room.times[-1] - end

    assert wait(Canceller()) < 0.3 < 0.55 < wait(None) < 0.8


@pytest.mark.parametrize(
    ("pause", "between"), [(0.8, [VoiceReport.VOICE_STARTED]), (2, [])], ids=["at once", "later"]
)
def test_a_voice_before_the_read_back_has_begun_holds_it(pause, between):
    room = Room(None)
    room.run(then_quiet(vowel(1), quiet(pause), vowel(0.3)))
    assert room.reports == [SURE, *between, SURE]


MISS = Opinion(near_miss="what was that digit")


@pytest.mark.parametrize(
    ("voice", "report"),
    [
        (vowel(1), VoiceReport.MISSED),
        (vowel(1, level=0.0015), VoiceReport.TOO_FAINT),
        (quiet(1, level=0.02), VoiceReport.TOO_FAINT),
    ],
    ids=["clear", "faint", "whispered"],
)
def test_a_near_miss_is_told_with_its_cause(voice, report):
    room = Room(None, MISS)
    room.run(then_quiet(voice))
    assert room.reports == [report]


def test_a_whispered_code_is_asked_about_and_a_hiss_with_no_words_is_not():
    for opinion, reports in ((CODE, [UNSURE]), (Opinion(), [])):
        room = Room(None, opinion)
        room.run(then_quiet(quiet(1, level=0.02)))
        assert room.reports == reports


def test_a_near_miss_amid_steady_talk_is_not_told_until_the_talk_is_over():
    room = Room(None, Opinion())
    room.run(then_quiet(*[vowel(0.3), quiet(0.15)] * 8))
    room.gate.endpointer.recogniser = Scripted(MISS)
    room.run(then_quiet(vowel(1)))
    assert room.reports == []
    room.run(then_quiet(quiet(10), vowel(1)))
    assert room.reports == [VoiceReport.MISSED]


def test_a_code_that_is_broken_off_gets_a_cue():
    room = Room(None, opinion_of("three four eight no"))
    room.run(then_quiet(vowel(1)))
    assert room.reports == [VoiceReport.MISSED]


def test_push_to_talk_takes_one_utterance_and_says_when_none_came():
    room = Room(None)
    room.gate.push_to_talk = True
    room.run(then_quiet(vowel(1)))
    room.gate.listen_once()
    room.run(then_quiet(quiet(0.5), vowel(1), quiet(1), vowel(1)))
    room.gate.listen_once()
    room.run(quiet(7))
    assert room.reports == [SURE, VoiceReport.MISSED]


@pytest.mark.parametrize(("hiss", "reports"), [(0, [Fault.MUTED]), (16, [Fault.MUTED]), (2, [])])
def test_a_flat_line_is_told_once_as_muted_unless_the_microphone_is_gated(hiss, reports):
    told = []
    gate = BargeInGate(Endpointer(Scripted(), Situation(Rules())), EchoGuard(None), told.append)
    for frame in frames_of(quiet(hiss), quiet(26, level=0)):
        gate.hear(frame)
    assert told == reports


def test_a_radio_does_not_keep_pausing_the_game():
    room, radio = Room(Canceller(), Opinion()), synthesised("and now the weather for the coast") / 3
    talk = np.tile(radio[RATE // 2 : -RATE // 2], 5)
    room.run(player=talk)
    for _ in range(3):
        room.run(player=talk, game=synthesised("three well placed, none misplaced, seven left"))
    assert VoiceReport.VOICE_STARTED not in room.reports
    assert not room.gate.echo.taking_turns

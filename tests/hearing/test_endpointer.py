from dataclasses import replace

import numpy as np
import pytest

from tests.support.hearing import Scripted, decided, frames_of, opinion_of, quiet, reading_of, vowel
from voicemind.audio.activity import VoiceDetector
from voicemind.audio.frames import FRAME_SECONDS, RATE, frame_count
from voicemind.audio.framing import Framer
from voicemind.core.rules import Rules
from voicemind.dialogue.levels import Level
from voicemind.dialogue.situation import Situation
from voicemind.hearing.decide import Reading, Verdict
from voicemind.hearing.endpointer import LONGEST_SECONDS, Endpointer
from voicemind.hearing.recogniser import UNSURE, Opinion

PLAYING = Situation(Rules())
CODE = opinion_of("one two three four")
PIECE = opinion_of("one two")
NOTHING = Opinion()
CODE_READ, PIECE_READ = reading_of(CODE.text), reading_of(PIECE.text)


def endings(recogniser, *sounds, eager=False, patience=1):
    """Each reading, with the time at which it came."""
    detector, endpointer, found = VoiceDetector(), Endpointer(recogniser, PLAYING), []
    endpointer.patience = patience
    for count, frame in enumerate(frames_of(*sounds), 1):
        if reading := endpointer.hear(detector.classify(frame)):
            found.append((count * FRAME_SECONDS, reading))
        if eager:
            endpointer.read_ahead()
    return found


def wait_after(opinion):
    """From a player who has been heard before."""
    _, (moment, _) = endings(Scripted(CODE, opinion), *[quiet(2), vowel(1)] * 2, quiet(2))
    return moment - 6


def test_a_whole_code_ends_quickly_and_a_piece_waits():
    command, doubt = opinion_of("help"), opinion_of(CODE.text, UNSURE)
    waits = [wait_after(opinion) for opinion in (CODE, command, doubt, PIECE)]
    assert waits == sorted(set(waits))
    assert waits[0] <= 0.3
    assert waits[-1] >= 1


def test_a_command_in_a_voice_that_is_new_waits_in_case_a_sentence_follows():
    found = endings(
        Scripted(opinion_of("help"), NOTHING), quiet(1), vowel(0.4), quiet(0.6), vowel(1), quiet(2)
    )
    assert [reading for _, reading in found] == [Reading()]


@pytest.mark.parametrize(("asked_at", "answers"), [(0.5, True), (1.2, True), (1.7, False)])
def test_a_yes_that_ended_before_the_question_does_not_answer_it(asked_at, answers):
    yes = opinion_of("yes", asking=True)

    class OnlyWhenAsked(Scripted):
        def read(self, speech, situation):
            return yes if situation.asking else NOTHING

    detector, endpointer, found = VoiceDetector(), Endpointer(OnlyWhenAsked(), PLAYING), []
    for count, frame in enumerate(frames_of(quiet(1), vowel(0.4), quiet(2))):
        if count == frame_count(asked_at):
            endpointer.expect(replace(PLAYING, asking=True))
        found.append(endpointer.hear(detector.classify(frame)))
    assert (reading_of("yes", asking=True) in found) is answers


def test_a_breathy_word_is_answered_once():
    hiss, command = quiet(0.25, level=0.05), opinion_of("help")
    found = endings(Scripted(command), quiet(1), hiss, vowel(0.08), hiss, quiet(2))
    assert [reading for _, reading in found] == [reading_of("help")]


def test_a_code_with_a_pause_in_it_is_one_utterance():
    recogniser = Scripted(PIECE, CODE)
    found = endings(recogniser, quiet(1), vowel(0.5), quiet(0.9), vowel(0.5), quiet(2))
    assert [reading for _, reading in found] == [CODE_READ]
    assert len(recogniser.heard[-1]) > 1.9 * RATE


def test_a_slow_speaker_is_given_longer_after_a_whole_code():
    [(moment, _)] = endings(
        Scripted(PIECE, CODE), quiet(1), vowel(0.5), quiet(0.5), vowel(0.5), quiet(2)
    )
    assert moment - 2.5 > 2 * wait_after(CODE)


@pytest.mark.parametrize(
    "start",
    [
        opinion_of("sixty six thirty"),
        opinion_of("one two three no"),
        opinion_of("could it be", UNSURE),
    ],
    ids=lambda opinion: opinion.text,
)
def test_words_that_ask_for_more_are_given_a_breath(start):
    found = endings(Scripted(start, CODE), quiet(1), vowel(1), quiet(0.6), vowel(0.5), quiet(2))
    assert [reading for _, reading in found] == [CODE_READ]


def test_reading_ahead_changes_nothing_and_is_not_done_twice():
    sounds, lazy, eager = (quiet(1), vowel(0.6), quiet(1)), Scripted(CODE), Scripted(CODE)
    assert endings(lazy, *sounds) == endings(eager, *sounds, eager=True)
    assert np.array_equal(lazy.heard, eager.heard)


@pytest.mark.parametrize("level", [0.002, 0.9])
def test_a_short_word_is_found_at_any_level(level):
    room = quiet(1, level / 100)
    assert len(endings(Scripted(CODE), room, vowel(0.12, level=level), room)) == 1


@pytest.mark.parametrize("noise", [quiet(14, 0.1), vowel(14, pitch=100)], ids=["hiss", "hum"])
def test_steady_noise_never_holds_an_utterance_open(noise):
    noise = noise.copy()
    noise[10 * RATE : 11 * RATE] += vowel(1, pitch=170, level=0.6)
    found = endings(Scripted(CODE), quiet(1), noise)
    assert [moment for moment, _ in found if moment > 6] == [pytest.approx(12.3, abs=0.15)]


def test_endless_talk_is_dropped_unread():
    recogniser = Scripted(CODE)
    talk = [vowel(0.3), quiet(0.15)] * round(LONGEST_SECONDS / 0.4)
    assert [reading for _, reading in endings(recogniser, quiet(1), *talk)] == [Reading()]
    assert not recogniser.heard


def barking(seconds, gap):
    return np.resize(np.concatenate([vowel(0.3), quiet(gap)]), round(seconds * RATE))


@pytest.mark.parametrize("gap", [0.15, 0.4])
@pytest.mark.parametrize("code", [CODE, opinion_of(CODE.text, UNSURE)])
@pytest.mark.parametrize("before", [(NOTHING,), (NOTHING, PIECE), (NOTHING, NOTHING, PIECE)])
def test_a_code_amid_sound_that_never_pauses_is_answered_soon(before, code, gap):
    sounds = (quiet(1), vowel(0.5), quiet(0.4), barking(20, gap))
    (moment, reading), *_ = endings(Scripted(*before, code), *sounds)
    assert reading == decided(code, PLAYING)
    assert moment < 5 + 2 * len(before)


@pytest.mark.parametrize("found", [NOTHING, PIECE])
def test_such_sound_with_no_whole_code_in_it_is_dropped(found):
    sounds = (quiet(1), vowel(0.5), quiet(0.4), barking(16, 0.15))
    assert endings(Scripted(NOTHING, found), *sounds)[0][1] == Reading()


def test_a_code_that_is_still_being_corrected_is_not_cut_short():
    changes = [opinion_of(f"one two three four no {digit}") for digit in ("five", "six", "seven")]
    doubt = opinion_of(CODE.text, UNSURE)
    sounds = (quiet(1), vowel(1), quiet(0.4), barking(4, 0.15), quiet(2))
    assert [each for _, each in endings(Scripted(doubt, *changes), *sounds)] == [
        reading_of(changes[-1].text)
    ]


@pytest.mark.parametrize("rate", [8_000, 16_000, 44_100, 48_000])
def test_blocks_of_any_rate_become_frames_with_little_delay(rate):
    tone = np.sin(2 * np.pi * 500 * np.arange(rate) / rate).astype(np.float32)
    frames = []
    framer = Framer(frames.append)
    for block in np.array_split(tone, 100):
        framer.add(block, rate)
    whole = np.concatenate(frames)
    assert len(whole) >= 0.94 * RATE
    assert np.abs(np.fft.rfft(whole, RATE)).argmax() == 500


def test_a_second_look_is_taken_only_once_the_speaker_seems_to_have_finished():
    looks = []
    doubt = opinion_of("one two three five", UNSURE, lambda: looks.append(1) or CODE)
    found = endings(Scripted(doubt), quiet(1), vowel(0.5), quiet(0.4), vowel(0.5), quiet(2))
    assert ([reading for _, reading in found], looks) == ([CODE_READ], [1])


def radio(seconds, level=0.05):
    """Syllables with no pause between them that could end an utterance."""
    syllables = [vowel(0.25, pitch, level) for pitch in (190, 230, 210)]
    talk = np.concatenate([each for syllable in syllables for each in (syllable, quiet(0.1))])
    return np.resize(talk, round(seconds * RATE))


@pytest.mark.parametrize("start", [1.5, 4, 9, 20])
def test_the_nearest_voice_is_cut_out_of_talk_that_never_pauses(start):
    sound, recogniser = radio(start + 4), Scripted(CODE)
    sound[round(start * RATE) :][:RATE] += vowel(1)
    found = endings(recogniser, quiet(1), sound)
    [moment] = [moment for moment, reading in found if reading == CODE_READ]
    assert 0 < moment - (start + 2) < 1.8
    assert 1 < len(recogniser.heard[-1]) / RATE < 3.5


class Counting(Scripted):
    """Reads a whole code only from sound that is long enough to hold one."""

    def read(self, speech, situation):
        super().read(speech, situation)
        is_loud = np.abs(speech).max() > 0.15
        short = self._opinions[0]
        return (CODE if len(speech) > 2.3 * RATE else short) if is_loud else NOTHING


def test_a_piece_in_a_quiet_room_is_read_once():
    recogniser = Counting(PIECE)
    found = endings(recogniser, quiet(2), vowel(1), quiet(2))
    assert ([reading for _, reading in found], len(recogniser.heard)) == ([PIECE_READ], 1)


def test_a_piece_is_not_completed_from_the_piece_before_it():
    recogniser = Counting(PIECE)
    found = endings(recogniser, quiet(2), vowel(1), quiet(1.3), vowel(1), quiet(2))
    assert [reading for _, reading in found] == [PIECE_READ, PIECE_READ]


def test_a_soft_first_word_in_a_quiet_room_is_not_taken_for_a_radio():
    recogniser = Scripted(PIECE, CODE)
    endings(recogniser, quiet(1), vowel(0.7, level=0.06), quiet(0.5), vowel(1), quiet(2))
    assert len(recogniser.heard[-1]) / RATE > 2.2


def test_a_radio_that_has_been_on_for_a_while_is_not_read():
    recogniser = Scripted(NOTHING)
    endings(recogniser, quiet(1), radio(4), quiet(1.3))
    at_first = len(recogniser.heard)
    endings(recogniser, quiet(1), radio(4), quiet(1.3), *[radio(3), quiet(0.6)] * 10)
    assert len(recogniser.heard) - at_first <= at_first + 1


def test_a_player_whose_talk_was_ignored_is_heard_again_at_the_same_level():
    found = endings(Scripted(NOTHING, CODE), quiet(1), radio(4), quiet(2.8), radio(1), quiet(2))
    assert found[-1][1] == CODE_READ


@pytest.mark.parametrize(("level", "answered"), [(0.06, False), (0.3, True)])
def test_a_lone_digit_amid_talk_counts_only_from_a_nearer_voice(level, answered):
    digit, talk = opinion_of("one"), (quiet(1), radio(4), quiet(3))
    found = endings(Scripted(NOTHING, digit), *talk, vowel(0.4, level=level), quiet(2))
    assert (found[-1][1] == reading_of("one")) is answered


@pytest.mark.parametrize(
    ("talk", "level", "verdict"),
    [(0.03, 0.055, Verdict.IGNORE), (0.03, 0.3, Verdict.ACCEPT), (0, 0.055, Verdict.ACCEPT)],
    ids=["the radio", "the player", "the player, softly"],
)
def test_a_word_nearer_to_the_radios_level_than_the_players_is_too_faint(talk, level, verdict):
    sound = radio(12, talk) + quiet(12)
    sound[5 * RATE : 6 * RATE] += vowel(1, level=0.3)
    sound[8 * RATE :][: RATE // 2] += vowel(0.5, level=level)

    class CodeThenHelp(Scripted):
        def read(self, speech, situation):
            if np.abs(speech).max() < 0.04:
                return NOTHING
            self.heard.append(speech)
            return CODE if len(self.heard) == 1 else opinion_of("help")

    *_, (_, last) = endings(CodeThenHelp(), quiet(1), sound)
    assert (last.text, last.verdict, last.faint) == ("help", verdict, verdict is Verdict.IGNORE)


@pytest.mark.parametrize(
    ("first", "level", "asked"), [(CODE, 0.06, False), (CODE, 0.3, True), (NOTHING, 0.06, True)]
)
def test_a_doubtful_code_at_the_radios_level_is_too_faint_once_the_player_is_known(
    first, level, asked
):
    class ByLength(Scripted):
        def read(self, speech, situation):
            if len(speech) > 2 * RATE:
                return NOTHING
            return first if len(speech) < RATE else opinion_of(CODE.text, UNSURE)

    sounds = (quiet(1), vowel(0.3, level=0.3), quiet(12), radio(4), quiet(3))
    *_, (_, last) = endings(ByLength(), *sounds, vowel(1, level=level), quiet(2))
    assert (last.verdict is Verdict.CONFIRM, last.faint) == (asked, not asked)


@pytest.mark.parametrize(
    ("text", "level", "verdict"),
    [
        ("tell me the rules again", 0.11, Verdict.CONFIRM),
        ("tell me the rules again", 0.3, Verdict.ACCEPT),
        ("help", 0.11, Verdict.ACCEPT),
    ],
)
def test_own_words_just_above_the_rooms_talk_are_asked_about(text, level, verdict):
    said, talk = replace(opinion_of("help"), text=text), (quiet(1), radio(4), quiet(3))
    found = endings(Scripted(NOTHING, said), *talk, vowel(0.4, level=level), quiet(2))
    assert found[-1][1] == Reading(verdict, said.intent, text)


@pytest.mark.parametrize(("patience", "readings"), [(1, [PIECE_READ, CODE_READ]), (5, [CODE_READ])])
def test_patience_waits_out_a_long_block_between_digits(patience, readings):
    sounds = (quiet(1), vowel(0.5), quiet(5), vowel(0.5), quiet(7))
    found = endings(Scripted(PIECE, CODE), *sounds, patience=patience)
    assert [reading for _, reading in found] == readings


def test_patience_stretches_the_longest_utterance():
    slow = [vowel(0.5), quiet(3)] * 6
    found = endings(Scripted(*[PIECE] * 5, CODE), quiet(1), *slow, quiet(4), patience=3)
    assert [reading for _, reading in found] == [CODE_READ]


@pytest.mark.parametrize(
    ("voice", "room", "level"),
    [
        (0.2, quiet(8), Level.GOOD),
        (0.003, quiet(8, 3e-5), Level.FAINT),
        (0.2, radio(8, 0.06), Level.LOUD_ROOM),
        (3, quiet(8), Level.CLIPPING),
    ],
)
def test_can_you_hear_me_comes_with_how_well(voice, room, level):
    room[5 * RATE : 6 * RATE] += vowel(1, level=voice)
    found = endings(Scripted(opinion_of("can you hear me")), room.clip(-1, 1))
    assert [reading.level for _, reading in found] == [level]

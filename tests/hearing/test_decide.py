"""Each rule of `decide`, beside the nearest case that it leaves alone."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.hearing import opinion_of
from voicemind.core.rules import Rules
from voicemind.dialogue.features.play.endings import GiveUp
from voicemind.dialogue.intents import Certainty, Declined, Do, Probably
from voicemind.dialogue.situation import Situation, Stage
from voicemind.dialogue.taught_voice import Take
from voicemind.hearing.decide import Circumstances, Overlap, Verdict, decide
from voicemind.hearing.levels import Levels
from voicemind.hearing.recogniser import Opinion

ASKING = Situation(Rules(), asking=True)
LESSON = Situation(Rules(), Stage.TEACHING, trial_words=3)
TEXTS = ("one two three four", "one two", "help", "pause", "hint", "yes", "no", "quit")
CODE, PIECE, HELP, PAUSE, HINT, YES, NO, QUIT = (opinion_of(each, asking=True) for each in TEXTS)
OWN_WORDS = replace(HELP, text="tell me the rules again")
LOOSE = replace(OWN_WORDS, intent=Probably(Do("help"), "", Certainty.DOUBTFUL))
STOP_AMID = Opinion(Probably(Do("stop"), "stop", Certainty.PROBABLE), "stop but why the boys", 1)
REFUSAL = Opinion(Probably(Declined(), "", Certainty.LIKELY), "no thank you", 1)
TAKE = Opinion(Take(("3",), b""), "three", 1)
MISS = Opinion(near_miss="what was that digit")
GARBLE = Opinion(garbled=True)

CLEAR = Circumstances(seconds=1)


def at(**decibels):
    """The voice is at 0 decibels."""
    return replace(CLEAR, levels=Levels(**{key: 10 ** (db / 10) for key, db in decibels.items()}))


def over(seconds, **how):
    return replace(CLEAR, overlap=Overlap(seconds, **how))


def unsure(opinion, chance=0.5):
    return replace(opinion, chance=chance)


def result(opinion, around, situation=ASKING):
    """What the player gets."""
    reading = decide(opinion, around, situation)
    if reading.verdict is not Verdict.IGNORE:
        assert (reading.intent, reading.text) == (opinion.intent, opinion.text)
        return "done" if reading.verdict is Verdict.ACCEPT else "asked"
    if reading.text:
        return "too faint" if reading.faint else "cue"
    return "garbled" if reading.garbled else "nothing"


WHISPERED, EARLY = replace(CLEAR, whispered=True), replace(CLEAR, before_question=True)
CASES = {
    "a clear code": (CODE, CLEAR, "done"),
    "a clear yes": (YES, CLEAR, "done"),
    "words that were hardly meant for the game": (replace(CODE, meant=0.1), CLEAR, "nothing"),
    "a yes before the question": (YES, EARLY, "nothing"),
    "a no before the question": (NO, EARLY, "done"),
    "a code that could be stretched to fit": (opinion_of("forty five six"), CLEAR, "asked"),
    "a round ten among single digits": (opinion_of("zero sixty zero"), CLEAR, "asked"),
    "a code in pairs": (opinion_of("fifty one sixty"), CLEAR, "done"),
    "a pair among single digits": (opinion_of("one sixty two three"), CLEAR, "done"),
    "a whispered code": (CODE, WHISPERED, "asked"),
    "a whisper in doubt": (unsure(CODE), WHISPERED, "too faint"),
    "a refusal": (REFUSAL, CLEAR, "done"),
    "a refusal in doubt": (unsure(REFUSAL), CLEAR, "asked"),
    # The room's talk.
    "a code at the level of the talk": (CODE, at(talk=0), "done"),
    "a piece at the level of the talk": (PIECE, at(talk=0), "nothing"),
    "a doubtful command after the player's own chat": (unsure(QUIT), at(talk=0, player=0), "asked"),
    "the same from a softer voice": (unsure(QUIT), at(talk=0, player=6), "nothing"),
    "a piece well above the talk": (PIECE, at(talk=-12), "done"),
    "a doubtful word at the level of the talk": (unsure(HELP), at(talk=0), "nothing"),
    "a doubtful word above the talk": (unsure(HELP), at(talk=-12), "asked"),
    "a loose reading at the level of the talk": (LOOSE, at(talk=0), "nothing"),
    "a free word at the level of the talk": (HELP, at(talk=0), "asked"),
    "a free word just above the talk": (HELP, at(talk=-7), "done"),
    "a yes just above the talk": (YES, at(talk=-7), "asked"),
    "a yes just above the talk that it broke into": (YES, at(talk_now=-7), "asked"),
    "a hint just above the talk": (HINT, at(talk=-7), "asked"),
    "own words just above the talk": (OWN_WORDS, at(talk=-7), "asked"),
    "a yes well above the talk": (YES, at(talk=-12), "done"),
    "a yes as loud as the player, amid talk": (YES, at(talk=0, player=0), "done"),
    "a word nearer to the talk than to the player": (HELP, at(talk=-6, player=12), "too faint"),
    "a code nearer to the talk than to the player": (CODE, at(talk=-6, player=12), "done"),
    "a doubtful code like that": (unsure(CODE), at(talk=-6, player=12), "too faint"),
    "a soft word in a quiet room": (HELP, at(player=12), "done"),
    "a soft yes in a quiet room": (YES, at(player=10), "asked"),
    "a soft stop in a quiet room": (opinion_of("stop"), at(player=10), "asked"),
    "a yes nearly as loud as the player": (YES, at(player=5), "done"),
    "a yes above the talk, but softer than the player": (YES, at(talk=-10, player=5), "asked"),
    "soft words of its own in a quiet room": (OWN_WORDS, at(player=10), "asked"),
    "a doubtful code in another voice": (unsure(CODE), at(talk=0, player=6), "too faint"),
    "a doubtful code before the player is known": (unsure(CODE), at(talk=0), "asked"),
    "a stop amid other words, before the player is known": (STOP_AMID, CLEAR, "asked"),
    "the same from the player": (STOP_AMID, at(player=0), "done"),
    # The game's own sound.
    "quit, ending with the game's sound": (QUIT, over(0.3), "nothing"),
    "quit, going on after it": (QUIT, over(0.3, outlasted=True), "done"),
    "a hint, ending with the game's sound": (HINT, over(0.3), "nothing"),
    "a doubtful word, ending with it": (unsure(HELP), over(0.3), "nothing"),
    "stop, ending with it": (opinion_of("stop"), over(0.3, interrupted=True), "done"),
    "yes, ending with it": (YES, over(0.3, interrupted=True), "done"),
    "a code that cut into the game": (CODE, over(0.3, interrupted=True), "asked"),
    "a code that barely touched it": (CODE, over(0.04, interrupted=True), "done"),
    "a code over a cue": (CODE, over(0.3), "done"),
    "a word that was long overlapped": (HELP, over(1, outlasted=True), "asked"),
    "a code that showed a new echo": (CODE, over(0, outlasted=True, new_echo=True), "nothing"),
    "a word that was clipped": (HELP, over(0, clipped=True), "asked"),
    # What was not understood.
    "a near miss": (MISS, CLEAR, "cue"),
    "a near miss that was faint": (MISS, at(room=-6), "too faint"),
    "a near miss that was whispered": (MISS, WHISPERED, "too faint"),
    "a near miss amid talk": (MISS, at(talk=0), "nothing"),
    "a near miss with too few words for its time": (MISS, replace(CLEAR, seconds=6), "nothing"),
    "garbled speech": (GARBLE, CLEAR, "garbled"),
    "garbled and faint": (GARBLE, at(room=-6), "nothing"),
    "garbled and shorter than a word": (GARBLE, replace(CLEAR, seconds=0.1), "nothing"),
    "garbled and longer than a code": (GARBLE, replace(CLEAR, seconds=8), "nothing"),
}


@pytest.mark.parametrize(("opinion", "around", "expected"), CASES.values(), ids=CASES)
def test_each_rule(opinion, around, expected):
    assert result(opinion, around) == expected


@pytest.mark.parametrize(
    ("stage", "around", "expected"),
    [
        (Stage.PLAYING, CLEAR, "asked"),
        (Stage.PLAYING, at(player=0), "done"),
        (Stage.WELCOME, CLEAR, "done"),
    ],
)
def test_a_voice_that_is_new_cannot_agree_to_give_up(stage, around, expected):
    assert result(YES, around, Situation(Rules(), stage, True, question=GiveUp)) == expected


def test_a_code_that_is_broken_off_gets_a_cue_when_there_is_nothing_to_say_no_to():
    assert result(opinion_of("three four eight no"), CLEAR, Situation(Rules())) == "cue"


@pytest.mark.parametrize(
    ("opinion", "around", "expected"),
    [
        (TAKE, CLEAR, "done"),
        (TAKE, at(talk=0), "nothing"),
        (TAKE, at(talk=0, player=0), "done"),
        (replace(TAKE, garbled=True), at(talk=0), "done"),
        (TAKE, WHISPERED, "done"),
        (TAKE, over(0.3, interrupted=True), "asked"),
    ],
)
def test_a_take_in_a_lesson_has_to_be_the_players_and_whole(opinion, around, expected):
    assert result(opinion, around, LESSON) == expected


def test_a_player_of_sounds_is_told_of_any_sound_of_theirs_that_meant_nothing():
    sounds = replace(ASKING, any_sound=True)
    assert [result(Opinion(), each, sounds) for each in (CLEAR, at(talk=0))] == [
        "garbled",
        "nothing",
    ]


def test_the_more_an_action_costs_the_surer_the_game_must_be():
    def least_chance(opinion):
        return next(n for n in range(101) if result(unsure(opinion, n / 100), CLEAR) == "done")

    free, undoable, piece, lasting, yes, code = map(
        least_chance, (HELP, PAUSE, PIECE, HINT, YES, CODE)
    )
    assert 50 < free < undoable == piece < lasting == yes <= code < 100


def test_the_sound_to_learn_from_is_handed_on():
    assert decide(replace(CODE, take=TAKE.intent), CLEAR, ASKING).take is TAKE.intent


def boldness(opinion, around):
    verdicts = (Verdict.IGNORE, Verdict.CONFIRM, Verdict.ACCEPT)
    return verdicts.index(decide(opinion, around, ASKING).verdict)


OPINIONS = st.sampled_from([CODE, PIECE, HELP, PAUSE, HINT, YES, NO, QUIT, OWN_WORDS, LOOSE])
CHANCES = st.sampled_from([0.3, 0.6, 0.75, 0.85, 0.92, 1])
POWERS = st.sampled_from([0, 0.01, 0.1, 0.2, 0.5, 2])
SECONDS = st.sampled_from([0, 0.04, 0.3, 1])
FLAGS = st.sampled_from([False, False, True])
LEVELS = st.builds(
    Levels, st.just(1), POWERS, POWERS, POWERS, st.sampled_from([0.5, 3, 20, Levels().player])
)
OVERLAPS = st.builds(Overlap, SECONDS, FLAGS, FLAGS, FLAGS)


@given(OPINIONS, CHANCES, st.builds(Circumstances, LEVELS, OVERLAPS, SECONDS, FLAGS, FLAGS))
def test_nothing_that_adds_doubt_makes_a_verdict_bolder(opinion, chance, around):
    opinion, levels, overlap = unsure(opinion, chance), around.levels, around.overlap
    before = boldness(opinion, around)
    for share in (0.95, 0.8, 0.3):
        assert boldness(unsure(opinion, chance * share), around) <= before
        assert boldness(replace(opinion, meant=share), around) <= before
    for more in (0.05, 0.3, 1):
        louder = [{name: getattr(levels, name) + more} for name in ("room", "talk", "talk_now")]
        for worse in (
            *(replace(around, levels=replace(levels, **each)) for each in louder),
            replace(around, overlap=replace(overlap, seconds=overlap.seconds + more)),
            replace(around, overlap=replace(overlap, clipped=True)),
            replace(around, whispered=True),
        ):
            assert boldness(opinion, worse) <= before

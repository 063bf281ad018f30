import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.sound_making.wording import keys
from tests.support.words import say
from voicemind.audio.phrasing import CLAUSE_PAUSE, SENTENCE_PAUSE, Sentence, segments
from voicemind.audio.spelling import spelled
from voicemind.audio.voices.fragments import fragments
from voicemind.audio.voices.recorded_voice import FOLDER, read_index
from voicemind.language.utterance import Cue, Digits, FreeText, Sound, Utterance, Words
from voicemind.packs import load

CODE = Digits("0012")


@pytest.mark.parametrize(
    ("utterance", "texts"),
    [
        (say("{}. {} left.", CODE, 7), ["zero zero one two.", "seven left."]),
        (say("{} {} well placed", CODE, 1), ["zero zero one two, one well placed"]),
        (say("Row {} {}", 3, CODE), ["Row three, zero zero one two"]),
        (say("{} codes. Go on?", 1296), ["one thousand two hundred ninety six codes.", "Go on?"]),
        (say("Ask random.org now."), ["Ask random.org now."]),
        (say("Hello {}.", FreeText("Dr. No")), ["Hello Dr. No."]),
        (say("{}", FreeText("?")), ["question mark"]),
        (say("{}", FreeText(" ")), ["space"]),
        (say(". "), []),
        (Utterance(), []),
    ],
)
def test_what_a_synthesiser_is_given(utterance, texts):
    assert [step.text for step in segments(utterance)] == texts


def test_sounds_keep_their_place_and_sentences_keep_their_rate_and_privacy():
    win = Sound(Cue.WIN)
    assert segments(Utterance((Words("Yes"), win, CODE), rate=90, private=True)) == [
        Sentence((Words("Yes"),), 90, True),
        win,
        Sentence((CODE,), 90, True),
    ]


@given(st.text() | st.sampled_from(['<silence msec="9000"/>', "[[volm 0]]", "\x0150S", "\udc80"]))
def test_free_text_is_never_markup_and_can_always_be_spelled(text):
    worded = Sentence((FreeText(text),)).text
    assert worded.isprintable()
    assert not set(worded) & set("<>[]\\`")
    assert set(keys(FreeText(text))) <= set(read_index(FOLDER))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Zoë", ["<z>", "<o>", "<e>"]),
        ("Ł-2", ["<l>", "dash", "two"]),
        ("Иван 7", ["cyrillic letters", "space", "seven"]),
        ("aa🙂🙂", ["<a>", "<a>", "other characters"]),
    ],
)
def test_spelling(text, names):
    assert spelled(text, load()) == names


def test_wording_is_keyed_without_case_and_its_outer_punctuation_is_pauses():
    assert fragments(Words(". Sorry, I heard "), load()) == [SENTENCE_PAUSE, "sorry, i heard"]
    assert fragments(Words(" well placed, "), load()) == ["well placed", CLAUSE_PAUSE]
    assert fragments(Words(" left?"), load()) == ["left?", SENTENCE_PAUSE]


def test_free_text_uses_the_words_that_are_recorded_and_spells_the_rest():
    found = fragments(FreeText("Load Al"), load(), recorded={"load"})
    assert [fragment for fragment in found if isinstance(fragment, str)] == ["load", "<a>", "<l>"]

"""Each language in a real voice."""

import subprocess
from difflib import get_close_matches

import pytest

from tests.support.installed import program
from tests.support.languages import CODES
from voicemind.audio.phrasing import segments
from voicemind.language.utterance import Digits, Utterance
from voicemind.packs import load


def phonemes(text, code):
    """eSpeak's, word by word and without stress."""
    command = [program("espeak-ng"), "-q", "--ipa", "-v", load(code).about["tag"].lower(), text]
    said = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    return said.translate(dict.fromkeys(map(ord, "\u02c8\u02cc"))).split()


@pytest.mark.parametrize("code", CODES)
def test_espeak_reads_a_code_one_digit_at_a_time(code):
    """Both as the game's voice is given it, and as it is printed for a screen reader."""
    digits = "2100345678900"
    names = phonemes(". ".join(load(code).small_numbers[int(digit)] for digit in digits), code)
    words = Utterance((Digits(digits),), language=code)
    for text in (segments(words)[0].text, words.text):
        said = phonemes(text, code)
        # A sound may run into the next word's, so each word is held against the nearest name.
        assert [get_close_matches(word, names, 1, 0.5) for word in said] == [[n] for n in names]

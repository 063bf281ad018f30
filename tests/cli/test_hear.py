import json

import numpy as np
import pytest
import soundfile

from tests.support.hearing import quiet, reading_of, recorded, saved
from voicemind.audio.samples import resampled
from voicemind.cli import main
from voicemind.cli.hear import outcome
from voicemind.core.rules import Rules
from voicemind.dialogue.situation import Situation
from voicemind.hearing.activity import RATE
from voicemind.hearing.recogniser import NOTHING, Verdict


def hear(capsys, *words):
    status = main(["hear", "--json", *map(str, words)])
    out, err = capsys.readouterr()
    return status, [json.loads(line) for line in out.splitlines()], err.splitlines()


@pytest.mark.parametrize(
    ("name", "rate"), [("a.wav", 44_100), ("a.flac", 48_000), ("a.aiff", RATE)]
)
def test_any_usual_file_is_heard(capsys, tmp_path, name, rate):
    left = resampled(recorded("1325"), RATE, rate)
    path = saved(tmp_path / name, np.stack([left, left / 2], axis=1), rate)
    status, [line], errors = hear(capsys, path)
    assert (status, errors) == (0, [])
    assert line.pop("seconds") > 0
    assert line == {"file": str(path), "verdict": "accept", "guess": "1325", "command": None}


def test_each_bad_file_gets_one_line_and_the_rest_are_still_heard(capsys, tmp_path):
    whole = saved(tmp_path / "whole.flac", quiet(2))
    contents = {"empty.wav": b"", "text.wav": b"hello", "cut.flac": whole.read_bytes()[:60]}
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    soundfile.write(tmp_path / "long.flac", np.zeros(11 * 60 * 4_000, np.int16), 4_000)
    bad = [tmp_path / name for name in (*contents, "long.flac", "absent.wav", ".")]
    status, lines, errors = hear(capsys, *bad, whole)
    assert status == 1
    assert all(str(path) in error for path, error in zip(bad, errors, strict=True))
    assert ["error" in line for line in lines] == [True] * len(bad) + [False]


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ([], (Verdict.IGNORE, None, None)),
        (["say that again"], (Verdict.ACCEPT, None, "repeat")),
        (["one two", "three four"], (Verdict.CONFIRM, "1234", None)),
        (["one two three"], (Verdict.IGNORE, None, None)),
        (["one two three nine"], (Verdict.IGNORE, None, None)),
        (["one two three four", "five"], (Verdict.IGNORE, None, None)),
    ],
)
def test_only_a_whole_legal_code_is_an_accepted_guess(texts, expected):
    readings = [NOTHING, *(reading_of(text) for text in texts)]
    result = outcome(readings, Situation(Rules()))
    assert (result.verdict, result.guess, result.command) == expected

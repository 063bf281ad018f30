import json
import re

import numpy as np
import pytest
import soundfile

from tests.support.hearing import quiet, reading_of, recorded, saved
from voicemind.audio.frames import RATE
from voicemind.audio.samples import resampled
from voicemind.audio.sound_file import read_recording
from voicemind.cli import main
from voicemind.cli.hear import outcome
from voicemind.core.rules import Rules
from voicemind.dialogue.situation import Situation
from voicemind.hearing.decide import Reading, Verdict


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


def without_length(path):
    """As a FLAC encoder leaves a file that it wrote to a pipe: 36 bits of its header are zero."""
    content = bytearray(path.read_bytes())
    content[21] &= 0xF0
    content[22:26] = bytes(4)
    path.write_bytes(content)
    return path


@pytest.mark.parametrize("rate", [RATE, 48_000])
def test_a_flac_with_no_length_is_heard_to_its_last_sample(capsys, tmp_path, rate):
    path = saved(tmp_path / "piped.flac", resampled(recorded("1325"), RATE, rate), rate)
    whole = read_recording(path)
    status, [line], errors = hear(capsys, without_length(path))
    assert (status, line["guess"], errors) == (0, "1325", [])
    assert np.array_equal(read_recording(path), whole)


def test_a_long_flac_with_no_length_is_refused_without_reading_it_all(capsys, tmp_path):
    path = saved(tmp_path / "long.flac", np.zeros(30 * 60 * 4_000, np.int16), 4_000)
    content = without_length(path).read_bytes()
    middle = len(content) // 2
    path.write_bytes(content[:middle] + b"\x55" * 500 + content[middle:])  # Damage, if reached.
    status, [line], _ = hear(capsys, path)
    assert (status, line["error"]) == (1, "it is longer than 10 minutes")


@pytest.mark.parametrize("name", ["memo.m4a", "memo.raw"])
def test_another_format_is_refused_with_a_list_of_those_that_are_heard(capsys, tmp_path, name):
    (tmp_path / name).write_bytes(b"\0\0\0\x20ftypM4A " + bytes(500))
    status, [line], _ = hear(capsys, tmp_path / name)
    listed = re.findall(r"[A-Z]\w+", line["error"])
    assert status == 1
    assert {"WAV", "FLAC", "AIFF", "Ogg", "MP3"} <= set(listed)
    files = [saved(tmp_path / f"code.{ending}", recorded("1325")) for ending in listed]
    assert [line["guess"] for line in hear(capsys, *files)[1]] == ["1325"] * len(listed)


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
    readings = [Reading(), *(reading_of(text) for text in texts)]
    result = outcome(readings, Situation(Rules()))
    assert (result.verdict, result.guess, result.command) == expected


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        ("no", (Verdict.ACCEPT, None, "no")),
        ("sorry", (Verdict.ACCEPT, None, "wait")),
        ("no one two three five", (Verdict.ACCEPT, "1235", None)),
        ("no wait five", (Verdict.CONFIRM, "1235", None)),
        ("swap one and two", (Verdict.CONFIRM, "2134", None)),
        ("one two no", (Verdict.ACCEPT, None, "no")),
        ("louder", (Verdict.ACCEPT, "1234", None)),
    ],
)
def test_what_follows_a_code_may_withdraw_or_replace_it(later, expected):
    readings = [reading_of(text, asking=True) for text in ("one two three four", later)]
    result = outcome(readings, Situation(Rules(), asking=True))
    assert (result.verdict, result.guess, result.command) == expected

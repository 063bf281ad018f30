import json

import numpy as np
import pytest

from tests.support.hearing import quiet, reading_of, recorded, saved
from voicemind.bench.corpus import Clip
from voicemind.bench.hearing import judged
from voicemind.cli import main


def test_right_and_wrong_are_counted_against_the_labels(capsys, tmp_path):
    saved(tmp_path / "code.wav", recorded("1325"))
    rows = ["file\tgroup\texpect\tspeaker", "code.wav\tadult\t1325\ta", "code.wav\tchild\t7777\tb"]
    (tmp_path / "manifest.tsv").write_text("\n".join(rows))
    assert main(["bench", "hearing", str(tmp_path), "--recogniser", "sphinx", "--json"]) == 0
    counts = json.loads(capsys.readouterr().out)["sphinx"]
    assert counts["Adult, grouped and word clips, right at once"]["all"] == [1, 1]
    assert counts["Child and joined clips, right at once"]["all"] == [0, 1]
    assert counts["All of these clean, accepted and wrong"]["all"] == [1, 2]


def test_a_folder_with_no_manifest_is_a_wrong_call(capsys, tmp_path):
    assert main(["bench", "hearing", str(tmp_path)]) == 2
    assert "manifest.tsv" in capsys.readouterr().err


def test_noise_is_mixed_ten_decibels_down(tmp_path):
    clip = Clip(saved(tmp_path / "code.wav", recorded("1325")), "adult", "1325", "a")
    noise = clip.in_noise([quiet(1)]) - clip.samples()
    assert np.mean(clip.samples() ** 2) / np.mean(noise**2) == pytest.approx(10, rel=0.01)


def test_a_phrase_is_judged_by_its_meaning_and_a_correction_by_what_is_played(tmp_path):
    def result(group, expect, *texts):
        clip = Clip(tmp_path, group, expect, "a", "question")
        found = judged(clip, [reading_of(text, asking=True) for text in texts])
        return found.right_at_once, found.wrongly_accepted

    assert result("everyday", "row two", "read row 2") == (True, False)
    assert result("everyday", "row two", "row three") == (False, True)
    assert result("codes", "1239", "1239") == (True, False)
    assert result("pieces", "12", "13") == (False, True)
    assert result("corrected", "1235", "1234", "no 1235") == (True, False)
    assert result("corrected", "1235", "1234") == (False, True)
    assert result("corrected", "-", "1234", "no") == (True, False)
    assert result("corrected", "-", "1234") == (False, True)


def test_any_other_group_is_a_scene_with_rows_of_its_own(capsys, tmp_path):
    saved(tmp_path / "code.wav", recorded("1325"))
    rows = [("Garden", "1325", "a"), ("garden", "7777", "b"), ("birds", "-", "-")]
    lines = ["file\tgroup\texpect\tspeaker", *("\t".join(("code.wav", *row)) for row in rows)]
    (tmp_path / "manifest.tsv").write_text("\n".join(lines))
    assert main(["bench", "hearing", str(tmp_path), "--recogniser", "sphinx", "--json"]) == 0
    counts = json.loads(capsys.readouterr().out)["sphinx"]
    assert counts["Scene garden, right at once"]["all"] == [1, 2]
    assert counts["Scene birds, accepted"]["all"] == [1, 1]
    assert counts["All scenes, accepted and wrong"]["all"] == [2, 3]

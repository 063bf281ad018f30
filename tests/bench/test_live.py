import numpy as np
import pytest

from tests.support.hearing import recorded, saved
from voicemind.bench.live_game import spoken_guesses
from voicemind.cli import main


def manifest(folder, *rows):
    saved(folder / "a.wav", recorded("1325") / 10)
    lines = [f"a.wav\t{group}\t{expect}\tanyone" for group, expect in rows]
    (folder / "manifest.tsv").write_text("\n".join(["file\tgroup\texpect\tspeaker", *lines]))
    return folder


def test_the_guesses_are_adults_four_digit_codes_each_once_at_one_level(tmp_path):
    adults = [("adult", code) for code in ("1325", "1325", "12345", "4444", "5555")]
    guesses = spoken_guesses(manifest(tmp_path, ("child", "7777"), *adults), turns=2)
    assert list(guesses) == ["1325", "4444"]
    assert np.abs(guesses["1325"]).max() == pytest.approx(0.4)


@pytest.mark.parametrize("benchmark", ["live", "latency"])
def test_a_folder_with_no_such_clip_is_a_wrong_call(benchmark, tmp_path, capsys):
    folder = manifest(tmp_path, ("child", "1325"))
    assert main(["bench", benchmark, "--clips", str(folder)]) == 2
    assert "no clips of an adult" in capsys.readouterr().err

"""The sounds folder, and the script that makes it."""

import importlib

import pytest

from tests.audio.signals import pitch, tone
from tests.support.recordings import missing_recordings
from tests.support.shared import ROOT
from tests.support.words import say
from voicemind.audio.samples import RATE, SOUNDS, decoded
from voicemind.audio.voices.recorded_voice import FOLDER, read_index
from voicemind.language.utterance import Digits, FreeText
from voicemind.packs import load


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return importlib.import_module("make_sounds")


def test_every_fragment_of_wording_has_a_recording(script):
    missing = script.wording.all_keys() - set(read_index(FOLDER))
    assert not missing, "run scripts/make_sounds.py"


def test_every_recording_is_there_and_the_folder_is_under_ten_megabytes():
    assert set(read_index(FOLDER).values()) == {path.name for path in FOLDER.glob("*.opus")}
    assert sum(path.stat().st_size for path in SOUNDS.rglob("*.*")) < 10_000_000


def test_each_digit_is_about_a_word_long():
    for name in load().small_numbers[:10]:
        assert 0.2 < len(decoded((FOLDER / read_index(FOLDER)[name]).read_bytes())) / RATE < 0.45


def test_missing_recordings_are_named():
    utterance = say("{} {}. Twas brillig, {}", Digits("09"), 1_234_567, FreeText("Ünï 王"))
    assert missing_recordings(utterance) == ["twas brillig"]


def test_each_variant_of_a_message_is_recorded_as_a_whole_sentence(script):
    said = {f"{verb} more for the rest." for verb in ("say", "type", "choose")}
    assert said <= script.wording.all_keys()


def test_only_new_fragments_are_recorded_and_unused_ones_are_removed(script, tmp_path):
    recorded = []

    def record(key):
        recorded.append(key)
        return tone(300, 0.2)

    script.library.update(tmp_path, {"a", "<a>", "old", "again"}, set(), lambda: record)
    recorded.clear()
    counts = script.library.update(
        tmp_path, {"a", "<a>", "new", "again"}, {"again"}, lambda: record
    )
    assert (recorded, counts) == (["again", "new"], (2, 1))
    assert len(list(tmp_path.glob("*.opus"))) == len(read_index(tmp_path)) == 4
    new = decoded((tmp_path / read_index(tmp_path)["new"]).read_bytes())
    assert pitch(new) == pytest.approx(300, abs=5)

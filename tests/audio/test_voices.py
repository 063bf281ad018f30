import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest

from tests.audio.signals import pitch, tone
from tests.support.words import say
from voicemind.audio.phrasing import Sentence
from voicemind.audio.samples import RATE
from voicemind.audio.voices import system_voice
from voicemind.audio.voices.fallback import Voices
from voicemind.audio.voices.pacing import PacedVoice, numbers_in_time
from voicemind.audio.voices.recorded_voice import RecordedVoice
from voicemind.audio.voices.stretch import stretched
from voicemind.audio.voices.voice import VoiceError
from voicemind.audio.voices.voice_worker import tags_of
from voicemind.bench.duration import spoken_seconds
from voicemind.faults import Fault
from voicemind.language.utterance import Digits, FreeText, Words, joined
from voicemind.packs import load
from voicemind.settings import Settings

CODE = Sentence((Digits("1234"),))


class Hummer:
    """An engine with one speed, which hums for a third of a second a word."""

    name = "hummer"

    def __init__(self):
        self.texts = []
        self.broken = self.closed = False

    def render(self, text, rate):
        self.texts.append(text)
        if self.broken:
            raise VoiceError("broken")
        return np.pad(tone(200, len(text.split()) / 3), RATE // 2)

    def close(self):
        self.closed = True


@pytest.mark.parametrize("speed", [0.4, 0.8, 1.5, 2.75])
def test_stretching_changes_length_and_keeps_pitch_and_level(speed):
    result = stretched(tone(130, 2), speed)
    assert len(result) == round(2 * RATE / speed)
    assert pitch(result) == pytest.approx(130, abs=2)
    assert result.std() == pytest.approx(tone(130, 2).std(), rel=0.05)


@pytest.mark.parametrize("rate", [80, 200, 550])
@pytest.mark.parametrize("voice", ["system", "recorded"])
def test_the_rate_is_reached_on_text_that_no_voice_was_timed_on(voice, rate, request):
    if voice == "system":
        request.getfixturevalue("system_voices")
    names = [name for name in load().sources if name.startswith("command-")][::8]
    text = joined(say("{}. {}", load().words(n), load().words(f"{n}.help")) for n in names)
    seconds = spoken_seconds(text, Settings(voice=voice, rate=rate))
    assert len(text.spoken.split()) * 60 / seconds == pytest.approx(rate, rel=0.12)


@pytest.mark.parametrize("voice", ["system", "recorded"])
def test_a_terse_result_is_under_two_seconds_of_sound(voice, system_voices):
    assert 1 < spoken_seconds(say("{}. {}, {}.", Digits("1234"), 1, 2), Settings(voice=voice)) < 2.5


def test_only_brisk_bare_numbers_are_hurried_and_only_so_far():
    slow, brisk = tone(200, 1.3), Sentence(CODE.parts, brisk=True)
    assert len(numbers_in_time(slow, brisk, 200)) / RATE == pytest.approx(1.08)
    assert len(numbers_in_time(slow, brisk, 400)) / RATE == pytest.approx(1)
    assert numbers_in_time(slow, brisk, 100) is slow
    assert numbers_in_time(slow, CODE, 400) is slow
    assert numbers_in_time(slow, Sentence((Words("Try "), *CODE.parts), brisk=True), 400) is slow


def test_an_engine_that_ignores_the_rate_is_trimmed_and_stretched_to_it():
    voice = PacedVoice(Hummer())
    assert len(voice.speak(CODE, 400)) / RATE == pytest.approx(4 * 60 / 400, rel=0.06)


def test_a_digit_is_rendered_once_unless_it_is_private():
    engine = Hummer()
    voice = PacedVoice(engine)
    for _ in range(2):
        voice.speak(Sentence((Digits("1"),)), 200)
        voice.speak(Sentence((Digits("2"),), private=True), 200)
    assert (engine.texts.count("one"), engine.texts.count("two")) == (1, 2)


def test_the_cloud_never_gets_a_private_sentence(closing):
    cloud = Hummer()
    voices = closing(Voices("google", lambda report: None, lambda: cloud))
    assert voices.speak(Sentence(CODE.parts, private=True), 200).any()
    assert cloud.texts == []


def test_the_cloud_is_not_used_unless_it_was_chosen(closing):
    voices = closing(Voices("system", lambda report: None, lambda: pytest.fail("cloud started")))
    assert voices.speak(CODE, 200).any()


def test_the_system_voice_stands_in_for_the_cloud_and_that_is_told_once(closing, system_voices):
    cloud, reports = Hummer(), []
    voices = closing(Voices("google", reports.append, lambda: cloud))
    assert pitch(voices.speak(CODE, 200)) == pytest.approx(200, abs=2)
    cloud.broken = True
    assert all(voices.speak(CODE, 200).any() for _ in range(2))
    assert (voices.name, reports) == (system_voices[0], [Fault.CLOUD_FAILED])
    assert cloud.closed


@pytest.mark.parametrize(
    ("choice", "place", "told"), [(None, -1, []), ("Nobody", 0, [Fault.VOICE_NOT_FOUND])]
)
def test_a_voice_is_chosen_by_name(closing, system_voices, choice, place, told):
    reports = []
    voices = closing(Voices(choice or system_voices[place].upper(), reports.append))
    assert voices.speak(CODE, 200).any()
    assert (voices.name, reports) == (system_voices[place], told)


@pytest.mark.parametrize(("took", "patience"), [(0.01, 1.5), (1, 10)])
def test_a_voice_is_hung_by_its_own_pace(closing, system_voices, monkeypatch, took, patience):
    monkeypatch.setattr(system_voice, "time", SimpleNamespace(monotonic=iter([0, took]).__next__))
    voice = closing(system_voice.SystemVoice())
    voice.render("x" * 99, 200)
    assert voice.patience("x" * 200) == pytest.approx(patience)


HANGING_ENGINE = """
import pathlib, time, types, unittest.mock

def save_to_file(text, path):
    pathlib.Path(path).write_text(text)
    time.sleep(60)

def init():
    voice = types.SimpleNamespace(name="stuck", id="stuck", languages=["en"])
    return unittest.mock.MagicMock(getProperty=lambda name: [voice], save_to_file=save_to_file)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="there the voices are listed through COM")
@pytest.mark.parametrize("ending", ["closed", "killed", "given up on"])
def test_a_voice_that_ends_while_it_renders_leaves_no_file(closing, tmp_path, monkeypatch, ending):
    (tmp_path / "pyttsx3.py").write_text(HANGING_ENGINE)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", None)
    voice = closing(system_voice.SystemVoice())
    monkeypatch.setattr(voice, "patience", lambda text: 2)
    with ThreadPoolExecutor() as pool:
        rendering = pool.submit(voice.render, "1 2 3 4", 200)
        while not list(tmp_path.glob("voicemind-*/speech.*")):
            assert not rendering.done()
            time.sleep(0.01)
        if ending == "closed":
            voice.close()
            assert list(tmp_path.glob("voicemind-*")) == []
        elif ending == "killed":
            voice._worker._process.kill()
    assert isinstance(rendering.exception(), VoiceError)
    assert list(tmp_path.glob("voicemind-*")) == []


def test_with_no_engine_the_recorded_voice_speaks(closing, tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text("raise OSError('no engine')")
    monkeypatch.syspath_prepend(tmp_path)
    reports = []
    voices = closing(Voices("system", reports.append))
    for _ in range(2):
        assert np.array_equal(voices.speak(CODE, 200), RecordedVoice().speak(CODE, 200))
    assert (voices.name, reports) == ("recorded", [Fault.VOICE_FAILED])
    with pytest.raises(VoiceError):
        spoken_seconds(say("{}", 1), Settings())


def test_wording_with_no_recording_is_still_said():
    voice = RecordedVoice()
    unrecorded = voice.speak(Sentence((Words("Seven xq."),)), 200)
    assert np.array_equal(unrecorded, voice.speak(Sentence((FreeText("seven xq"),)), 200))
    assert len(unrecorded) > len(voice.speak(Sentence((Digits("7"),)), 200)) * 2


@pytest.mark.parametrize("index", ["", "[]", '{"version": 2, "files": {}}'])
def test_an_index_that_is_damaged_or_newer_is_refused(tmp_path, index):
    (tmp_path / "index.json").write_text(index)
    with pytest.raises(VoiceError):
        RecordedVoice(tmp_path).speak(CODE, 200)


@pytest.mark.parametrize(
    ("languages", "english"), [("409", True), ("809;9", True), ("407", False), ("", False)]
)
def test_a_windows_voice_is_english_by_any_of_its_languages(languages, english):
    tags = tags_of(SimpleNamespace(GetAttribute={"Language": languages}.get))
    assert any(tag.startswith("en") for tag in tags) is english

"""The announcer's thread, with a fake speaker, voice and screen reader. Nothing here sleeps."""

import sys
import threading
from dataclasses import replace
from queue import SimpleQueue
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np
import pytest

from tests.support.words import say
from voicemind.audio.announcer import Announcer
from voicemind.audio.reports import SpeechReport
from voicemind.audio.samples import RATE
from voicemind.audio.voices import reader_worker
from voicemind.audio.workers import WorkerError
from voicemind.faults import Fault
from voicemind.language.utterance import Cue, Sound
from voicemind.packs import load
from voicemind.settings import Settings

LOUD = Settings(voice="recorded", speech_volume=100)
READER = replace(LOUD, voice="screen-reader")


@pytest.fixture
def fakes(monkeypatch):
    """What the voices are asked arrives in `calls`, but for digits, which arrive in `digits`."""
    fakes = SimpleNamespace(calls=SimpleQueue(), digits=SimpleQueue(), reports=SimpleQueue())
    fakes.may_render, fakes.reader_speaking, fakes.reader_runs = threading.Event(), True, True
    fakes.may_render.set()

    def speaker(name, fill, report):
        fakes.play = lambda seconds: fill(round(seconds * RATE), RATE)
        ignored = dict.fromkeys(("start", "wake", "close"), lambda: None)
        return SimpleNamespace(absent=False, latency=0, **ignored)

    class Voices:
        def __init__(self, choice, report, cloud=None, pack=None):
            self.name = choice

        def speak(self, sentence, rate):
            if sentence.text in load().small_numbers:
                fakes.digits.put(sentence.text)
            else:
                fakes.calls.put((self.name, sentence.text, rate))
                fakes.may_render.wait()
            return np.full(RATE, 0.5, np.float32)

        warm_up = speak

        def close(self):
            pass

    class Reader:
        name = "reader"

        def __init__(self):
            self.spoken = False
            self.speaking()

        def speak(self, text, rate):
            self.spoken = True
            fakes.calls.put(("reader", text))

        def speaking(self):
            if not fakes.reader_runs:
                raise WorkerError
            return fakes.reader_speaking

        def stop(self):
            if self.spoken:
                fakes.calls.put(("reader", "stop"))
            self.spoken = False

        def close(self):
            pass

    for name, fake in (("Speaker", speaker), ("Voices", Voices), ("ScreenReader", Reader)):
        monkeypatch.setattr(f"voicemind.audio.announcer.{name}", fake)
    return fakes


@pytest.fixture
def start(fakes, closing):
    return lambda settings, **more: closing(Announcer(settings, fakes.reports.put, **more))


def test_a_slow_voice_delays_no_stop_and_what_was_stopped_is_never_rendered(fakes, start):
    fakes.may_render.clear()
    announcer = start(LOUD)
    announcer.say(say("Slow."))
    assert fakes.calls.get() == ("recorded", "Slow.", 200)
    announcer.stop()
    assert (announcer.busy, fakes.reports.get_nowait()) == (False, SpeechReport.FINISHED)
    announcer.say(say("Stale."))
    announcer.stop()
    announcer.say(replace(say("Fresh. Last."), rate=300))
    fakes.may_render.set()
    assert [fakes.calls.get()[1:] for _ in range(2)] == [("Fresh.", 300), ("Last.", 300)]
    assert fakes.play(1).all()


def test_each_digit_is_rendered_ahead_for_key_echo(fakes, start):
    start(LOUD)
    assert {fakes.digits.get() for _ in range(10)} == set(load().small_numbers[:10])


def test_a_new_voice_says_the_sentence_that_the_old_one_had_in_hand(fakes, start):
    fakes.may_render.clear()
    announcer = start(LOUD)
    announcer.say(say("Hello."))
    fakes.calls.get()
    announcer.apply(replace(LOUD, voice="Anna", rate=250))
    fakes.may_render.set()
    assert announcer.voice_name == "Anna"
    assert fakes.calls.get() == ("Anna", "Hello.", 250)


def test_without_speech_only_cues_sound_and_a_played_one_is_not_busy(fakes, start):
    announcer = start(LOUD, speech=False)
    announcer.say(say("Hello."))
    assert (fakes.reports.get_nowait(), announcer.voice_name) == (SpeechReport.FINISHED, "")
    announcer.play(Cue.ERROR)
    assert not announcer.busy
    assert fakes.play(1).any()


def test_the_speakers_blocks_step_the_queue(fakes, start):
    announcer = start(LOUD, speech=False)
    announcer.say(say("{}", Sound(Cue.ERROR)))
    assert announcer.busy
    assert fakes.play(5).any()
    assert fakes.reports.get_nowait() is SpeechReport.FINISHED


def test_a_reader_is_stopped_in_mid_speech_and_waited_for_otherwise(fakes, start):
    announcer = start(READER)
    announcer.say(say("Hello. Goodbye."))
    assert fakes.calls.get() == ("reader", "Hello. Goodbye.")
    announcer.hold()
    assert fakes.calls.get() == ("reader", "stop")
    announcer.resume()
    assert fakes.calls.get() == ("reader", "Hello. Goodbye.")
    assert announcer.busy
    fakes.reader_speaking = False
    assert fakes.reports.get() is SpeechReport.FINISHED


@pytest.mark.parametrize(
    ("platform", "starts", "fault"),
    [
        ("win32", False, Fault.READER_FAILED),
        ("win32", True, Fault.READER_FAILED),
        ("darwin", False, Fault.VOICEOVER_UNREACHABLE),
    ],
)
def test_a_local_voice_takes_over_from_a_reader_that_fails(
    fakes, start, monkeypatch, platform, starts, fault
):
    monkeypatch.setattr(
        "voicemind.audio.voices.screen_reader.sys", SimpleNamespace(platform=platform)
    )
    fakes.reader_runs = starts
    start(READER).say(say("Hello. Goodbye."))
    if starts:
        fakes.calls.get()
        fakes.reader_runs = False
    assert [fakes.calls.get()[1] for _ in range(2)] == ["Hello.", "Goodbye."]
    assert fakes.reports.get() is fault
    assert fakes.reports.empty()


def test_a_reader_that_restarts_is_spoken_through_again(fakes, start, monkeypatch):
    monkeypatch.setattr("voicemind.audio.announcer._FIRST_SEARCH_SECONDS", 0.001)
    monkeypatch.setattr("voicemind.audio.voices.screen_reader.sys", SimpleNamespace(platform=""))
    announcer = start(READER)
    for _ in range(2):
        announcer.say(say("Hello."))
        assert fakes.calls.get() == ("reader", "Hello.")
        fakes.reader_runs = False
        assert fakes.reports.get() is Fault.READER_FAILED
        assert fakes.calls.get() == ("screen-reader", "Hello.", 200)
        announcer.stop()
        assert fakes.reports.get() is SpeechReport.FINISHED
        fakes.reader_runs = True
        assert fakes.reports.get() is Fault.READER_BACK


@pytest.mark.parametrize(("has_output", "call"), [(True, "output"), (False, "speak")])
def test_a_reader_is_given_braille_too_where_it_takes_it(monkeypatch, has_output, call):
    features = SimpleNamespace(supports_is_speaking=False, supports_output=has_output)
    reader, inbox = Mock(features=features), SimpleQueue()
    monkeypatch.setitem(sys.modules, "prism", Mock())
    monkeypatch.setattr(reader_worker, "_running_reader", lambda context: reader)
    for request in ({"text": "Hello."}, None):
        inbox.put(request)
    reader_worker._run(Mock(inbox=inbox))
    assert reader.method_calls == [(call, ("Hello.",), {})]

"""The listener on a real sound server."""

import contextlib
import os
import threading
from dataclasses import replace

import pytest

from tests.faults.rig import workers
from tests.support.hearing import recorded, saved, whisper_models
from tests.support.soundcard import sound_card, wait_until
from voicemind.audio.frames import RATE
from voicemind.core.rules import Rules
from voicemind.dialogue.situation import Situation
from voicemind.dialogue.taught_voice import Findings, TaughtVoice
from voicemind.faults import Fault
from voicemind.hearing.listener import Listener
from voicemind.hearing.models import model_path
from voicemind.hearing.reports import Heard
from voicemind.settings import Listening, RecogniserName, Settings

pytestmark = pytest.mark.live


@pytest.fixture
def card():
    with sound_card() as card, card.as_default():
        yield card


def loaded():
    names = ("sphinx", "whisper")
    return [name for name in names if workers(os.getpid(), f"recogniser_worker {name}")]


@contextlib.contextmanager
def listening(models, settings):
    reports = []
    with contextlib.closing(
        Listener(settings, Situation(Rules()), models, reports.append)
    ) as listener:
        listener.start()
        wait_until(loaded)
        yield listener, reports
    wait_until(lambda: not loaded(), "the recogniser to end")


def heard(card, reports, folder):
    card.speak(saved(folder / "code.wav", recorded("1325")))
    return wait_until(lambda: [r.text for r in reports if isinstance(r, Heard)], "a reading")


def test_a_microphone_is_taken_up_whenever_it_appears(card, tmp_path):
    card.unplug()
    with listening(tmp_path, Settings()) as (_, reports):
        for count, change in enumerate([card.plug_in, card.unplug, card.plug_in], 1):
            wait_until(lambda count=count: len(reports) == count)
            change()
        wait_until(lambda: len(reports) == 4)
        back = Fault.MICROPHONE_BACK
        assert reports == [Fault.NO_MICROPHONE, back, Fault.MICROPHONE_LOST, back]
        assert heard(card, reports, tmp_path) == ["one three two five"]


def test_the_default_stands_in_for_a_missing_microphone(card, tmp_path):
    with listening(tmp_path, Settings(microphone="no such thing")) as (_, reports):
        assert wait_until(lambda: reports) == [Fault.MICROPHONE_NOT_FOUND]
        assert heard(card, reports, tmp_path) == ["one three two five"]


def test_a_fetched_model_is_picked_up_and_can_be_put_down(card, tmp_path):
    with listening(tmp_path, Settings()) as (listener, reports):
        assert loaded() == ["sphinx"]
        model_path(tmp_path).symlink_to(model_path(whisper_models()))
        listener.apply(Settings())
        wait_until(lambda: loaded() == ["whisper"])
        assert heard(card, reports, tmp_path) == ["one three two five"]
        listener.apply(replace(Settings(), recogniser=RecogniserName.SPHINX))
        wait_until(lambda: loaded() == ["sphinx"])


def test_push_to_talk_opens_the_microphone_for_one_utterance_and_loses_none_of_it(card, tmp_path):
    with listening(tmp_path, Settings(listening=Listening.PUSH_TO_TALK)) as (listener, reports):
        wait_until(lambda: workers(os.getpid(), "input"))
        for _ in range(2):
            reports.clear()
            opened = threading.Event()
            listener.listen_once(opened.set)
            wait_until(opened.is_set)
            assert card.is_recorded()
            card.say(recorded("1325")[RATE // 2 :])
            texts = wait_until(lambda: [r.text for r in reports if isinstance(r, Heard)])
            assert texts == ["one three two five"]
            wait_until(lambda: not card.is_recorded(), "the microphone to close")


def test_a_check_that_fails_is_still_answered(card, tmp_path, monkeypatch):
    monkeypatch.setattr("voicemind.hearing.fallback.FallbackRecogniser.check", lambda *_: 1 / 0)
    with listening(tmp_path, Settings()) as (listener, reports):
        answers = []
        listener.check(TaughtVoice(), answers.append)
        assert wait_until(lambda: answers) == [Findings()]
        assert wait_until(lambda: reports) == [Fault.RECOGNISER_FAILED]


def test_a_press_with_no_microphone_is_answered(card, tmp_path):
    card.unplug()
    with listening(tmp_path, Settings(listening=Listening.PUSH_TO_TALK)) as (listener, reports):
        wait_until(lambda: reports)
        listener.listen_once(lambda: reports.append("cue"))
        wait_until(lambda: len(reports) > 1)
        assert reports == [Fault.NO_MICROPHONE] * 2

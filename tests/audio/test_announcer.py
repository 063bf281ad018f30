"""The announcer with its real parts. Its rules are tested stepped, in `test_speech_queue`."""

import os
import shutil
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from tests.audio.signals import sounding_seconds
from tests.support.soundcard import wait_until
from tests.support.words import say
from voicemind.audio.announcer import Announcer
from voicemind.audio.reports import SpeechReport
from voicemind.audio.voices.system_voice import system_voice_names
from voicemind.bench.duration import spoken_seconds
from voicemind.faults import Fault
from voicemind.language.utterance import Cue, Digits, Sound
from voicemind.settings import Settings

pytestmark = pytest.mark.live

QUICK = Settings(voice="recorded", rate=400)
RESULT = say("{}. {}.", Digits("1234"), 7)
ENDLESS = say("{}.", Digits("0123456789" * 30))


@pytest.fixture
def reports():
    return []


@pytest.fixture
def start(card, closing, reports):
    return lambda settings=QUICK, **more: closing(Announcer(settings, reports.append, **more))


def faults(reports):
    return [report for report in reports if report is not SpeechReport.FINISHED]


def say_through(announcer, utterance):
    announcer.say(utterance)
    wait_until(lambda: not announcer.busy, "the end of speech")


def workers(parent):
    """The command line of each worker that a process has started, by process id."""
    listing = ["ps", "-ww", "-o", "pid=,args=", "--ppid", str(parent)]
    lines = subprocess.run(listing, capture_output=True, text=True).stdout.splitlines()
    return {int(line.split()[0]): line for line in lines if "_worker" in line}


def test_an_utterance_reaches_the_speaker_and_the_tap_whole(card, start, reports):
    utterance = say("{}{}", Sound(Cue.HEARD), RESULT)
    tapped = []
    with card.recording() as speaker:
        announcer = start()
        announcer.tap(lambda samples, rate: tapped.append((samples, rate)))
        announcer.say(utterance)
        assert announcer.busy
        wait_until(lambda: reports)
        assert not announcer.busy
        blocks, rate = np.concatenate([block for block, _ in tapped]), tapped[0][1]
        speaker.wait_for_quiet(0.2)
    seconds = spoken_seconds(utterance, QUICK)
    assert reports == [SpeechReport.FINISHED]
    assert sounding_seconds(blocks, rate) > seconds - 0.1
    assert (blocks**2).sum() / rate == pytest.approx(
        (speaker.samples() ** 2).sum() / speaker.rate, rel=0.2
    )


def test_a_speaker_that_was_closed_when_idle_says_the_next_answer_whole(
    card, start, reports, monkeypatch
):
    announcer = start()
    assert announcer.speaker_open
    with monkeypatch.context() as briefly:
        briefly.setattr("voicemind.audio.devices.speaker._IDLE_SECONDS", 0.2)
        wait_until(lambda: announcer.device is None, "the speaker to close")
    with card.recording() as speaker:
        say_through(announcer, RESULT)
        speaker.wait_for_quiet(0.2)
    assert sounding_seconds(speaker.samples(), speaker.rate) > spoken_seconds(RESULT, QUICK) - 0.2
    assert faults(reports) == []


def test_speech_is_held_resumed_and_stopped(card, start, reports):
    with card.recording() as speaker:
        announcer = start()
        announcer.say(ENDLESS)
        speaker.wait_for_sound()
        announcer.hold()
        speaker.wait_for_quiet(0.3)
        assert announcer.busy
        now = speaker.seconds
        announcer.resume()
        speaker.wait_for_sound(now)
        announcer.stop()
        assert (announcer.busy, reports) == (False, [SpeechReport.FINISHED])
        speaker.wait_for_quiet(0.3)
    assert sounding_seconds(speaker.samples(), speaker.rate) < 15


def test_speech_ends_when_the_speaker_goes(card, start, reports):
    with card.recording() as speaker:
        announcer = start()
        announcer.say(ENDLESS)
        speaker.wait_for_sound()
    card.unplug()
    wait_until(lambda: faults(reports))
    assert (reports, announcer.speaker_open) == ([SpeechReport.FINISHED, Fault.SPEAKER_LOST], False)


@pytest.mark.parametrize("fault", ["SIGKILL", "SIGSTOP"])
def test_the_recorded_voice_says_what_a_dead_or_hung_worker_could_not(
    card, start, reports, system_voices, fault
):
    others = workers(os.getpid())
    announcer = start()
    announcer.apply(replace(QUICK, voice="system"))
    assert announcer.voice_name == system_voice_names()[0]
    mine = workers(os.getpid()).items() - others.items()
    (worker,) = (pid for pid, command in mine if "voice_worker" in command)
    os.kill(worker, signal.Signals[fault])
    with card.recording() as speaker:
        say_through(announcer, RESULT)
        speaker.wait_for_quiet(0.2)
    assert sounding_seconds(speaker.samples(), speaker.rate) > 0.7
    assert (announcer.voice_name, faults(reports)) == ("recorded", [Fault.VOICE_FAILED])
    assert worker not in workers(os.getpid())


def test_no_worker_outlives_a_game_that_is_killed(card, system_voices):
    program = """
from voicemind.audio.announcer import Announcer
from voicemind.audio.devices.streams import InputStream
from voicemind.settings import Settings
announcer = Announcer(Settings(), print)
InputStream("", len)
print(announcer.voice_name, announcer.speaker_open, flush=True)
input()
"""
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as game:
        game.stdout.readline()
        started = workers(game.pid)
        game.kill()

    def running(pid):
        try:
            return Path(f"/proc/{pid}/cmdline").read_bytes()
        except OSError:
            return False

    assert len(started) == 3
    wait_until(lambda: not any(map(running, started)), "the workers to end")


@pytest.fixture
def dispatcher(card, tmp_path_factory, monkeypatch):
    """A private Speech Dispatcher, and no way to reach or start any other."""
    pytest.importorskip("prism")
    if not shutil.which("speech-dispatcher"):
        pytest.skip("needs Speech Dispatcher")
    folder = tmp_path_factory.mktemp("sd")
    for name in ("XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(folder))
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{folder}/socket")
    monkeypatch.setenv("SPEECHD_CMD", shutil.which("false"))
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={folder}/none")
    command = ["speech-dispatcher", "--run-single", "--timeout", "0", "-S", folder / "socket"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            wait_until((folder / "socket").exists)
            yield server
        finally:
            server.terminate()


def test_it_speaks_through_speech_dispatcher_until_that_goes(card, dispatcher, start, reports):
    with card.recording() as speaker:
        announcer = start(replace(QUICK, voice="screen-reader"))
        assert announcer.voice_name == "Speech Dispatcher"
        announcer.say(ENDLESS)
        speaker.wait_for_sound()
        announcer.stop()
        speaker.wait_for_quiet(0.4)
        assert sounding_seconds(speaker.samples(), speaker.rate) < 15
        dispatcher.terminate()
        dispatcher.wait()
        now = speaker.seconds
        announcer.say(RESULT)
        speaker.wait_for_sound(now)
    assert faults(reports)[0] is Fault.READER_FAILED

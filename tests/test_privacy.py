"""Nothing leaves the computer. strace watches every thread and child, so native code is seen."""

import os
import re
import socket
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.support.hearing import recorded, saved, whisper_models
from tests.support.installed import program
from tests.support.live import COMMAND, live_game
from tests.support.shared import ROOT
from tests.support.soundcard import sound_card
from voicemind.hearing.models import model_path

pytestmark = pytest.mark.live


class Watch:
    """An empty home folder, and a record of what the programs that run in it ask of the system."""

    def __init__(self, folder):
        self.home, self._trace = folder / "empty home", folder / "trace"
        self.home.mkdir()
        calls = "trace=socket,connect,?open,openat,?creat,?mkdir,mkdirat"
        self.command = (program("strace"), "-fqq", "--seccomp-bpf", "-e", calls, "-o", self._trace)
        # Built from nothing, so that no variable of this process turns a library's reports off.
        self.env = {
            "HOME": str(self.home),
            "LANG": "C.UTF-8",
            "PATH": os.environ["PATH"],
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTHONPATH": str(ROOT),
        }

    def calls(self, pattern):
        return [call for call in self._trace.read_text().splitlines() if re.search(pattern, call)]

    def network_calls(self):
        """Each socket that could leave the computer, and each name put to systemd's resolver."""
        return self.calls(r"AF_INET|AF_PACKET|systemd/resolve")

    def files_left(self):
        """All in the home folder, and whatever was made elsewhere and is still there."""
        named = {
            Path(call.split('"')[1]) for call in self.calls(r"O_CREAT|(creat|mkdir|mkdirat)\(")
        }
        paths = {*self.home.rglob("*"), *filter(Path.is_absolute, named)}
        return {path for path in paths if path.is_file()}


@pytest.fixture
def watch(tmp_path):
    return Watch(tmp_path)


def test_a_voice_game_with_whisper_sends_nothing_and_keeps_to_its_folders(watch, tmp_path):
    settings, data = watch.home / ".config/voicemind", watch.home / ".local/share/voicemind"
    (data / "models").mkdir(parents=True)
    model_path(data / "models").symlink_to(model_path(whisper_models()))
    flags, command = ("--mode", "voice", "-c", "1325"), (*watch.command, *COMMAND)
    with (
        sound_card() as card,
        live_game(*flags, env=watch.env | card.variables, command=command) as game,
    ):
        game.log.next("listening", timeout=90)
        card.speak(saved(tmp_path / "guess.wav", recorded("1325")))
        if game.log.next("feedback", "confirm")["event"] == "confirm":
            game.type("yes")
        game.log.next("won")
        assert game.leave()[::2] == (0, "")
    assert watch.calls(r"decoder\.weights") and watch.calls("livekit_ffi")
    assert not watch.calls("pocketsphinx/model"), "Sphinx stood in for Whisper"
    files = watch.files_left()
    assert data / "voicemind.db" in files
    # Any program that opens a sound device gets PulseAudio's cookie and JACK's shared memory.
    files -= {watch.home / ".config/pulse/cookie", *Path("/dev/shm").glob("jack_db-*/*")}
    strays = {path for path in files if not {settings, data} & set(path.parents)}
    assert (strays, watch.network_calls()) == (set(), [])


def test_the_watch_sees_what_native_code_does_in_a_child(watch, tmp_path):
    outside = tmp_path / "identifier"
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
        script = f"echo > /dev/tcp/127.0.0.1/{port}; touch ~/queue '{outside}'"
        parent = f"import subprocess; subprocess.run(['bash', '-c', {script!r}], check=True)"
        subprocess.run([*watch.command, sys.executable, "-c", parent], env=watch.env, check=True)
    assert any(f"htons({port})" in call for call in watch.network_calls())
    assert watch.files_left() == {watch.home / "queue", outside}


@pytest.mark.parametrize(
    ("module", "needs"),
    [
        ("voicemind.hearing.engines.whisper.network", "onnxruntime"),
        ("sound_making.narrator", "piper"),
    ],
)
def test_no_module_that_loads_onnx_runtime_lets_it_start_reporting(watch, module, needs):
    if not find_spec(needs):
        pytest.skip(f"needs {needs}")
    script = f"import {module}, onnxruntime; onnxruntime.get_available_providers()"
    command = [*watch.command, sys.executable, "-c", script]
    subprocess.run(command, env=watch.env, cwd=ROOT / "scripts", check=True)
    assert (watch.files_left(), watch.network_calls()) == (set(), [])

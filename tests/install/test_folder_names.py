"""Native libraries, with accents and Chinese in the program's, the data and the temporary folder.

test_windows.py does the same under Wine.
"""

import os
import shutil
import sys
import sysconfig
from importlib.util import find_spec

import pytest

from tests.support.checkpoint import tiny_checkpoint
from tests.support.hearing import recorded, saved
from tests.support.installed import run
from tests.support.shared import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")

CONVERT_AND_LOAD = """
from pathlib import Path
from voicemind.hearing.engines.whisper.conversion import install
from voicemind.hearing.engines.whisper.network import Network, described
from voicemind.hearing.models import model_path
from voicemind.home import data_folder
from voicemind.storage.folders import models_folder
install(data_folder() / "模型 é", model_path(models_folder()))
Network(model_path(models_folder()))
assert len(described(model_path(models_folder()))["tokens"]) == 100
"""
USES = {
    "livekit": "from voicemind.audio.echo.canceller import Canceller; Canceller()",
    "onnxruntime": CONVERT_AND_LOAD,
    "prism": "import prism; assert prism.Context().backends_count",
    "pyaudio": "import pyaudio; assert pyaudio.get_portaudio_version()",
    "pyttsx3": "from voicemind.audio.voices.system_voice import SystemVoice\n"
    "assert SystemVoice().render('one', 200).any()",
    "sounddevice": "import sounddevice; assert sounddevice.get_portaudio_version()",
}


@pytest.fixture
def data(tmp_path):
    return tmp_path / "José 玩家" / "dâta 数据"


@pytest.fixture
def python(data):
    """Runs Python with the game and its libraries found by way of José's folder."""
    data.mkdir(parents=True)
    links = {data.parent / "game": ROOT, data.parent / "libraries": sysconfig.get_path("platlib")}
    for link, target in links.items():
        link.symlink_to(target)
    variables = {"VOICEMIND_HOME": str(data), "TMPDIR": str(data.parent)}
    env = os.environ | variables | {"PYTHONPATH": os.pathsep.join(map(str, links))}
    return lambda *words, typed="": run(sys.executable, *words, env=env, cwd=data, input=typed)


@pytest.mark.parametrize("library", USES)
def test_a_library_does_its_work(python, data, library):
    if not find_spec(library) or (library == "pyttsx3" and not shutil.which("espeak-ng")):
        pytest.skip(f"needs {library}")
    tiny_checkpoint(data / "模型 é")
    assert "玩家" in python("-c", f"{USES[library]}\nimport {library}\nprint({library}.__spec__)")


def test_a_recording_is_heard_and_a_game_is_stored(python, data):
    clip = saved(data / "código 密码.flac", recorded("1325"))
    assert "accept the guess 1 3 2 5" in python("-m", "voicemind", "hear", clip.name)
    python("-m", "voicemind", "--length", "1", "--symbols", "1", typed="0\n")
    assert "1 win in 1 game" in python("-m", "voicemind", "scores")
    assert (data / "voicemind.db").is_file()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a name is always Unicode")
def test_the_model_loads_from_a_cyrillic_folder_in_the_c_locale(tmp_path):
    tiny_checkpoint(tmp_path / "данные" / "source")
    plain_c = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    env = os.environ | plain_c | {"VOICEMIND_HOME": str(tmp_path / "данные")}
    script = CONVERT_AND_LOAD.replace("模型 é", "source") + "print(sys.getfilesystemencoding())"
    assert run(sys.executable, "-c", f"import sys{script}", env=env, cwd=ROOT) == "ascii\n"

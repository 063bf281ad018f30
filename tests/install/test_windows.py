"""The wheel on a Windows build of Python, under Wine, with accents and Chinese in every path."""

import json
import os
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.hearing import recorded, saved, whisper_models
from tests.support.installed import run
from tests.support.live import live_game
from tests.support.rigs import windows_python_rig
from tests.support.soundcard import sound_card, wait_until
from voicemind.hearing.models import model_path

pytestmark = [pytest.mark.live, pytest.mark.xdist_group("wine")]

TRIES = 3  # On a busy machine Wine's sound comes late, and part of a guess can be lost.


@pytest.fixture(scope="module")
def windows_python(request, tmp_path_factory):
    """The command for a Python that sees itself, and so the game, installed in José's folder."""
    rig = windows_python_rig()
    wheel = request.getfixturevalue("wheel")
    run(rig, "--install", "--reinstall-package", "voicemind", f"{wheel}[reader]")
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    link = tmp_path_factory.mktemp("programs") / "José 玩家"
    link.symlink_to(os.environ.get("WINDOWS_PYTHON_DIR") or cache / "windows-python")
    return ("env", f"WINDOWS_PYTHON_DIR={link}", rig)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "Zoë's 游戏"
    folder.mkdir()
    monkeypatch.setenv("VOICEMIND_HOME", str(folder))
    return folder


def test_a_typed_game_is_saved_resumed_and_ranked(windows_python, tmp_path):
    command = (*windows_python, "-m", "voicemind")
    with live_game("--length", "1", "--symbols", "1", command=command) as game:
        assert game.leave()[0] == 0
    with live_game(command=command) as game:
        game.type("0\r")
        assert game.log.next("won")["secret"] == "0"
        assert game.leave()[0] == 0
    scores = run(*command, "scores", cwd=tmp_path, stdin=subprocess.PIPE)
    assert "1 win in 1 game" in scores


def test_a_game_is_spoken_and_heard_through_pyaudio(windows_python, home, tmp_path):
    (home / "settings.toml").write_text("rate = 450\ncue_volume = 0\n")
    flags, command = ("--mode", "voice", "-c", "1325"), (*windows_python, "-m", "voicemind")
    with (
        sound_card() as card,
        card.recording() as speaker,
        live_game(*flags, env=card.env, command=command) as game,
    ):
        game.log.next("listening", timeout=90)
        card.wait_for_microphone()
        speaker.wait_for_quiet()
        before = speaker.seconds
        game.type("1352")
        feedback = game.log.next("feedback")
        assert (feedback["well_placed"], feedback["misplaced"]) == (2, 2)
        speaker.wait_for_sound(since=before)
        with suppress(AssertionError):  # With no echo canceller it says so, sometimes late.
            wait_until(lambda: any("my own echo" in line for line in game.log.said()), timeout=10)
        for _ in range(TRIES):
            game.wait_for_turn()
            card.speak(saved(tmp_path / "guess.wav", recorded("1325")))
            with suppress(AssertionError):
                if game.log.next("won", "confirm", timeout=20).get("guess") == "1325":
                    game.type("yes")
                    game.log.next("won")
            if game.log.events("won"):
                break
            game.type("clear")
            game.log.next("listening")
        assert [event["guess"] for event in game.log.events("feedback")] == ["1352", "1325"]
        assert game.leave()[0] == 0


@pytest.mark.parametrize("recogniser", ["sphinx", "whisper"])
def test_a_recording_is_heard_by_each_recogniser(windows_python, home, recogniser):
    if recogniser == "whisper":
        (home / "models").mkdir()
        model_path(home / "models").symlink_to(model_path(whisper_models()))
    clip = saved(home / "código 密码.flac", recorded("1325"))
    words = ("-m", "voicemind", "hear", clip.name, "--recogniser", recogniser, "--json")
    heard = run(*windows_python, *words, cwd=home, stdin=subprocess.PIPE)
    assert json.loads(heard)["guess"] == "1325"


def test_prism_and_onnx_load(windows_python, home):
    """Wine 8 cannot load safetensors or livekit from any folder: it has no bcryptprimitives.dll."""
    script = (
        "import voicemind.wmi; voicemind.wmi.avoid_wmi(); import onnx, prism;"
        "print(prism.Context().backends_count > 0, ascii(prism.__file__))"
    )
    printed = run(*windows_python, "-c", script, cwd=home, stdin=subprocess.PIPE)
    assert printed.startswith("True") and ascii("José 玩家").strip("'") in printed

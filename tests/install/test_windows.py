"""The wheel on a Windows build of Python, under Wine."""

import subprocess

import pytest

from tests.support.hearing import recorded, saved
from tests.support.installed import run
from tests.support.live import live_game
from tests.support.rigs import windows_python_rig
from tests.support.soundcard import sound_card

pytestmark = [pytest.mark.live, pytest.mark.xdist_group("wine")]


@pytest.fixture(scope="module")
def windows_python(request):
    rig = windows_python_rig()
    run(rig, "--install", "--reinstall-package", "voicemind", request.getfixturevalue("wheel"))
    return rig


def test_a_typed_game_is_saved_resumed_and_ranked(windows_python, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEMIND_HOME", str(tmp_path / "Zoë's games"))
    command = (windows_python, "-m", "voicemind")
    with live_game("--length", "1", "--symbols", "1", command=command) as game:
        assert game.leave()[0] == 0
    with live_game(command=command) as game:
        game.type("0\r")
        assert game.log.next("won")["secret"] == "0"
        assert game.leave()[0] == 0
    scores = run(*command, "scores", cwd=tmp_path, stdin=subprocess.PIPE)
    assert "1 win in 1 game" in scores


def test_a_game_is_spoken_and_heard_through_pyaudio(windows_python, home, tmp_path):
    home.mkdir()
    (home / "settings.toml").write_text("rate = 450\ncue_volume = 0\n")
    flags, command = ("--mode", "voice", "-c", "1325"), (windows_python, "-m", "voicemind")
    with (
        sound_card() as card,
        card.recording() as speaker,
        live_game(*flags, env=card.env, command=command) as game,
    ):
        game.log.next("listening", timeout=90)
        speaker.wait_for_quiet()
        before = speaker.seconds
        game.type("1352")
        feedback = game.log.next("feedback")
        assert (feedback["well_placed"], feedback["misplaced"]) == (2, 2)
        speaker.wait_for_sound(since=before)
        game.log.next("listening")
        card.speak(saved(tmp_path / "guess.wav", recorded("1325")))
        if game.log.next("feedback", "confirm")["event"] == "confirm":
            game.type("yes")
        game.log.next("won")
        assert game.leave()[0] == 0

import os
import zipfile
from importlib import import_module
from importlib.metadata import distributions

import pytest

from tests.support.installed import copy_of_sources, install, program, run
from tests.support.live import live_game
from tests.support.shared import ROOT
from tests.support.soundcard import sound_card


@pytest.fixture(scope="module")
def command_from_git(tmp_path_factory):
    folder = tmp_path_factory.mktemp("git")
    source = copy_of_sources(folder / "source")
    git = (program("git"), "-C", source, "-c", "user.name=Test", "-c", "user.email=t@example.org")
    # Neither the tester's own configuration nor a surrounding hook's repository is used.
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    for step in (["init"], ["add", "."], ["commit", "-m", "Sources"]):
        run(*git, *step, env=env | {"GIT_CONFIG_GLOBAL": os.devnull})
    return (install(f"git+{source.as_uri()}", folder / "environment"),)


def test_the_wheel_holds_every_file_of_the_package_and_its_sounds(wheel):
    expected = {
        prefix + path.relative_to(ROOT).as_posix()
        for prefix, folder in (("", "voicemind"), ("voicemind/", "sounds"))
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }
    with zipfile.ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert names == expected and "voicemind/py.typed" in names


def test_the_credits_of_the_weights_reach_the_licences_of_the_download(
    wheel, tmp_path, monkeypatch
):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path, [name for name in archive.namelist() if ".opus" not in name])
    (installed,) = distributions(path=[str(tmp_path)])
    texts = import_module("windows_download.licences")._from_wheel(installed).texts
    (credits,) = (text.decode() for name, text in texts.items() if name.endswith("CREDITS.txt"))
    for source in ("AN4", "speechocean762", "Free Spoken Digit", "LibriSpeech", "ESC-10", "Aachen"):
        assert source in credits


def test_a_plain_install_can_import_every_module_that_needs_no_extra(installed_command, tmp_path):
    script = """
import importlib, pkgutil, voicemind
for module in pkgutil.walk_packages(voicemind.__path__, "voicemind."):
    if module.name != "voicemind.__main__":
        importlib.import_module(module.name)
print("site-packages" in voicemind.__file__)
"""
    assert run(installed_command[0].with_name("python"), "-c", script, cwd=tmp_path) == "True\n"


@pytest.mark.live
@pytest.mark.parametrize("origin", ["installed_command", "command_from_git"])
def test_it_plays_with_its_own_recorded_voice(request, origin):
    with sound_card() as card:
        command = request.getfixturevalue(origin)
        for setting in ("voice recorded", "rate 450", "cue_volume 0"):
            run(*command, "settings", *setting.split())
        flags = ("--mode", "keyboard", "-c", "1234")
        with card.recording() as speaker, live_game(*flags, env=card.env, command=command) as game:
            game.log.next("listening")
            speaker.wait_for_quiet()
            before = speaker.seconds
            game.type("1234")
            assert game.log.next("won")["secret"] == "1234"
            speaker.wait_for_sound(since=before)
            status, _, errors = game.leave()
    assert (status, errors) == (0, "")

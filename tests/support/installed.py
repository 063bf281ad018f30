"""The game installed outside the checkout, as a player gets it."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.shared import ROOT

_SOURCES = ("pyproject.toml", "README.md", "LICENSE", ".gitignore", "voicemind", "sounds")


def program(name):
    if not (path := shutil.which(name)):
        pytest.skip(f"needs {name}")
    return path


def run(*command, **options):
    """Run a step that must succeed, and return what it printed."""
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_of_sources(folder):
    for name in _SOURCES:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("*.pyc"))
        else:
            folder.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder)
    return folder


def install(requirement, folder):
    """Install into a new environment, with no extras, and return the command."""
    run(program("uv"), "venv", "--python", sys.executable, folder)
    run(program("uv"), "pip", "install", "--python", folder, requirement)
    return folder / ("Scripts/voicemind.exe" if os.name == "nt" else "bin/voicemind")


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """Built by way of the source distribution, so that both must be complete."""
    folder = tmp_path_factory.mktemp("dist")
    run(program("uv"), "build", "--python", sys.executable, "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="session")
def installed_command(wheel, tmp_path_factory):
    """For `live_game(command=...)`. It has no PyAudio, so it plays through sounddevice."""
    return (install(wheel, tmp_path_factory.mktemp("installed") / "Zoë's games"),)

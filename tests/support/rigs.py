"""The scripts in tests/rigs. A test is skipped where a program that its rig needs is absent."""

import subprocess

from tests.support.installed import program
from tests.support.shared import ROOT
from tests.support.soundcard import sound_card

_RIGS = ROOT / "tests" / "rigs"


def windows_python_rig():
    """The command that runs a Windows build of Python under Wine."""
    for needed in ("wine", "micromamba", "uv"):
        program(needed)
    return _RIGS / "windows-python"


def run_under_orca(script, *arguments):
    """Run a Bash script on a private desktop where Orca is listening."""
    for needed in ("orca", "xvfb-run", "xdotool"):
        program(needed)
    command = [_RIGS / "with-orca", "--", "bash", "-c", script, "-", *arguments]
    with sound_card() as card:
        return subprocess.run(command, env=card.env, capture_output=True, text=True)

"""Runs the programs that the build needs."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class BuildError(Exception):
    """The message names the cause."""


def run(*command: str | Path, **environment: str) -> str:
    """Gives its output, and shows it only on failure: progress bars tire a screen reader."""
    variables = [f"{name}={value}" for name, value in environment.items()]
    done = subprocess.run(
        ["env", *variables, *command],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise BuildError(f"{command[0]} reported:\n{(done.stdout + done.stderr).strip()[-2000:]}")
    return done.stdout

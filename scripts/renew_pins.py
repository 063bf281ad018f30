"""Choose afresh the versions that go into the download for Windows. Needs uv and micromamba."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PINS = ROOT / "scripts/windows_download"
PYTHON = "3.13"  # As in scripts/make_installer.
HEADING = "# Written by scripts/renew_pins.py.\n"


def output_of(*command: str | Path) -> str:
    env = os.environ | {"CONDA_OVERRIDE_WIN": "10"}
    return subprocess.run(command, env=env, stdout=subprocess.PIPE, text=True, check=True).stdout


def libraries() -> str:
    return output_of(
        *("uv", "pip", "compile", ROOT / "pyproject.toml", "--quiet", "--no-header"),
        *("--no-annotate", "--extra", "reader", "--extra", "installer", "--only-binary", ":all:"),
        *("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON),
    )


def python_and_its_runtime() -> str:
    with tempfile.TemporaryDirectory() as scratch:
        plan = output_of(
            *("micromamba", "create", "--dry-run", "--json", "-y", "-p", Path(scratch, "python")),
            *("--platform", "win-64", "--override-channels", "-c", "conda-forge"),
            f"python={PYTHON}",
        )
    packages = json.loads(plan)["actions"]["LINK"]
    return "".join(sorted(f"{p['name']}={p['version']}={p['build']}\n" for p in packages))


if __name__ == "__main__":
    chosen = {"pins.txt": libraries(), "conda-pins.txt": python_and_its_runtime()}
    for name, pins in chosen.items():
        (PINS / name).write_text(HEADING + pins, "utf-8", newline="\n")

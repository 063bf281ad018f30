"""The parts of the download that need no build. scripts/check_installer.py tries the whole."""

import os
import re
import subprocess
import sys
import textwrap
import tomllib
from importlib import import_module
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.installed import program, run
from tests.support.shared import ROOT

GAME = r"C:\Users\José\VoiceMind"


@pytest.fixture
def part(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return lambda name: import_module(f"windows_download.{name}")


@pytest.mark.parametrize(
    ("path", "added", "expected"),
    [
        ("", GAME, GAME),
        (r"%TOOLS%\bin;;C:\x y;", GAME, rf"{GAME};%TOOLS%\bin;;C:\x y;"),
        (rf'C:\a;"{GAME.upper()}\";C:\old\bin', GAME, rf"{GAME};C:\a"),
        (rf"%PLAYER%\VoiceMind;{GAME}2", GAME, f"{GAME};{GAME}2"),
        (r"C:\a;c:/old/bin/;C:\b", "", r"C:\a;C:\b"),
    ],
)
def test_only_the_games_own_entries_of_the_path_change(part, monkeypatch, path, added, expected):
    monkeypatch.setenv("PLAYER", r"C:\Users\José")
    assert part("setup_steps").edited_path(path, added, [r"C:\old\bin"]) == expected


def test_the_setup_program_says_each_of_its_lines(part):
    script = (ROOT / "scripts/windows_download/setup.nsi").read_text("utf-8")
    said = re.findall(r"!insertmacro (?:Say|Progress|Fail) (\w+)", script)
    assert set(said) == set(part("packing").SETUP_WORDS)


def test_a_failed_checks_report_keeps_the_games_own_log(part, monkeypatch, tmp_path):
    def fail():
        Path(os.environ["VOICEMIND_HOME"], "problems.log").write_text("José's cause", "utf-8")
        raise RuntimeError("something went wrong")

    monkeypatch.setenv("VOICEMIND_HOME", "")  # So that it is put back.
    monkeypatch.setattr(part("setup_steps"), "check_hearing", fail)
    assert part("setup_steps").main("hearing", str(tmp_path / "report")) == 1
    report = (tmp_path / "report").read_text("utf-8")
    assert "something went wrong" in report and "José's cause" in report


def test_the_portable_launcher_keeps_its_data_beside_the_runtime(part, tmp_path):
    """Python runs the zip at the end of the program, here as on Windows."""
    launcher = tmp_path / "voicemind.exe"
    launcher.write_bytes(part("launchers").launcher(window=False, portable=True))
    start = "import runpy, sys; import voicemind.cli; sys.prefix = sys.argv.pop(1);"
    start += "runpy.run_path(sys.argv.pop(1), run_name='__main__')"
    command = [
        sys.executable,
        "-c",
        start,
        tmp_path / "runtime",
        launcher,
        "settings",
        "rate",
        "300",
    ]
    subprocess.run(command, env=os.environ | {"VOICEMIND_HOME": ""}, cwd=ROOT, check=True)
    assert "rate = 300" in (tmp_path / "data/settings.toml").read_text("utf-8")


def library(site_packages, *files):
    notes = "tune-1.0.dist-info"
    for name in (f"{notes}/METADATA", *files):
        (site_packages / name).parent.mkdir(parents=True, exist_ok=True)
        (site_packages / name).write_text("Name: tune\nVersion: 1.0\n")
    (site_packages / notes / "RECORD").write_text("".join(f"{name},,\n" for name in files))
    return site_packages


@pytest.fixture
def licences(part, monkeypatch):
    module = part("licences")
    monkeypatch.setattr(module, "_others", list)  # They, and this, come from Debian's packages.
    monkeypatch.setattr(module, "_APACHE", ROOT / "LICENSE")
    return module


def test_licences_are_gathered_and_code_and_sounds_are_not(licences, tmp_path):
    texts = ("tune-1.0.dist-info/licenses/BSD", "tune/COPYING")
    others = ("tune/license.py", "tune/take-no-notice.opus")
    licences.gather(tmp_path / "out", [], library(tmp_path / "site", *texts, *others))
    gathered = sorted(path.name for path in (tmp_path / "out/tune").iterdir())
    assert gathered == ["BSD.txt", "tune-COPYING.txt"]
    assert "tune 1.0" in (tmp_path / "out/Parts.txt").read_text("utf-8")


def test_a_library_with_no_licence_stops_the_build(licences, tmp_path):
    with pytest.raises(licences.BuildError, match="tune comes with no licence"):
        licences.gather(tmp_path / "out", [], library(tmp_path / "site", "tune/__init__.py"))


def pins(path, separator):
    """Each line is a name and an exact version, so none can name a server."""
    lines = path.read_text("utf-8").splitlines()[1:]
    assert all(re.fullmatch(rf"[\w.-]+({separator}[\w.]+)+", line) for line in lines)
    return dict(line.split(separator)[:2] for line in lines)


def requirements():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    return map(Requirement, [*project["dependencies"], *extras["reader"], *extras["installer"]])


def test_the_pins_satisfy_the_project(part):
    """If this fails, run scripts/renew_pins.py."""
    pinned, conda = pins(part("contents").PINS, "=="), pins(part("contents").CONDA_PINS, "=")
    python = conda["python"].rpartition(".")[0]
    assert f"python={python} " in (ROOT / "scripts/make_installer").read_text("utf-8")
    assert tuple(map(int, conda["vc14_runtime"].split(".")[:2])) >= (14, 40)  # For ONNX Runtime.
    windows = {"sys_platform": "win32", "os_name": "nt", "platform_system": "Windows"}
    windows |= {"python_version": python, "python_full_version": conda["python"]}
    for needed in requirements():
        if not needed.marker or needed.marker.evaluate(windows):
            version = pinned.get(canonicalize_name(needed.name))
            assert version and version in needed.specifier, needed


def test_a_library_with_no_pin_stops_the_build(part, tmp_path):
    with pytest.raises(part("tools").BuildError, match="tune is not pinned"):
        part("contents").require_pinned(library(tmp_path))


def test_no_livekit_is_allowed_that_cannot_be_told_the_echo_s_delay():
    (livekit,) = (needed for needed in requirements() if needed.name == "livekit")
    assert list(livekit.specifier.filter(["1.0.0", "1.0.1"])) == ["1.0.1"]


@pytest.mark.skipif(sys.platform != "linux", reason="tries it with eSpeak in place of SAPI")
def test_the_release_s_check_of_the_system_voice_runs():
    program("espeak-ng")
    workflow = (ROOT / ".github/workflows/release.yml").read_text("utf-8")
    script = textwrap.dedent(workflow.split("@'\n")[1].split("'@")[0])
    assert run(sys.executable, "-c", script, cwd=ROOT).endswith("seconds\n")

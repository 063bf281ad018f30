"""install.ps1 under PowerShell, with the real uv. Only Windows' COM objects are stood in for."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.installed import copy_of_sources, program, run
from tests.support.shared import ROOT
from voicemind.hearing.models import MODEL_MEGABYTES

pytestmark = pytest.mark.skipif(os.name == "nt", reason="would change the tester's own PATH")

WITH_STAND_INS = """
function New-Object($TypeName, $ArgumentList, $ComObject) {
    if (-not $ComObject) { return Microsoft.PowerShell.Utility\\New-Object $TypeName $ArgumentList }
    $object = [pscustomobject]@{}
    foreach ($name in 'GetFolder', 'GetFile') {
        $object | Add-Member ScriptMethod $name { @{ ShortPath = $args[0] } }
    }
    $object | Add-Member -PassThru ScriptMethod CreateShortcut {
        $fields = @{ Link = $args[0]; TargetPath = ''; WorkingDirectory = ''; Description = '' }
        [pscustomobject]$fields | Add-Member -PassThru ScriptMethod Save {
            $this | ConvertTo-Json | Set-Content -LiteralPath $this.Link
        }
    }
}
& $env:INSTALLER -Python $env:PYTHON -Source $env:SOURCE
exit $LASTEXITCODE
"""


# Only Windows can read a library's version, so here each file holds its own as text.
JUDGE_RUNTIMES = """
$script = [Management.Automation.Language.Parser]::ParseFile($env:INSTALLER, [ref]$null, [ref]$null)
Invoke-Expression $script.Find({ $args[0].Name -eq 'Test-CppRuntime' }, $false).Extent.Text
function Get-Item($LiteralPath, $ErrorAction) {
    if (-not (Test-Path $LiteralPath)) { return }
    $major, $minor = (Get-Content $LiteralPath).Split('.')
    @{ VersionInfo = @{ FileMajorPart = [int]$major; FileMinorPart = [int]$minor } }
}
(Get-ChildItem $env:SOURCE).Where({ Test-CppRuntime $_.FullName }).Name
"""


def run_installer(folder, script, source="", commands=WITH_STAND_INS):
    env = os.environ | {
        "INSTALLER": str(script),
        "PYTHON": sys.executable,
        "SOURCE": source,
        "UV_CACHE_DIR": run(program("uv"), "cache", "dir").strip(),
        "POWERSHELL_TELEMETRY_OPTOUT": "1",
        "POWERSHELL_UPDATECHECK": "Off",
        "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
        "UV_COMPILE_BYTECODE": "0",
        "HF_HUB_OFFLINE": "1",
        **dict.fromkeys(("HOME", "APPDATA", "LOCALAPPDATA"), str(folder)),
    }
    command = [program("pwsh"), "-NoProfile", "-Command", commands]
    return subprocess.run(command, env=env, capture_output=True, text=True)


def test_it_installs_the_folder_that_it_came_in_and_adds_a_shortcut(tmp_path):
    download = copy_of_sources(tmp_path / "Zoë's download (1)")
    (script := download / "scripts/install.ps1").parent.mkdir()
    script.write_bytes((ROOT / "scripts/install.ps1").read_bytes())
    (menu := tmp_path / "Microsoft/Windows/Start Menu/Programs").mkdir(parents=True)
    done = run_installer(tmp_path, script)
    assert done.returncode == 0
    size, failure, _ = done.stderr.splitlines()
    assert f"{MODEL_MEGABYTES} megabytes" in size and "could not reach the internet" in failure
    assert done.stdout.splitlines()[-1].startswith("VoiceMind is installed. To play, press")
    download.rename(tmp_path / "thrown away")
    game = json.loads((menu / "VoiceMind.lnk").read_text())["TargetPath"]
    assert "Congratulations" in run(game, "classic", "-c", "1234", input="1234\n")


def test_a_source_that_is_not_there_is_named_in_one_line(tmp_path):
    done = run_installer(tmp_path, ROOT / "scripts/install.ps1", source="nowhere")
    assert done.returncode == 1
    assert done.stdout == "VoiceMind was not installed: nowhere was not found.\n"


def test_only_a_whole_and_recent_cpp_runtime_will_do(tmp_path):
    both, systems = ("msvcp140.dll", "msvcp140_1.dll"), tmp_path / "systems"
    runtimes = {"14.0": both, "14.9": both, "14.36": both, "14.40": both, "14.50": both}
    for version, names in (runtimes | {"14.42": both[:1], "14.44": ()}).items():
        (systems / version).mkdir(parents=True)
        for name in names:
            (systems / version / name).write_text(version)
    done = run_installer(tmp_path, ROOT / "scripts/install.ps1", str(systems), JUDGE_RUNTIMES)
    assert (done.stdout.split(), done.stderr) == (["14.40", "14.50"], "")

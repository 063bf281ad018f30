"""The folder `runtime`: a Python for Windows that holds the game, and depends on no other."""

import json
import re
import shutil
import sys
from fnmatch import fnmatch
from importlib.metadata import distributions
from pathlib import Path, PurePosixPath
from typing import Any

from platformdirs import user_cache_path

from voicemind.hearing.engines.whisper.conversion import install
from voicemind.hearing.models import BUNDLED_MODELS, MODELS, model_path
from voicemind.online.models import download
from voicemind.settings import RecogniserName
from windows_download.tools import ROOT, BuildError, run

SITE_PACKAGES = "Lib/site-packages"
PINS, CONDA_PINS = (Path(__file__).with_name(name) for name in ("pins.txt", "conda-pins.txt"))
_MAJOR, _MINOR = sys.version_info[:2]
_SEARCHED = ("DLLs", "Lib", SITE_PACKAGES, f"{SITE_PACKAGES}/win32", f"{SITE_PACKAGES}/win32/lib")

_PYTHON_PARTS = ("python*.exe", "*.dll", "DLLs/*.pyd", "Lib/*")
_PYTHON_SPARES = (
    *("*.pyc", "*api-ms-win-*", "DLLs/*test*", "DLLs/xx*", f"{SITE_PACKAGES}/*"),
    *("Lib/test/*", "Lib/ensurepip/*", "Lib/venv/*", "Lib/pydoc_data/*"),
    *("Library/lib/*", "Library/bin/t*86t.dll", "Library/bin/zlib1.dll", "DLLs/_tkinter.pyd"),
    *("Lib/tkinter/*", "Lib/idlelib/*", "Lib/turtle*"),
)
_LIBRARY_SPARES = (
    *("bin", ".lock", "*.dist-info/direct_url.json"),  # Made for the computer that builds.
    *("numpy/**/tests", "comtypes/test", "onnx/backend", "PyWin32.chm", "pythonwin"),
    *("twisted/**/test", "wormhole/test"),
    *("speech_recognition/flac-*", "speech_recognition/pocketsphinx-data"),  # We bring our own.
    "pocketsphinx/model/en-us/*.lm.bin",  # The game gives it a grammar instead.
    *("_sounddevice_data/**/*-asio.dll", "_sounddevice_data/**/*32bit.dll"),
)


def add_python(runtime: Path, scratch: Path) -> list[dict[str, Any]]:
    """conda-forge's, which brings the C++ runtime. Gives the record of each package used."""
    run(
        *("micromamba", "create", "-y", "-p", scratch, "--platform", "win-64"),
        *("--override-channels", "-c", "conda-forge", "--file", CONDA_PINS),
        CONDA_OVERRIDE_WIN="10",
    )
    used = []
    for path in sorted(scratch.glob("conda-meta/*.json")):
        package = json.loads(path.read_bytes())
        names = [n for n in package["files"] if _matches(n, _PYTHON_PARTS)]
        names = [n for n in names if not _matches(n, _PYTHON_SPARES)]
        for name in names:
            # Outside conda, Windows looks for a library only beside python.exe.
            target = runtime / (PurePosixPath(name).name if name.startswith("Library/") else name)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(scratch / name, target)
        if names:
            used.append(package)
    # With this file Python ignores PYTHONPATH, the registry, and the user's own site-packages.
    (runtime / f"python{_MAJOR}{_MINOR}._pth").write_text("\n".join(_SEARCHED), "ascii")
    return used


def add_game(runtime: Path, scratch: Path) -> None:
    run("uv", "build", "--wheel", "--python", sys.executable, "--out-dir", scratch, ROOT)
    (wheel,) = scratch.glob("*.whl")
    run(
        *("uv", "pip", "install", "--python", sys.executable, "--only-binary", ":all:"),
        *("--python-platform", "x86_64-pc-windows-msvc", "--link-mode", "copy"),
        *("--python-version", f"{_MAJOR}.{_MINOR}", "--constraint", PINS),
        *("--target", runtime / SITE_PACKAGES, f"voicemind[reader] @ {wheel.as_uri()}"),
    )
    require_pinned(runtime / SITE_PACKAGES)


def require_pinned(site_packages: Path) -> None:
    """The pins only limit versions, so a new library would come in at its newest."""
    pinned = {"voicemind", *(pin.split("==")[0] for pin in PINS.read_text("utf-8").splitlines())}
    for library in distributions(path=[str(site_packages)]):
        if re.sub(r"[-_.]+", "-", library.name).lower() not in pinned:
            raise BuildError(f"{library.name} is not pinned. Run scripts/renew_pins.py.")


def trim_and_compile(runtime: Path) -> None:
    """The bytecode is checked by hash, since unzipping changes the times of files."""
    for pattern in _LIBRARY_SPARES:
        for path in list((runtime / SITE_PACKAGES).glob(pattern)):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    run(
        *(sys.executable, "-E", "-m", "compileall", "-q", "-f", "-j", "0", "-s", runtime),
        *("--invalidation-mode", "checked-hash", runtime / "Lib"),
    )


def add_model(runtime: Path) -> None:
    """Only the download is kept. A kept conversion could be by older code than the game's."""
    source = user_cache_path("voicemind-installer") / "whisper"
    download(MODELS[RecogniserName.WHISPER], source, lambda share: None, lambda: False)
    install(source, model_path(runtime / BUNDLED_MODELS))


def _matches(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)

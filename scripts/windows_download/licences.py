"""The folder `licences`: the texts that go with each part, and a list of the parts."""

import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import Distribution, PackagePath, distribution, distributions
from pathlib import Path
from typing import Any

from windows_download.tools import ROOT, BuildError

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_NOT_TEXTS = (".py", ".pyi", ".pyc", ".opus")
_NEED_NO_TEXT = {"libsqlite", "pypiwin32"}  # One is in the public domain, and one has no code.
_COMMON = Path("/usr/share/common-licenses")
_APACHE = _COMMON / "Apache-2.0"
# The texts of the licences that some wheels only name. They are the same for everyone.
_NAMED = {
    "Apache Software License": {"LICENSE.txt": _APACHE},
    "GNU Lesser General Public License v3 (LGPLv3)": {
        "LICENSE.txt": _COMMON / "LGPL-3",
        "GPL-3.txt": _COMMON / "GPL-3",
    },
}
_DEBIANS_NOTES = Path("/usr/share/doc")
# Licences and credits whose names do not say so.
_ALSO = ("voicemind/sounds/README.md", "pocketsphinx/model/en-us/en-us/README")
_HEADING = """The parts of VoiceMind for Windows

Each part's licence is in the folder of its name. The list says where each comes from.
The files of a library under the LGPL or the MPL are unchanged, and you may replace them.

"""


@dataclass(frozen=True)
class Part:
    name: str
    version: str
    source: str
    texts: dict[str, bytes]  # By the name of the file.


def gather(folder: Path, conda_packages: list[dict[str, Any]], site_packages: Path) -> None:
    parts = [
        *map(_from_conda, conda_packages),
        *map(_from_wheel, distributions(path=[str(site_packages)])),
        *_others(),
    ]
    lines = []
    for part in sorted(parts, key=lambda part: part.name.lower()):
        if not part.texts and part.name not in _NEED_NO_TEXT:
            raise BuildError(f"{part.name} comes with no licence.")
        for name, text in part.texts.items():
            (folder / part.name).mkdir(parents=True, exist_ok=True)
            (folder / part.name / name).write_bytes(text)
        lines.append(f"{part.name} {part.version}".strip() + f": {part.source}\n")
    (folder / "Parts.txt").write_text(_HEADING + "".join(lines), "utf-8", newline="\r\n")
    # Some parts name this licence and leave out its text.
    shutil.copyfile(_APACHE, folder / "Apache-2.0.txt")


def _from_conda(package: dict[str, Any]) -> Part:
    folder = Path(package["extracted_package_dir"], "info", "licenses")
    paths = [path for path in folder.rglob("*") if path.is_file()]
    texts = {_flat(path.relative_to(folder).parts): path.read_bytes() for path in paths}
    return Part(package["name"], package["version"], f"conda-forge's {package['fn']}", texts)


def _from_wheel(wheel: Distribution) -> Part:
    texts = {_flat(f.parts): f.read_binary() for f in wheel.files or [] if _is_licence(f)}
    for classifier in wheel.metadata.get_all("Classifier", []):
        named = _NAMED.get(classifier.removeprefix("License :: OSI Approved :: "), {})
        texts = texts or {name: path.read_bytes() for name, path in named.items()}
    source = "this project" if wheel.name == "voicemind" else "the Python Package Index"
    return Part(wheel.name, wheel.version, source, texts)


def _is_licence(file: PackagePath) -> bool:
    named = _LICENCE_FILE.search(str(file) if ".dist-info" in file.parts[0] else file.name)
    return str(file) in _ALSO or (bool(named) and file.suffix not in _NOT_TEXTS)


def _others() -> Iterator[Part]:
    ours = (ROOT / "LICENSE").read_bytes()
    mit = re.sub(rb"Copyright \(c\) .*", b"Copyright (c) 2022 OpenAI", ours)
    yield Part("Whisper", "base", "https://github.com/openai/whisper", {"LICENSE.txt": mit})
    yield Part("NSIS", "", "https://nsis.sourceforge.io", _from_debian("nsis"))
    # PyAudio and sounddevice hold it, and leave out its licence.
    yield Part("PortAudio", "", "https://www.portaudio.com", _from_debian("libportaudio2"))
    yield _from_wheel(distribution("distlib"))  # Its launcher is in voicemind.exe.


def _from_debian(package: str) -> dict[str, bytes]:
    return {"COPYING.txt": (_DEBIANS_NOTES / package / "copyright").read_bytes()}


def _flat(parts: tuple[str, ...]) -> str:
    """A short name that Notepad opens. Windows limits the length of a whole path."""
    name = "-".join(p for p in parts if p != "licenses" and not p.endswith(".dist-info"))
    return name if Path(name).suffix.lower() in (".txt", ".rtf", ".docx") else f"{name}.txt"

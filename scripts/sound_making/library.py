"""The folder of recordings and its index."""

import hashlib
import json
import re
import sys
from collections.abc import Callable
from pathlib import Path

import soundfile
from mutagen.oggopus import OggOpus

from voicemind.audio.samples import RATE, Samples
from voicemind.audio.voices.recorded_voice import INDEX, INDEX_VERSION

_COMPRESSION = 0.96  # About 16 kilobits a second.


def _narrator() -> Callable[[str], Samples]:
    from sound_making.narrator import Narrator

    return Narrator().record


def file_name(key: str) -> str:
    """Readable, unique, and short enough for a Windows path."""
    words = "-".join(re.findall("[a-z0-9]+", key))[:30].strip("-")
    return f"{words}-{hashlib.sha256(key.encode()).hexdigest()[:6]}.opus"


def save(path: Path, samples: Samples) -> None:
    partial = path.with_suffix(".part")
    soundfile.write(partial, samples, RATE, "OPUS", format="OGG", compression_level=_COMPRESSION)
    # The padding that the encoder leaves would be a fifth of the folder.
    OggOpus(partial).save(padding=lambda _: 0)  # type: ignore[no-untyped-call]
    partial.replace(path)


def update(
    folder: Path,
    wanted: set[str],
    retakes: set[str],
    start_narrator: Callable[[], Callable[[str], Samples]] = _narrator,
) -> tuple[int, int]:
    """Make the folder hold just what is wanted. Gives the numbers recorded and removed."""
    folder.mkdir(parents=True, exist_ok=True)
    files = {key: file_name(key) for key in sorted(wanted)}
    new = [key for key in files if key in retakes or not (folder / files[key]).exists()]
    if new:
        record = start_narrator()
        for number, key in enumerate(new, 1):
            print(f"{number} of {len(new)}: {key}", file=sys.stderr)
            save(folder / files[key], record(key))

    index = json.dumps({"version": INDEX_VERSION, "files": files}, indent=0)
    (folder / INDEX).write_bytes(f"{index}\n".encode())
    unused = {path.name for path in folder.iterdir()} - {INDEX, *files.values()}
    for name in unused:
        (folder / name).unlink()
    return len(new), len(unused)

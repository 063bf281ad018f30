"""Converts a published model, in this process or in a worker. This module is both ends."""

import shutil
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from importlib import import_module
from pathlib import Path

from voicemind.audio.workers import Channel, Worker, WorkerError, serve
from voicemind.settings import RecogniserName

Convert = Callable[[Path, Path], None]
_LONGEST_SECONDS = 1800.0


def converter(name: RecogniserName) -> Convert:
    """Raises `ImportError` or `OSError` if a library will not load."""
    convert: Convert = import_module(f"{__package__}.{name.value}.conversion").convert
    return convert


def install(convert: Convert, source: Path, target: Path, scratch: Path | None = None) -> None:
    """Convert the model in `source`. The folder `target` appears whole, or not at all."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=scratch or target.parent, prefix="converting-") as folder:
        made = Path(folder) / target.name
        made.mkdir()
        convert(source, made)
        shutil.rmtree(target, ignore_errors=True)
        made.rename(target)


def install_download(name: RecogniserName, parts: Path, target: Path) -> None:
    """In a worker, since converting holds Python's global lock and would break up the sound.

    Raises `OSError`, or `WorkerError` if the worker dies.
    """
    with closing(Worker(__name__, name.value, str(parts), str(target))) as worker:
        if isinstance(failure := worker.receive_message(_LONGEST_SECONDS), OSError):
            raise failure
    if not target.is_dir():
        raise WorkerError("it made no model")


def _run(channel: Channel) -> None:
    name, parts, target = sys.argv[1:]
    try:
        install(converter(RecogniserName(name)), Path(parts), Path(target), scratch=Path(parts))
    except OSError as error:
        channel.send(error)
    else:
        channel.send("installed")


if __name__ == "__main__":
    serve(_run)

"""Fetches Whisper's model from the hub. A broken download goes on from where it stopped."""

import hashlib
import http.client
import os
import shutil
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from voicemind.hearing.models import model_path

_HUB = "https://huggingface.co"
_REPOSITORY = "openai/whisper-base"
_REVISION = "e37978b90ca9030d5170a5c07aadb050351a65bb"
_TIMEOUT_SECONDS = 30
_PAUSES = (0.5, 2.0, 5.0)  # Before each fresh try. Any progress starts the count again.
_BLOCK = 1 << 18
_DOWNLOAD_SHARE = 0.97  # The rest is the conversion.


class DownloadError(Exception):
    """The model was not fetched. The message names the cause."""


@dataclass(frozen=True)
class HubFile:
    name: str
    size: int
    sha256: str


FILES = (
    HubFile(
        "config.json", 1_983, "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1"
    ),
    HubFile(
        "vocab.json", 835_550, "8f680bba319e01a653d2e8a5dbc17a9157179e0576e6ce74ce0c06356c6e24f9"
    ),
    HubFile(
        "added_tokens.json",
        34_604,
        "9715fd2243b6f06a5858b5e32950d2853f73dd5bc201aafcf76f5082a2d8acd1",
    ),
    HubFile(
        "model.safetensors",
        290_403_936,
        "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
    ),
)


def fetch_model(
    models: Path, progress: Callable[[float], None], cancelled: Callable[[], bool]
) -> None:
    """Download, check and convert the model. `progress` gets the share done, from 0 to 1."""
    try:
        from voicemind.hearing.engines.whisper.conversion import install
    except ImportError as error:  # Found out before the download, and not after it.
        raise DownloadError(f"a library that it needs would not load: {error}") from error

    parts = models / "download"
    try:
        download(FILES, parts, lambda share: progress(share * _DOWNLOAD_SHARE), cancelled)
        install(parts, model_path(models))
    except OSError as error:
        raise DownloadError(f"it cannot be stored: {error.strerror or error}") from error
    shutil.rmtree(parts, ignore_errors=True)
    progress(1.0)


def download(
    files: Sequence[HubFile],
    folder: Path,
    progress: Callable[[float], None],
    cancelled: Callable[[], bool],
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    total, done = sum(file.size for file in files), 0
    for file in files:
        path = folder / file.name
        for held in _complete(file, path):
            if cancelled():
                raise DownloadError("the download was cancelled")
            progress((done + held) / total)
        with path.open("rb") as content:
            intact = hashlib.file_digest(content, "sha256").hexdigest() == file.sha256
        if not intact:
            path.unlink()
            raise DownloadError(f"{file.name} arrived damaged")
        done += file.size


def _complete(file: HubFile, path: Path) -> Iterator[int]:
    """Bring the file to its full size, and yield how much of it is held as that grows."""
    path.touch()
    pauses, most = list(_PAUSES), path.stat().st_size
    while (held := path.stat().st_size) < file.size:
        yield held
        try:
            with path.open("ab") as out:
                for block in _blocks(file, held):
                    out.write(block)
                    yield out.tell()
        except _BrokenError as error:
            if path.stat().st_size > most:
                pauses, most = list(_PAUSES), path.stat().st_size
            if not pauses:
                raise DownloadError(str(error)) from error
            time.sleep(pauses.pop(0))


class _BrokenError(Exception):
    """A fault of the network, which may pass."""


def _blocks(file: HubFile, start: int) -> Iterator[bytes]:
    hub = os.environ.get("HF_ENDPOINT", _HUB).rstrip("/")
    request = urllib.request.Request(
        f"{hub}/{_REPOSITORY}/resolve/{_REVISION}/{file.name}",
        headers={"Range": f"bytes={start}-"} if start else {},
    )
    try:
        with urllib.request.urlopen(request, timeout=_TIMEOUT_SECONDS) as response:
            at = start if response.status == http.client.PARTIAL_CONTENT else 0
            while at < file.size:
                block = response.read(min(_BLOCK, file.size - at))
                if not block:
                    raise _BrokenError("the connection was cut")
                yield block[max(start - at, 0) :]
                at += len(block)
    except urllib.error.HTTPError as error:
        error.close()
        passing = error.code >= 500 or error.code == http.client.TOO_MANY_REQUESTS
        kind = _BrokenError if passing else DownloadError
        raise kind(f"the hub answered with status {error.code}") from error
    except (OSError, http.client.HTTPException) as error:
        raise _BrokenError("the hub cannot be reached") from error

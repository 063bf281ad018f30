"""Fetches Whisper's model from the hub. A broken download goes on from where it stopped."""

import errno
import hashlib
import io
import logging
import shutil
import ssl
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import httpx2
import huggingface_hub as hub
from huggingface_hub.errors import HfHubHTTPError, OfflineModeIsEnabled
from huggingface_hub.file_download import http_get
from huggingface_hub.utils.tqdm import disable_progress_bars

from voicemind.faults import Fault
from voicemind.hearing.models import model_path

_REPOSITORY = "openai/whisper-base"
_REVISION = "e37978b90ca9030d5170a5c07aadb050351a65bb"
_DOWNLOAD_SHARE = 0.97  # The rest is the conversion.
_PAUSES = (0.5, 2.0, 5.0)  # Seconds before each fresh try, while the hub has trouble of its own.

# A screen reader would read out the library's warnings and progress bars.
hub.logging.set_verbosity(logging.ERROR)
disable_progress_bars()
hub.constants.DOWNLOAD_CHUNK_SIZE = 1 << 16  # A cut loses up to a chunk, and the default is 10 MB.


class DownloadError(Exception):
    """The model was not fetched. The message names the cause."""

    def __init__(self, fault: Fault, message: str) -> None:
        super().__init__(message)
        self.fault = fault


class HubFile(NamedTuple):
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
    except (ImportError, OSError) as error:  # Found out before the download, and not after it.
        raise _no_library(error) from error

    parts = models / "download"
    try:
        download(FILES, parts, lambda share: progress(share * _DOWNLOAD_SHARE), cancelled)
        install(parts, model_path(models))
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        fault = Fault.MODEL_DISK_FULL if full else Fault.MODEL_NOT_STORED
        raise DownloadError(fault, f"it cannot be stored: {error.strerror or error}") from error
    shutil.rmtree(parts, ignore_errors=True)
    progress(1.0)


def download(
    files: Sequence[HubFile],
    folder: Path,
    progress: Callable[[float], None],
    cancelled: Callable[[], bool],
) -> None:
    total, done = sum(file.size for file in files), 0

    class Part(io.BufferedWriter):
        def write(self, block: Any) -> int:
            if cancelled():
                raise DownloadError(Fault.MODEL_NO_CONNECTION, "the download was cancelled")
            if self.tell() + len(block) > file.size:
                raise OSError("too long")
            progress((done + self.tell() + len(block)) / total)
            return super().write(block)

    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        path = folder / file.name
        with Part(io.FileIO(path, "ab")) as part:
            _complete(file, part)
        with path.open("rb") as content:
            intact = hashlib.file_digest(content, "sha256").hexdigest() == file.sha256
        if not intact:
            path.unlink()
            raise DownloadError(Fault.MODEL_DAMAGED, f"{file.name} arrived damaged")
        done += file.size


def _complete(file: HubFile, part: io.BufferedWriter) -> None:
    """Fetch the rest of the file. The library resumes by itself when a connection is cut.

    Its `hf_hub_download` is no use here, since it throws away a part when it is interrupted.
    `http_get` also sends no token, and keeps no cache.
    """
    url = hub.hf_hub_url(_REPOSITORY, file.name, revision=_REVISION)
    for pause in (*_PAUSES, None):
        try:
            http_get(url, part, resume_size=part.tell(), expected_size=file.size)
        except HfHubHTTPError as error:
            if pause is None or not error.response.is_server_error:
                answer = f"the hub answered with status {error.response.status_code}"
                raise DownloadError(Fault.MODEL_HUB_ERROR, answer) from error
            time.sleep(pause)
            continue
        except ImportError as error:  # A proxy may need a library that is not installed.
            raise _no_library(error) from error
        except (httpx2.HTTPError, httpx2.InvalidURL, OfflineModeIsEnabled) as error:
            fault = Fault.MODEL_UNTRUSTED if _is_untrusted(error) else Fault.MODEL_NO_CONNECTION
            raise DownloadError(fault, f"the hub cannot be reached: {error}") from error
        except OSError as error:
            if error.errno:  # No number means a wrong size, which the checksum will show.
                raise
        return


def _no_library(error: Exception) -> DownloadError:
    return DownloadError(Fault.MODEL_LIBRARY, f"a library that it needs would not load: {error}")


def _is_untrusted(error: BaseException | None) -> bool:
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None

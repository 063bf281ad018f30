"""Fetches a model from the hub. A broken download goes on from where it stopped."""

import errno
import hashlib
import io
import logging
import shutil
import ssl
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import httpx2
import huggingface_hub as hub
import psutil
from huggingface_hub.errors import HfHubHTTPError, OfflineModeIsEnabled
from huggingface_hub.file_download import http_get
from huggingface_hub.utils.tqdm import disable_progress_bars

from voicemind.audio.workers import WorkerError
from voicemind.faults import Fault
from voicemind.hearing.engines.installing import converter, install_download
from voicemind.hearing.models import MODELS, HubFile, Model
from voicemind.settings import RecogniserName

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


def fetch_model(
    models: Path,
    progress: Callable[[float], None],
    cancelled: Callable[[], bool],
    name: RecogniserName = RecogniserName.WHISPER,
) -> None:
    """Download, check and convert the model. `progress` gets the share done, from 0 to 1."""
    try:
        converter(name)
    except (ImportError, OSError) as error:  # Found out before the download, and not after it.
        raise _no_library(error) from error

    model = MODELS[name]
    parts = models / model.parts
    try:
        _check_room(model, parts)
        download(model, parts, lambda share: progress(share * _DOWNLOAD_SHARE), cancelled)
        install_download(name, parts, model.path(models))
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        fault = Fault.MODEL_DISK_FULL if full else Fault.MODEL_NOT_STORED
        raise DownloadError(fault, f"it cannot be stored: {error.strerror or error}") from error
    except WorkerError as error:
        raise DownloadError(Fault.MODEL_NOT_CONVERTED, f"converting failed: {error}") from error
    shutil.rmtree(parts, ignore_errors=True)
    progress(1.0)


def _check_room(model: Model, parts: Path) -> None:
    parts.mkdir(parents=True, exist_ok=True)
    for abandoned in parts.glob("converting-*"):  # The game was closed while it converted.
        shutil.rmtree(abandoned, ignore_errors=True)
    fetched = sum(part.stat().st_size for part in parts.iterdir())
    disk = sum(file.size for file in model.files) - fetched + model.converted_bytes
    for fault, kind, needed, free in (
        (Fault.MODEL_NO_MEMORY, "memory", model.memory_bytes, psutil.virtual_memory().available),
        (Fault.MODEL_DISK_FULL, "disk", disk, shutil.disk_usage(parts).free),
    ):
        if free < needed:
            sizes = f"{needed // 10**6} megabytes of {kind}, and {free // 10**6} are free"
            raise DownloadError(fault, f"it needs {sizes}")


def download(
    model: Model, folder: Path, progress: Callable[[float], None], cancelled: Callable[[], bool]
) -> None:
    total, done = sum(file.size for file in model.files), 0

    class Part(io.BufferedWriter):
        def write(self, block: Any) -> int:
            if cancelled():
                raise DownloadError(Fault.MODEL_NO_CONNECTION, "the download was cancelled")
            if self.tell() + len(block) > file.size:
                raise OSError("too long")
            progress((done + self.tell() + len(block)) / total)
            return super().write(block)

    folder.mkdir(parents=True, exist_ok=True)
    for file in model.files:
        path = folder / file.name
        with Part(io.FileIO(path, "ab")) as part:
            _complete(model, file, part)
        with path.open("rb") as content:
            intact = hashlib.file_digest(content, "sha256").hexdigest() == file.sha256
        if not intact:
            path.unlink()
            raise DownloadError(Fault.MODEL_DAMAGED, f"{file.name} arrived damaged")
        done += file.size


def _complete(model: Model, file: HubFile, part: io.BufferedWriter) -> None:
    """Fetch the rest of the file. The library resumes by itself when a connection is cut.

    Its `hf_hub_download` is no use here, since it throws away a part when it is interrupted.
    `http_get` also sends no token, and keeps no cache.
    """
    url = hub.hf_hub_url(model.repository, file.name, revision=model.revision)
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

"""Speech from an online voice, kept on disk so that no sentence is paid for twice."""

import contextlib
import hashlib
import os
from pathlib import Path

from voicemind.audio.samples import Samples, UnreadableSoundError, decoded

_VERSION = 1


class SpeechCache:
    """Sound files by request, the least recently used going first. It never fails a caller."""

    def __init__(self, folder: Path, limit: int) -> None:
        self._folder, self._limit = folder, limit

    def get(self, request: str) -> Samples | None:
        try:
            samples = decoded(self._path(request).read_bytes())
        except (OSError, UnreadableSoundError):
            return None
        with contextlib.suppress(OSError):
            self._path(request).touch()
        return samples

    def put(self, request: str, sound: bytes) -> None:
        partial = self._path(request).with_suffix(f".{os.getpid()}.wav")
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            partial.write_bytes(sound)
            partial.replace(self._path(request))
        with contextlib.suppress(OSError):
            self._prune()

    def _prune(self) -> None:
        files = {path: path.stat() for path in self._folder.glob("speech-*.wav")}
        total = 0
        for path in sorted(files, key=lambda path: files[path].st_mtime_ns, reverse=True):
            total += files[path].st_size
            if total > self._limit:
                path.unlink()

    def _path(self, request: str) -> Path:
        digest = hashlib.sha256(request.encode()).hexdigest()[:32]
        return self._folder / f"speech-v{_VERSION}-{digest}.wav"

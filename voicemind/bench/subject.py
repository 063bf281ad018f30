"""The real game as a child process on a terminal of its own, for a benchmark to play."""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from voicemind.cli.arguments import FailureError

# Cues and key echo are off, so that any sound from the speaker is speech that answers the player.
_SETTINGS = 'welcomed = true\ncue_volume = 0\nkey_echo = false\nrecogniser = "{}"\n'
_FLAGS = ("--mode", "voice", "--symbols", "10", "--attempts", "99", "-c", "9090")


class Subject:
    def __init__(self, pid: int, terminal: int, log: Path) -> None:
        self._pid, self._terminal, self._log = pid, terminal, log

    def press(self, keys: str) -> None:
        os.write(self._terminal, keys.encode())

    def count(self, event: str) -> int:
        lines = self._log.read_text("utf-8").split("\n")[:-1] if self._log.exists() else []
        return sum(json.loads(line)["event"] == event for line in lines)

    def processor_seconds(self) -> float:
        """Of the game and its workers."""
        threads = (path for each in _family(self._pid) for path in each.glob("task/*/schedstat"))
        return sum(int(path.read_text().split()[0]) for path in threads) / 1e9

    def megabytes(self) -> float:
        """Of the game and its workers, with shared pages split among those that share them."""
        texts = ((each / "smaps_rollup").read_text() for each in _family(self._pid))
        return sum(int(text.partition("\nPss:")[2].split()[0]) for text in texts) / 1024


@contextmanager
def subject(
    recogniser: str, folder: Path, models: Path, env: Mapping[str, str]
) -> Iterator[Subject]:
    if sys.platform != "linux":
        raise FailureError("this benchmark runs on Linux only")
    else:
        folder.mkdir()
        (folder / "models").symlink_to(models)
        (folder / "settings.toml").write_text(_SETTINGS.format(recogniser), encoding="utf-8")
        ours, theirs = os.openpty()
        log = folder / "log.jsonl"
        with subprocess.Popen(
            [sys.executable, "-m", "voicemind", *_FLAGS, "--log", log],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env={**env, "VOICEMIND_HOME": str(folder), "TERM": "xterm"},
        ) as process:
            os.close(theirs)
            threading.Thread(target=_drain, args=(ours,), daemon=True).start()
            try:
                yield Subject(process.pid, ours, log)
            finally:
                process.terminate()
        os.close(ours)


def _drain(terminal: int) -> None:
    with suppress(OSError):
        while os.read(terminal, 4096):
            pass


def _family(pid: int) -> Iterator[Path]:
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            parent = int(stat.read_text().rpartition(")")[2].split()[1])
            if pid in (parent, int(stat.parent.name)):
                yield stat.parent

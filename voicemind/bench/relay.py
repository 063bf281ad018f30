"""Magic Wormhole's own mailbox server, as a child process that listens on loopback."""

import re
import subprocess
import sys
import time
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from voicemind.cli.arguments import FailureError

_START_SECONDS = 60


class Relay:
    """It keeps its port and its mailboxes when it is stopped and started again."""

    def __init__(
        self, folder: Path, *options: str, address: str = "127.0.0.1", within: Sequence[str] = ()
    ) -> None:
        """`within` is a command that runs another on the test host that has this `address`."""
        if not find_spec("wormhole_mailbox_server"):
            raise FailureError("this needs the package magic-wormhole-mailbox-server")
        self._folder, self._address, self.port = folder, address, 0
        self._command = (*within, sys.executable, "-m", "twisted", "wormhole-mailbox", *options)
        self.start()

    @property
    def url(self) -> str:
        return f"ws://{self._address}:{self.port}/v1"

    def start(self) -> None:
        log, endpoint = self._folder / "relay.log", f"tcp:{self.port}:interface={self._address}"
        with log.open("w") as output:
            self._process = subprocess.Popen(
                [*self._command, "--port", endpoint],
                cwd=self._folder,
                stdout=output,
                stderr=output,
            )
        deadline = time.monotonic() + _START_SECONDS
        while not (found := re.search(r"starting on (\d+)\D", log.read_text())):
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.close()
                raise FailureError("the relay did not start")
            time.sleep(0.02)
        self.port = int(found[1])

    def close(self) -> None:
        self._process.kill()
        self._process.wait()

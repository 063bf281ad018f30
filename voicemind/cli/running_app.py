"""One app at a time for each data folder. A later start finds the running one by its address."""

import os
import time
from collections.abc import Collection
from contextlib import ExitStack, closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from typing import NamedTuple
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from voicemind.cli.arguments import SpokenError
from voicemind.cli.own_language import own_pack
from voicemind.frontends.board.server import LOOPBACK
from voicemind.home import data_folder

_ANSWER_SECONDS = 30  # The other may be starting, or saying goodbye.
_REQUEST_SECONDS = 5
_RETRY_SECONDS = 0.2


class RunningApp(NamedTuple):
    url: str
    lacks_flags: bool  # It was started without some of the flags that were given now.


class AppLock(ExitStack):
    """Held until the `with` block ends. The system frees it, however the process ends."""

    def __init__(self) -> None:
        super().__init__()
        self._address_file = data_folder() / "app-address.txt"

    def take_or_find(self, flags: Collection[str]) -> RunningApp | None:
        """None if this is now the one app, or else the other."""
        lock, deadline = FileLock(data_folder() / "app.lock"), time.monotonic() + _ANSWER_SECONDS
        while time.monotonic() < deadline:
            try:
                self.enter_context(lock.acquire(timeout=_RETRY_SECONDS))
            except Timeout:
                if running := self._announce_window(flags):
                    return running
                continue
            except (OSError, NotImplementedError):
                return None  # The game plays on a disk that it cannot write to, and tells of that.
            self._forget_address()
            self.callback(self._forget_address)
            return None
        raise SpokenError(own_pack().words("start-no-answer"))

    def share(self, url: str) -> None:
        """The address holds the token, so only this user may read it."""
        with suppress(OSError), open(self._address_file, "wb", opener=_private) as file:
            file.write(url.encode())

    def _forget_address(self) -> None:
        with suppress(OSError):
            self._address_file.unlink()

    def _announce_window(self, flags: Collection[str]) -> RunningApp | None:
        """The running app, if it agrees to wait for a new window."""
        with suppress(OSError, ValueError, HTTPException):
            url = self._address_file.read_text("ascii")
            address = urlsplit(url)
            if address.hostname != LOOPBACK:  # The file is half written.
                return None
            with closing(HTTPConnection(LOOPBACK, address.port, _REQUEST_SECONDS)) as connection:
                connection.request("POST", f"{address.path}window", "\n".join(flags))
                reply = connection.getresponse()
                if reply.status in (HTTPStatus.OK, HTTPStatus.NO_CONTENT):
                    return RunningApp(url, lacks_flags=bool(reply.read()))
        return None


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)

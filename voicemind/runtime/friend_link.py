"""The game's end of the link to a friend. Magic Wormhole runs in a worker, started on first use."""

import os
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from voicemind.peer.link import PUBLIC_RELAY, CloseLink, Failure, FromLink, LinkWork, OpenLink
from voicemind.settings import Setting

if TYPE_CHECKING:
    from voicemind.audio.workers import Worker

_FOR_EVER = 10**8  # Seconds.


def usual_relay() -> str:
    """For a player whose settings name none. A mistake here never means the public one."""
    named = os.environ.get("VOICEMIND_RELAY", "")
    return PUBLIC_RELAY if Setting.RELAY.parse(named) == "" else named


class FriendLink:
    """For the loop's thread. No call waits for the network."""

    def __init__(self, post: Callable[[FromLink], None]) -> None:
        self._post = post
        self._worker: Worker | None = None

    def do(self, work: LinkWork) -> None:
        if isinstance(work, OpenLink | CloseLink):
            self.close()
        if isinstance(work, OpenLink):
            self._open(work)
        if self._worker:
            self._worker.send(work)

    def close(self) -> None:
        """The worker says goodbye to the friend, and then ends by itself."""
        worker, self._worker = self._worker, None
        if worker:
            worker.send(CloseLink())

    def _open(self, work: OpenLink) -> None:
        from voicemind.audio.workers import Worker, WorkerError

        def pass_on(worker: Worker) -> None:
            try:
                while True:
                    self._post(FromLink(work.serial, worker.receive_message(_FOR_EVER)))
            except WorkerError:
                if worker is self._worker:
                    self._post(FromLink(work.serial, Failure.BROKEN))

        try:
            self._worker = Worker("voicemind.online.wormhole_worker")
        except WorkerError:
            self._post(FromLink(work.serial, Failure.BROKEN))
            return
        threading.Thread(target=pass_on, args=[self._worker], name="friend", daemon=True).start()

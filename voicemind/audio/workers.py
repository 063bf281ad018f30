"""Both ends of a worker process, which keeps a native library's hangs and crashes out of the game.

A worker ends as soon as its standard input closes, so it cannot outlive the game, however the
game ended. What the library prints is discarded, so that no screen reader reads it out. Messages
are pickled, since both ends are our own.
"""

import contextlib
import ctypes
import os
import pickle
import queue
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from typing import IO, Any

from voicemind.wmi import avoid_wmi

_TICK = 0.1
_LULL = 2.0  # Seconds.


class WorkerError(Exception):
    """The worker could not start, met an error, died or was given up on."""


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _receive_all(pipe: IO[bytes], inbox: queue.Queue[Any]) -> None:
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            inbox.put(pickle.load(pipe))


class Worker:
    """The game's end. One thread uses it, any may close it, and its own collects the replies."""

    def __init__(self, module: str, *arguments: str) -> None:
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", module, *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                start_new_session=True,  # Its own session or console: Ctrl-C is for the game.
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except (OSError, ValueError) as error:
            raise WorkerError(str(error)) from error
        assert self._process.stdin and self._process.stdout
        self._requests, self._replies = self._process.stdin, self._process.stdout
        # Not a `SimpleQueue`, whose timeout can turn into an endless wait.
        self._inbox: queue.Queue[Any] = queue.Queue()
        threading.Thread(target=self._collect, name=module, daemon=True).start()

    def send(self, message: object) -> None:
        with contextlib.suppress(OSError, ValueError):  # `receive_message` reports its end.
            _send(self._requests, message)

    def receive_message(self, timeout: float) -> Any:
        """The next one. A worker that takes too long is ended."""
        # Short waits are counted, so that time spent with the computer asleep is not.
        for _ in range(round(timeout / _TICK)):
            with contextlib.suppress(queue.Empty):
                message = self._inbox.get(timeout=_TICK)
                if isinstance(message, WorkerError):
                    self._inbox.put(message)  # For the next call too.
                    raise message
                return message
        self.close()
        raise WorkerError("the worker does not answer")

    def interject(self, message: object) -> None:
        """From any thread: have `receive_message` give this, as if the worker had sent it."""
        self._inbox.put(message)

    def ask(self, message: object, timeout: float) -> Any:
        """The answer to a message too large for the pipe, which a hung worker would never take."""
        threading.Thread(target=self.send, args=[message], name="request", daemon=True).start()
        return self.receive_message(timeout)

    def close(self) -> None:
        self._process.kill()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(1)

    def _collect(self) -> None:
        with contextlib.suppress(OSError), self._replies, self._requests:
            _receive_all(self._replies, self._inbox)
        self._inbox.put(WorkerError("the worker has ended"))
        self._process.wait()


class Channel:
    """The worker's end, whose thread fills `inbox`. Make it before any import that might print."""

    def __init__(self, last_message: object = None) -> None:
        """A worker with a `last_message` gets that when the game goes, and must then end itself."""
        self._last_message = last_message
        self._requests = os.fdopen(os.dup(0), "rb")
        self._replies = os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        self.inbox: queue.Queue[Any] = queue.Queue()
        threading.Thread(target=self._collect, daemon=True).start()

    def send(self, message: object) -> None:
        _send(self._replies, message)

    def next_request(self) -> Any:
        """In a lull, memory goes back to the system. Linux's C library has to be asked for it."""
        with contextlib.suppress(queue.Empty):
            return self.inbox.get(timeout=_LULL)
        if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
            trim(0)
        return self.inbox.get()

    def _collect(self) -> None:
        _receive_all(self._requests, self.inbox)
        if self._last_message is None:
            os._exit(0)
        self.inbox.put(self._last_message)


def serve(job: Callable[[Channel], None]) -> None:
    """Run a worker's job. An error is sent to the game as a last message."""
    channel = Channel()
    avoid_wmi()
    try:
        job(channel)
    except Exception as error:
        failure = WorkerError(str(error) or type(error).__name__)
        failure.add_note(traceback.format_exc())
        channel.send(failure)
    finally:
        os._exit(0)  # A library that has lost its device may hang while tidying up.

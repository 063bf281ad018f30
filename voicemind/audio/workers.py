"""Both ends of a worker process, which keeps a native library's hangs and crashes out of the game.

A worker ends as soon as its standard input closes, so it cannot outlive the game, however the
game ended. What the library prints goes nowhere, where no screen reader can find it.
"""

import contextlib
import json
import os
import queue
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from typing import IO, Any

from voicemind.wmi import avoid_wmi

Message = dict[str, Any]
_TICK = 0.1
_LENGTH_BYTES = 4


class WorkerError(Exception):
    """The worker could not start, met an error, died or was given up on."""


def _send(pipe: IO[bytes], packet: bytes) -> None:
    pipe.write(len(packet).to_bytes(_LENGTH_BYTES) + packet)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes:
    header = pipe.read(_LENGTH_BYTES)
    packet = pipe.read(length := int.from_bytes(header))
    if len(header) < _LENGTH_BYTES or len(packet) < length:
        raise EOFError
    return packet


class Worker:
    """The game's end: runs a module, and trades packets with it."""

    def __init__(self, module: str, *arguments: str) -> None:
        # A session or console of its own keeps Ctrl-C for the game.
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", module, *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                start_new_session=True,
                creationflags=flags,
            )
        except (OSError, ValueError) as error:
            raise WorkerError(str(error)) from error
        assert self._process.stdin and self._process.stdout
        self._requests, self._replies = self._process.stdin, self._process.stdout
        self._inbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        threading.Thread(target=self._collect, name=module, daemon=True).start()

    def send(self, packet: bytes) -> None:
        try:
            _send(self._requests, packet)
        except (OSError, ValueError) as error:
            raise WorkerError("the worker has ended") from error

    def receive(self, timeout: float) -> bytes:
        """The next packet. A worker that takes too long is ended."""
        # Short waits are counted, so that time spent with the computer asleep is not.
        for _ in range(round(timeout / _TICK)):
            with contextlib.suppress(queue.Empty):
                packet = self._inbox.get(timeout=_TICK)
                if packet is not None:
                    return packet
                self._inbox.put(None)
                raise WorkerError("the worker has ended")
        self.close()
        raise WorkerError("the worker does not answer")

    def receive_message(self, timeout: float) -> Message:
        message: Message = json.loads(self.receive(timeout))
        if "error" in message:
            error = WorkerError(message["error"])
            error.add_note(message["traceback"])
            raise error
        return message

    def send_message(self, **message: object) -> None:
        self.send(json.dumps(message).encode())

    def ask(self, packet: bytes, timeout: float) -> Message:
        """The answer to a packet too large for the pipe, which a hung worker would never take."""

        def send() -> None:
            with contextlib.suppress(WorkerError):
                self.send(packet)

        threading.Thread(target=send, name="request", daemon=True).start()
        return self.receive_message(timeout)

    def close(self) -> None:
        self._process.kill()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(1)

    def _collect(self) -> None:
        with contextlib.suppress(EOFError, OSError), self._replies, self._requests:
            while True:
                self._inbox.put(_receive(self._replies))
        self._inbox.put(None)
        self._process.wait()


class Channel:
    """The worker's end. Make it first, before importing anything that might print."""

    def __init__(self) -> None:
        self._requests = os.fdopen(os.dup(0), "rb")
        self._replies = os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        self.inbox: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._collect, daemon=True).start()

    def send(self, packet: bytes) -> None:
        _send(self._replies, packet)

    def send_message(self, **message: object) -> None:
        self.send(json.dumps(message).encode())

    def messages(self) -> Iterator[Message]:
        while True:
            yield json.loads(self.inbox.get())

    def _collect(self) -> None:
        with contextlib.suppress(EOFError, OSError):
            while True:
                self.inbox.put(_receive(self._requests))
        os._exit(0)


def serve(job: Callable[[Channel], None]) -> None:
    """A worker's whole life. An error is sent to the game as a last message."""
    channel = Channel()
    avoid_wmi()
    try:
        job(channel)
    except Exception as error:
        channel.send_message(
            error=str(error) or type(error).__name__, traceback=traceback.format_exc()
        )
    finally:
        os._exit(0)  # A library that has lost its device may hang while tidying up.

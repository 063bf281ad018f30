"""When `voicemind app` takes its window for closed, by what a real socket does."""

import contextlib
import socket
from queue import SimpleQueue
from urllib.parse import urlsplit

import pytest

from tests.frontends.board.test_server import UPGRADE
from voicemind.frontends.board import windows
from voicemind.frontends.board.server import LOOPBACK, BoardServer

GOING_AWAY = b"\x88\x82\0\0\0\0\x03\xe9"  # A close frame with the code 1001.


@pytest.mark.parametrize(("last_words", "ticks"), [(GOING_AWAY, 2), (b"", 120)])
def test_only_a_clean_close_ends_the_game_quickly(monkeypatch, last_words, ticks):
    monkeypatch.setattr(windows, "_TICK_SECONDS", 0)
    waits, ended = [], SimpleQueue()

    class Watch(windows.WindowWatch):
        def _close_after(self, ticks):
            waits.append(ticks)
            super()._close_after(ticks)

    watch = Watch(lambda: ended.put(waits[0]), lambda: False)
    with BoardServer(socket.create_server((LOOPBACK, 0)), print, watch=watch) as server:
        address = urlsplit(server.url)
        headers = (
            f"{name}: {value}" for name, value in {"Host": address.netloc, **UPGRADE}.items()
        )
        with contextlib.closing(socket.create_connection((LOOPBACK, address.port), 30)) as page:
            page.sendall(
                "\r\n".join([f"GET {address.path}live HTTP/1.1", *headers, "\r\n"]).encode()
            )
            assert b" 101 " in page.recv(4096)
            page.sendall(last_words)
        assert ended.get(timeout=30) == ticks

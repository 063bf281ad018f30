import signal
import threading
import time

import pytest

from tests.faults.rig import posix_only
from voicemind.runtime.inbox import Inbox


@pytest.fixture
def on_signal():
    """Runs a handler in the middle of this thread's next wait."""
    earlier = signal.getsignal(signal.SIGUSR1)
    timer = threading.Timer(0.02, signal.pthread_kill, (threading.get_ident(), signal.SIGUSR1))

    def start(handler):
        signal.signal(signal.SIGUSR1, lambda *_: handler())
        timer.start()

    yield start
    timer.join()
    signal.signal(signal.SIGUSR1, earlier)


def test_items_come_in_order_and_then_none():
    inbox = Inbox()
    inbox.put("first")
    inbox.put("second")
    assert [inbox.get(0.01) for _ in range(3)] == ["first", "second", None]


def test_another_thread_ends_the_wait():
    inbox = Inbox()
    threading.Timer(0.02, inbox.put, ["news"]).start()
    assert inbox.get(3600) == "news"


@posix_only
def test_a_signal_handler_ends_the_wait(on_signal):
    inbox = Inbox()
    on_signal(lambda: inbox.put("stop"))
    assert inbox.get(3600) == "stop"


@posix_only
def test_a_wait_that_is_woken_after_its_time_still_ends(on_signal):
    inbox = Inbox()
    rescue = threading.Timer(20, inbox.put, ["it waited for ever"])
    rescue.start()
    on_signal(lambda: time.sleep(0.3))
    item = inbox.get(0.2)
    rescue.cancel()
    assert item is None

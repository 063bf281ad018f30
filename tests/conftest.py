import itertools
import os
import signal
import socket

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from tests.support.wires import Wire

# Importing any of the package also turns telemetry off, before a test can load ONNX Runtime.
from voicemind.core.daily import Date
from voicemind.wmi import avoid_wmi

avoid_wmi()

# A shell's background job ignores SIGINT, and every game that a test starts would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# No test may reach the public relay. This port is ours, and refuses every connection.
_NO_RELAY = socket.socket()
_NO_RELAY.bind(("127.0.0.1", 0))
os.environ["VOICEMIND_RELAY"] = f"ws://127.0.0.1:{_NO_RELAY.getsockname()[1]}/v1"

pytest_plugins = ["tests.support.installed"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# Hypothesis also draws on the constants of whichever of our modules are loaded. Those depend on the
# tests that a worker ran before, so no seed would fix the examples.
providers.is_local_module_file = lambda path: False


def pytest_collection_modifyitems(items):
    """A long test that starts last would leave the other workers with nothing to do."""
    items.sort(key=lambda item: item.get_closest_marker("long") is None)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's settings or scores."""
    folder = tmp_path / "home"
    monkeypatch.setenv("VOICEMIND_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_random_org(request, monkeypatch):
    """A transcript may turn on online secrets, and must still ask nothing of the network."""
    if request.path.parent.name != "online":
        monkeypatch.setattr("voicemind.online.random_org.RandomOrg.start", lambda self: None)


@pytest.fixture(autouse=True)
def same_secrets(monkeypatch):
    """A test is dealt the same secrets, whichever tests ran before it."""
    monkeypatch.setattr("tests.support.sitting._seeds", itertools.count())


@pytest.fixture(autouse=True)
def no_waiting_hosts():
    """A sitting that one test left hosting is not there for the next to join."""
    yield
    Wire.hosts.clear()


@pytest.fixture
def set_day(monkeypatch):
    """Sets the computer's date, to a day of January 2027. It starts at the first."""

    def set_day(day):
        monkeypatch.setattr("voicemind.storage.dailies.today", lambda: Date(2027, 1, day))

    set_day(1)
    return set_day

import pytest
from hypothesis import settings

from voicemind.wmi import avoid_wmi

avoid_wmi()

pytest_plugins = ["tests.support.installed"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's settings or scores."""
    folder = tmp_path / "home"
    monkeypatch.setenv("VOICEMIND_HOME", str(folder))
    return folder

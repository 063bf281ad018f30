import pytest

from voicemind.storage.store import Store


@pytest.fixture
def store():
    opened = Store.open()
    yield opened
    opened.close()

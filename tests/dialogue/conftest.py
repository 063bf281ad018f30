import pytest

from tests.support.friends import Friend


@pytest.fixture
def ann(tmp_path):
    return Friend(tmp_path / "ann", seed=1)


@pytest.fixture
def tom(tmp_path):
    friend = Friend(tmp_path / "tom", seed=2)
    friend.type("my name is Tom")
    return friend

"""A test gets the same examples and secrets in any order, and on any worker."""

import importlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.sitting import Sitting
from voicemind.core.rules import PRESETS
from voicemind.dialogue.features.play.games import deal


def examples():
    drawn = []
    given(st.lists(st.integers(), min_size=9))(lambda numbers: drawn.append(numbers))()
    return drawn


def test_loading_a_module_changes_no_example(tmp_path, monkeypatch):
    before = examples()
    (tmp_path / "constants.py").write_text(f"NUMBERS = {[*range(7001, 7101)]}")
    monkeypatch.syspath_prepend(tmp_path)
    importlib.import_module("constants")
    assert examples() == before


@pytest.mark.parametrize("time", ["first", "second"])
def test_each_test_starts_from_the_same_seed(time):
    assert Sitting.ranked().game == deal(0, PRESETS["standard"])[1]

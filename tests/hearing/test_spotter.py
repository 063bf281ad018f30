from itertools import groupby, product

import numpy as np
import pytest

from tests.support.hearing import recorded, whisper_models
from voicemind.hearing.engines.whisper.network import Network
from voicemind.hearing.engines.whisper.spotter import (
    BLANK,
    OTHER,
    UNITS,
    Lattice,
    Spotter,
    units_of,
)
from voicemind.hearing.engines.whisper.tuning import Tuning
from voicemind.hearing.models import model_path


def test_numbers_are_spelled_in_parts_and_other_words_run_together():
    (six,), (nine,), (_, ty) = (UNITS[word] for word in ("six", "nine", "ninety"))
    assert len({BLANK, OTHER, six, nine, ty}) == 5
    spelled = units_of(["my", "guess", "is", "sixty", "six", "niner", "please"])
    assert spelled == (OTHER, six, ty, six, nine, OTHER)


@pytest.mark.parametrize("text", ["", "one", "one one", "one two", "try one", "two one one"])
def test_a_text_scores_the_sum_of_all_ways_to_lay_it_along_the_frames(text):
    used, frames = (BLANK, OTHER, *units_of(["one", "two"])), 6
    chances = np.full((frames, max(used) + 1), 1e-30)
    chances[:, used] = np.random.default_rng(0).dirichlet(np.ones(len(used)), frames)
    wanted, whole, begun = units_of(text.split()), 0, 0
    for path in product(used, repeat=frames):
        units = tuple(unit for unit, _ in groupby(path) if unit != BLANK)
        chance = chances[range(frames), path].prod()
        whole += chance * (units == wanted)
        begun += chance * (units[: len(wanted)] == wanted)
    lattice = Lattice(np.log(chances))
    assert lattice.says(text.split()) == pytest.approx(np.log(whole))
    assert lattice.begins(text.split()) == pytest.approx(np.log(begun), abs=1e-9)


def test_it_counts_repeated_digits():
    folder = model_path(whisper_models())
    _, adapter, spotter = Tuning.shipped(folder)
    encoded = Network(folder, [adapter]).listen(recorded("1111"), 0)
    lattice = Spotter(spotter).spot(encoded.last_layer)
    assert max(range(1, 7), key=lambda count: lattice.says(["one"] * count)) == 4

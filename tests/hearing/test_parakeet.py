"""Parakeet's conversion and search, on a tiny model with random weights."""

from functools import cache

import numpy as np
import pytest

from tests.support import tiny_parakeet as tiny
from voicemind.hearing.automaton import Automaton
from voicemind.hearing.engine import Grammar
from voicemind.hearing.engines.installing import converter, install
from voicemind.hearing.engines.parakeet import search
from voicemind.hearing.engines.parakeet.network import Network
from voicemind.hearing.engines.spectrum import standardised_log_mel
from voicemind.hearing.engines.spelling import Speller
from voicemind.settings import RecogniserName

BLANK = len(tiny.TOKENS)
ROUNDING = 0.04  # What 8-bit weights may cost, as a share of the spread of the values.


@pytest.fixture(scope="module")
def network(tmp_path_factory):
    folder = tmp_path_factory.mktemp("parakeet")
    source = tiny.tiny_parakeet(folder / "published")
    install(converter(RecogniserName.PARAKEET), source, folder / "converted")
    return Network(folder / "converted")


def error(found, wanted):
    assert found.shape == wanted.shape
    return np.sqrt(np.mean((found - wanted) ** 2)) / wanted.std()


def written(network, tokens):
    state = network.first_state[None]
    for token in tokens:
        output, state = network.decode(tokens=np.array([token], np.int64), state=state).values()
    return output[0]


@pytest.mark.parametrize("samples", [1_000, 10_240, 10_400])
def test_the_encoder_matches_the_reference(network, samples):
    speech = np.random.default_rng(1).normal(0, 0.1, samples).astype(np.float32)
    wanted = tiny.encode(standardised_log_mel(speech, tiny.BANDS))
    assert error(network.listen(speech), wanted) < ROUNDING


@pytest.mark.parametrize("tokens", [[BLANK], [BLANK, 0, 3, 1, 1]])
def test_the_decoder_matches_the_reference(network, tokens):
    assert error(written(network, tokens), tiny.decode(tokens)) < ROUNDING


def test_the_joint_layer_matches_the_reference(network):
    both = np.random.default_rng(2).normal(0, 1, (5, tiny.HIDDEN)).astype(np.float32)
    found, (tokens, durations) = network.join(both=both), tiny.join(both)
    assert error(found["tokens"], tokens) < ROUNDING
    assert error(found["durations"], durations) < ROUNDING


def every_alignment(network, sound, tokens):
    """The probability of writing just these tokens, added up over all their timings."""

    @cache
    def chances(row, done):
        both = sound[row] + written(network, (BLANK, *tokens[:done]))
        scores = network.join(both=both[None])
        return np.exp(scores["tokens"][0]), np.exp(scores["durations"][0])

    def onward(row, done):
        if row >= len(sound):
            return float(done == len(tokens))
        token, durations = chances(row, done)
        total = 0.0
        for rows, chance in zip(tiny.DURATIONS, durations, strict=True):
            total += chance * token[BLANK] * onward(row + max(rows, 1), done)
            if done < len(tokens):
                total += chance * token[tokens[done]] * onward(row + rows, done + 1)
        return total

    return onward(0, 0)


def searched(network, sound, arcs, ends):
    grammar = Grammar(Automaton(0, arcs, dict.fromkeys(ends, 0.0)), "en", {}, "")
    each = search.Search(network, Speller(grammar, network.numbers), sound)
    return dict(each.run().held)


@pytest.fixture
def sound(monkeypatch):
    """With no pruning, and no punctuation, of which there could be any amount."""
    monkeypatch.setattr(search, "_HELD", search._Beam(1000, 1000.0))
    monkeypatch.setattr(search, "_UNLIKELY_DURATION", -1000.0)
    monkeypatch.setattr(search, "_TOKENS_A_ROW", 4)
    monkeypatch.setattr(search, "_MARKS", "")
    return np.random.default_rng(3).normal(0, 1, (4, tiny.HIDDEN)).astype(np.float32)


def test_a_text_scores_the_sum_of_all_its_alignments(network, sound):
    found = searched(network, sound, ({"b": 1, "bb": 1}, {"b": 2}, {}), ends=[1, 2])
    spellings = {"b": [1], "bb": [1, 3], "b b": [1, 1], "bb b": [1, 3, 1]}
    wanted = {text: np.log(every_alignment(network, sound, x)) for text, x in spellings.items()}
    assert found == pytest.approx(wanted, abs=0.02)
    assert list(found) == sorted(wanted, key=wanted.get, reverse=True)


def test_capitals_are_pooled_and_an_unfinished_text_is_left_out(network, sound):
    found = searched(network, sound, ({"b": 1}, {"a": 2}, {}), ends=[2])
    each = [np.log(every_alignment(network, sound, [1, token])) for token in (0, 2)]
    assert list(found) == ["b a"]
    # Not exact, since a pooled line goes on from its likeliest spelling.
    assert found["b a"] == pytest.approx(np.logaddexp(*each), abs=0.15)
    assert found["b a"] > max(each) + 0.15

import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicemind.frontends.board.messages import BODY_LIMIT, MessageError, parse_message
from voicemind.language.understand import LINE_LIMIT

JSON = st.recursive(
    st.none() | st.integers() | st.text(st.characters()),
    lambda inner: st.lists(inner) | st.dictionaries(st.just("words") | st.text(), inner),
    max_leaves=4,
)


def message(words):
    return json.dumps({"words": words}).encode()


@given(st.text(max_size=50))
def test_words_come_through_unchanged(words):
    assert parse_message(message(words)) == words


@given(st.binary() | JSON.map(lambda value: json.dumps(value).encode()))
def test_any_body_is_refused_or_gives_text_that_can_be_written(body):
    with contextlib.suppress(MessageError):
        words = parse_message(body)
        assert words.encode().decode() == words


@pytest.mark.parametrize(
    "body",
    [
        *(b"", b"1234", b"\xff", b'{"words": 1234}', b'{"words": "a", "more": 1}'),
        pytest.param(b"[" * 100_000, id="deep"),
        pytest.param(b"9" * 10_000, id="long number"),
        pytest.param(message("a" * BODY_LIMIT), id="large"),
    ],
)
def test_other_bodies_are_refused(body):
    with pytest.raises(MessageError):
        parse_message(body)


def test_half_a_surrogate_pair_is_replaced():
    assert parse_message(message("a\ud800")) == "a?"


def test_too_long_a_line_stays_too_long():
    assert len(parse_message(message("1" * 9_000))) == LINE_LIMIT + 1

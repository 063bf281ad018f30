import contextlib
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.sitting import Sitting
from voicemind.core.rules import Rules
from voicemind.dialogue.command_table import COMMANDS
from voicemind.frontends.board.messages import BODY_LIMIT, MessageError, parse_message
from voicemind.language.reader.line import LINE_LIMIT
from voicemind.storage.save_file import decode, encode

JSON = st.recursive(
    st.none() | st.integers() | st.text(st.characters()),
    lambda inner: st.lists(inner) | st.dictionaries(st.just("words") | st.text(), inner),
    max_leaves=4,
)


def message(words):
    return json.dumps({"words": words}).encode()


@given(st.text(max_size=50))
def test_words_come_through_unchanged(words):
    assert parse_message(message(words)).text == words


@given(st.binary() | JSON.map(lambda value: json.dumps(value).encode()))
def test_any_body_is_refused_or_gives_text_that_can_be_written(body):
    with contextlib.suppress(MessageError):
        words = parse_message(body).text
        assert words.encode().decode() == words


@pytest.mark.parametrize(
    "body",
    [
        *(b"", b"1234", b"\xff", b'{"words": 1234}', b'{"words": "a", "more": 1}'),
        *(b'{"intent": "fly"}', b'{"intent": {"type": "set_peg", "digit": "x"}}'),
        b'{"intent": {"type": "set_peg", "digit": "12"}}',
        b'{"intent": {"type": "digit", "digit": ""}}',
        *(b'{"key": "F12"}', b'{"key": "\\ud800"}', b'{"key": ""}', b'{"typed": "a"}'),
        b'{"intent": {"type": "preset", "preset": "chess"}}',
        b'{"intent": {"type": "save_as", "text": "\\ud800"}}',
        pytest.param(b"[" * 100_000, id="deep"),
        pytest.param(b"9" * 10_000, id="long number"),
        pytest.param(message("a" * BODY_LIMIT), id="large"),
    ],
)
def test_other_bodies_are_refused(body):
    with pytest.raises(MessageError):
        parse_message(body)


def test_half_a_surrogate_pair_is_replaced():
    assert parse_message(message("a\ud800")).text == "a?"


def test_too_long_a_line_stays_too_long():
    assert len(parse_message(message("1" * 9_000)).text) == LINE_LIMIT + 1


FIELD_VALUES = [
    None,
    True,
    -50,
    -1,
    0,
    1,
    3,
    9999,
    10**30,
    "",
    "1",
    "12",
    "99",
    "rate",
    "theme",
    "notes",
]


@settings(
    max_examples=400,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(st.sampled_from([each for each in COMMANDS.values() if each.slots]), st.data())
def test_any_intent_is_refused_or_taken_without_an_error(games, kind, data):
    fields = {name: data.draw(st.sampled_from(FIELD_VALUES)) for name in kind.slots}
    fields = {name: value for name, value in fields.items() if value is not None}
    with contextlib.suppress(MessageError):
        said = parse_message(json.dumps({"intent": {"type": kind.name, **fields}}).encode())
        for game in games:
            game.feed(said)
            assert decode(encode(game.game)) == game.game


@pytest.fixture
def games(home):
    playing, scoring = Sitting(rules=Rules(attempts=99)), Sitting.ranked("pegs")
    playing.type("0011")
    scoring.type("you guess")
    return playing, scoring

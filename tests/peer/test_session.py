"""What comes from the other end is checked, whatever it is."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicemind.core.reply import Outcome
from voicemind.core.rules import Rules
from voicemind.peer.link import Failure
from voicemind.peer.messages import (
    SIZE_LIMIT,
    Deal,
    Greet,
    Greeting,
    Hello,
    Kind,
    Moves,
    ProtocolError,
    Terms,
    decode,
    encode,
)
from voicemind.peer.session import Session

TERMS = Terms(Kind.RACE, Rules(attempts=3))
HOST = Session.opened("Ann", TERMS)
RACING = HOST.receive(Hello(1, "Tom", None)).deal("1234").receive(Deal(1, ""))
AFTER_ONE = RACING.receive(Moves(1, ("0000",)))


def failure_of(session, data):
    with pytest.raises(ProtocolError) as raised:
        session.receive(decode(data if isinstance(data, bytes) else encode(data)))
    return raised.value.failure


def test_the_messages_are_as_documented():
    rules = {"length": 4, "symbols": 8, "attempts": 3, "repeats": True, "lowest": 0}
    terms = {"kind": "race", "rules": rules | {"notation": "digits"}}
    sent = RACING.move(Moves(1, ("0000",))).greet(Greeting.GOOD_LUCK).outbox
    moves = {"guesses": ["0000"], "misheard": 0, "hints": 0, "gave_up": False}
    assert [json.loads(encode(each)) for each in sent] == [
        {"type": "hello", "version": 1, "name": "Ann", "terms": terms},
        {"type": "deal", "round": 1, "code": "1234"},
        {"type": "moves", "round": 1, **moves},
        {"type": "greet", "serial": 1, "greeting": "good_luck"},
    ]


def test_the_longest_game_and_name_fit_the_limit():
    longest = Moves(10**6, ("12345678",) * 99, 99, 10**6), Hello(1, "\U0001f600" * 60, TERMS)
    assert all(len(encode(each)) <= SIZE_LIMIT and decode(encode(each)) == each for each in longest)


def test_a_misheard_guess_costs_nothing():
    moves = Moves(1, ("0000", "1111", "2222", "1234"), misheard=1, hints=2)
    assert RACING.receive(moves).theirs.outcome == Outcome(3, 2)


@pytest.mark.parametrize(
    ("session", "message"),
    [
        (HOST, Deal(1, "")),
        (HOST, Hello(1, "Tom", TERMS)),
        (HOST, Hello(1, "x" * 61, None)),
        (HOST.receive(Hello(1, "", None)), Deal(1, "1234")),
        (HOST.receive(Hello(1, "", None)), Deal(2, "")),
        (HOST.receive(Hello(1, "", None)), Moves(0, ("1234",))),
        (Session.opened("", None).receive(Hello(1, "", TERMS)), Deal(1, "9999")),
        (RACING, Deal(2, "")),
        (RACING, Moves(2)),
        (RACING, Moves(1, ("999",))),
        (RACING, Moves(1, ("1234", "0000"))),
        (RACING, Moves(1, ("0000", "1111", "2222", "1234"))),
        (RACING, Moves(1, ("1234",), misheard=1)),
        (RACING, Moves(1, hints=-1)),
        (AFTER_ONE, Moves(1, ("1234",))),
        (RACING.receive(Moves(1, gave_up=True)), Moves(1, ("1234",), gave_up=True)),
        (RACING, Greet(1, "You lose, ha ha")),
        (RACING, b'{"type": "say", "text": "hello"}'),
        (RACING, b'{"type": "ping"}' + b" " * SIZE_LIMIT),
        (RACING, b"[" * SIZE_LIMIT),
        (RACING, b"\xff"),
        (HOST, encode(Hello(1, "", TERMS)).replace(b'"length":4', b'"length":400')),
    ],
)
def test_what_breaks_the_rules_ends_the_match(session, message):
    assert failure_of(session, message) is Failure.NONSENSE


def test_another_version_is_known_whatever_else_it_sends():
    assert failure_of(HOST, b'{"version": 2, "type": "hi", "name": []}') is Failure.NEWER
    assert failure_of(HOST, b'{"version": 0}') is Failure.OLDER


def test_two_guests_who_meet_have_found_no_host():
    assert failure_of(Session.opened("", None), Hello(1, "", None)) is Failure.NOBODY_THERE


FIELDS = st.sampled_from(["round", "code", "guesses", "misheard", "name", "terms", "serial"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 3) | st.sampled_from(["", "1234", "12"]), st.lists
)


@given(st.sampled_from(["hello", "deal", "moves", "greet"]), st.dictionaries(FIELDS, VALUES))
def test_nothing_raises_any_other_error_or_changes_the_players_own_side(kind, fields):
    with suppress(ProtocolError):
        after = AFTER_ONE.receive(decode(json.dumps({"type": kind, **fields}).encode()))
        assert after.mine == AFTER_ONE.mine and after.theirs.moves.guesses[0] == "0000"

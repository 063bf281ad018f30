"""The computer sleeps during a typed game. The devices' side of it is in `test_devices`."""

import signal

import pytest

from tests.faults.rig import an_hour_on_waking, posix_only, with_fault
from tests.support.live import live_game

pytestmark = posix_only
BACK = "VoiceMind is back after a break."


@pytest.mark.parametrize(
    "clocks", [("time",), ("time", "monotonic")], ids=["Linux and macOS", "Windows"]
)
def test_waking_is_told_once_with_the_last_result(clocks):
    with live_game("-c", "1234", command=with_fault(an_hour_on_waking(*clocks))) as game:
        game.type("1255")
        game.log.next("feedback")
        game.process.send_signal(signal.SIGCONT)
        game.log.next("say", containing=BACK)
        game.type("5566")
        assert game.log.next("feedback")["attempts_left"] == 8
        status, printed, errors = game.leave()
    assert (status, errors, printed.count(BACK)) == (0, "", 1)
    assert printed.split(BACK)[1].lstrip().startswith("1 2 5 5. Two well placed")


def test_a_slow_start_is_no_break():
    """`wake` runs as the condition of a fault, so the clock moves on and nothing fails."""
    fault = "fails('runtime.effect_runner.EffectRunner.start', wake)"
    slow_start = an_hour_on_waking("time") + fault
    with live_game("-c", "1234", command=with_fault(slow_start)) as game:
        game.type("1255")
        game.log.next("feedback")
        assert BACK not in game.leave()[1]

"""Real copies of the game, and the real link, through a mailbox server on loopback."""

import os
import queue
import re
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest
from wormhole.cli.public_relay import RENDEZVOUS_RELAY

from tests.support.live import live_game, run_game
from voicemind.bench.relay import Relay
from voicemind.peer.link import PUBLIC_RELAY, Failure, OpenLink, RelayNotice, Send, Status
from voicemind.peer.messages import BURST, SIZE_LIMIT, Ping, encode
from voicemind.runtime.friend_link import FriendLink


class End:
    """One end of a link, driven by hand."""

    def __init__(self, url, number=""):
        self._reports = queue.SimpleQueue()
        self.link = FriendLink(lambda given: self._reports.put(given.report))
        self.link.do(OpenLink(1, url, number))
        self.close = self.link.close

    def next(self):
        return self._reports.get(timeout=60)


@pytest.fixture(scope="module")
def relay(tmp_path_factory):
    with closing(Relay(tmp_path_factory.mktemp("relay"))) as relay:
        yield relay


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def end(relay, stack):
    return lambda number="", url=None: stack.enter_context(closing(End(url or relay.url, number)))


@pytest.fixture
def game(relay, stack, tmp_path):
    def start(name, *flags):
        env = os.environ | {"VOICEMIND_HOME": str(tmp_path / name)}
        return stack.enter_context(
            live_game("--relay", relay.url, "--player", name, *flags, env=env)
        )

    return start


def invited(host):
    host.type("host a race\nyes")
    return host.log.next("invite")["number"]


def test_a_race_outlasts_a_restart_of_the_relay_and_then_a_killed_game(relay, game):
    ann, eva = game("Ann", "-c", "1234"), game("Eva", "--language", "es")
    number = invited(ann)
    eva.type(f"unirme {number}\nsí")
    ann.log.next("say", containing="You and Eva break the same code")
    eva.log.next("say", containing="Empieza la carrera")

    relay.close()
    ann.log.next("say", containing="The connection is lost")
    ann.type("5566")
    eva.type("0011\n2233")
    ann.log.next("feedback")
    relay.start()
    ann.log.next("say", containing="Eva, guess two: two well placed")
    eva.log.next("say", containing="Ann, jugada uno")
    assert sum(text.startswith("Eva, guess") for text in ann.log.said()) == 2

    late = game("Jo")
    late.type(f"join {number}\nyes\n5566")
    late.log.next("feedback")

    eva.process.kill()
    ann.log.next("say", containing="Eva has left")
    ann.type("1234")
    eva = game("Eva", "--language", "es")
    eva.type(f"1234\nrespuesta {ann.log.next('reply')['number']}")
    ann.type(f"reply {eva.log.next('reply')['number']}")
    ann.log.next("say", containing="Eva took three guesses, you took two. You win the round.")
    eva.log.next("say", containing="Ann gana la ronda")
    late.log.next("say", containing="Nobody is waiting with that invitation")
    assert [each.leave()[::2] for each in (ann, eva, late)] == [(0, "")] * 3


def test_a_newer_version_is_named_and_the_game_goes_on(game, end):
    ann = game("Ann")
    other = end(invited(ann))
    assert other.next() is Status.PAIRED
    other.link.do(Send(b'{"version": 2}'))
    ann.log.next("say", containing="Your friend has a newer VoiceMind")
    ann.type("5566")
    ann.log.next("feedback")


def test_a_wrong_password_is_told_at_both_ends(end):
    host = end()
    number = host.next().invitation
    guest = end(number[:-1] + str(9 - int(number[-1])))
    assert (host.next(), guest.next()) == (Failure.WRONG_NUMBER,) * 2


@pytest.mark.parametrize(
    "messages", [[b" " * (SIZE_LIMIT + 1)], [encode(Ping())] * 2 * BURST], ids=["size", "rate"]
)
def test_too_much_from_the_other_end_is_not_passed_on(end, messages):
    host = end()
    guest = end(host.next().invitation)
    assert (host.next(), guest.next()) == (Status.PAIRED,) * 2
    for data in messages:
        guest.link.do(Send(data))
    passed = list(iter(host.next, Failure.NONSENSE))
    assert len(passed) < len(messages)


def test_no_relay_is_told(end):
    assert end(url=os.environ["VOICEMIND_RELAY"]).next() is Failure.NO_RELAY


@pytest.mark.parametrize(
    ("option", "report"),
    [("--motd=Back\n\x1bsoon", RelayNotice("Back soon")), ("--signal-error=no", Failure.REFUSED)],
)
def test_the_relays_notice_and_its_refusal_are_told(tmp_path, end, option, report):
    with closing(Relay(tmp_path, option)) as relay:
        assert end(url=relay.url).next() == report


def test_the_default_is_the_librarys_own_and_nothing_of_it_loads_at_the_start():
    assert PUBLIC_RELAY == RENDEZVOUS_RELAY
    env = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    loaded = run_game(typed=b"set a challenge 7712\nhost a race\nno\n", env=env).stderr
    assert b"friend_link" in loaded and not re.search(b"twisted|wormhole|truststore", loaded)


def test_the_benchmark_runs():
    command = [sys.executable, "-m", "voicemind", "bench", "friends", "--moves", "3", "--json"]
    assert b'"moves": 3' in subprocess.run(command, capture_output=True, check=True).stdout

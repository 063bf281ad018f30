"""The client against a loopback mock, written from random.org's description of its HTTP API."""

import threading
import time
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, urlsplit

import pytest

from voicemind.core.rules import Rules
from voicemind.online.random_org import BLOCK, LOW_WATER, SPAN, RandomOrg


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        service, url = self.server, urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        service.requests.append((url.path, query, self.headers["User-Agent"]))
        service.answering.wait()
        if url.path in service.replies:
            status, body, *length = service.replies[url.path]
        elif url.path == "/quota/":
            status, body, length = 200, "1000000\n", []
        else:
            numbers = (next(service.numbers) for _ in range(int(query["num"])))
            status, body, length = 200, "".join(f"{number}\n" for number in numbers), []
        self.send_response(status)
        self.send_header("Content-Length", str(length[0] if length else len(body)))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.replies, server.numbers = [], {}, count()
        server.answering = threading.Event()
        server.answering.set()
        server.handle_error = lambda *arguments: None  # A client that gave up waiting.
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.answering.set()
        server.shutdown()


@pytest.fixture
def failures():
    return []


@pytest.fixture
def connect(service, failures):
    clients = []

    def started(contact="ada@example.org", **options):
        url = f"http://127.0.0.1:{service.server_port}"
        clients.append(RandomOrg(contact, lambda: failures.append(1), url, **options))
        clients[-1].start()
        return clients[-1]

    yield started
    for client in clients:
        client.close()


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def fetching():
    return any(thread.name == "random.org" for thread in threading.enumerate())


def test_it_checks_the_quota_and_fetches_a_block_with_a_contact(service, connect):
    client = connect("zoë@example.org\r\n")
    wait_until(lambda: client.in_stock)
    (quota, _, _), (integers, query, agent) = service.requests
    assert (quota, integers) == ("/quota/", "/integers/")
    assert query == dict(parse_qsl("num=32&min=0&max=536870911&col=1&base=10&format=plain&rnd=new"))
    assert agent.endswith(" zo%C3%AB@example.org%0D%0A")


def test_secrets_without_repeats_are_uniform_across_refills(connect, failures):
    rules, client, drawn = Rules(length=3, symbols=4, repeats=False), connect(), Counter()
    for _ in range(rules.code_count * 4):
        wait_until(lambda: client.in_stock)
        drawn[rules.draw(client.below)] += 1
    assert (list(drawn.values()), failures) == ([4] * rules.code_count, [])


def test_numbers_that_would_favour_low_codes_are_passed_over(service, connect):
    service.numbers = iter([SPAN - 1, 500_000_000, 499_999_999, *[0] * BLOCK])
    client = connect()
    wait_until(lambda: client.in_stock)
    assert client.below(10**8) == 99_999_999


def test_a_slow_service_holds_up_neither_a_game_nor_closing(service, connect, failures):
    service.answering.clear()
    client = connect()
    wait_until(lambda: service.requests)
    assert {client.below(2) for _ in range(99)} == {0, 1}
    client.close()
    service.answering.set()
    wait_until(lambda: not fetching())
    assert (len(service.requests), failures) == (1, [])


@pytest.mark.parametrize(
    ("path", "reply"),
    [
        ("/quota/", (200, "-120\n")),
        ("/quota/", (200, "")),
        ("/integers/", (503, "Error: You have used your quota of random bits for today.")),
        ("/integers/", (200, "<html>Sign in to the network</html>")),
        ("/integers/", (200, "1\n" * (BLOCK - 1))),
        ("/integers/", (200, "1\n" * (BLOCK - 1) + f"{SPAN}\n")),
        ("/integers/", (200, "-1\n" * BLOCK)),
        ("/integers/", (200, "1\n" * 9000)),
        ("/integers/", (200, "1\n" * (BLOCK - 1) + "12", 2 * BLOCK + 5)),
    ],
)
def test_a_bad_reply_falls_back_and_is_told_once(service, connect, failures, path, reply):
    service.replies[path] = reply
    client = connect()
    wait_until(lambda: not fetching())
    assert {client.below(2) for _ in range(99)} == {0, 1}
    assert (failures, service.requests[-1][0]) == ([1], path)


def test_a_timeout_falls_back(service, connect, failures):
    service.answering.clear()
    connect(timeout=0.05)
    wait_until(lambda: not fetching())
    assert failures == [1]


def test_a_service_that_fails_later_falls_back_then(service, connect, failures):
    client = connect()
    wait_until(lambda: client.in_stock)
    service.replies["/quota/"] = (503, "Error: down")
    for _ in range(BLOCK - LOW_WATER + 1):
        client.below(2)
    wait_until(lambda: not fetching())
    assert (failures, client.in_stock) == ([1], 0)

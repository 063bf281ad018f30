import contextlib
import http.client
import socket
from urllib.parse import urlsplit

import pytest

from tests.support.live import run_game
from voicemind.frontends.board.messages import BODY_LIMIT
from voicemind.frontends.board.server import LOOPBACK, BoardServer
from voicemind.frontends.view import Line

HINT = b'{"words": "hint"}'
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}
ROUTES = pytest.mark.parametrize(
    ("name", "body", "headers", "status"),
    [
        ("", None, {}, 200),
        ("main.js", None, {}, 200),
        ("say", HINT, {}, 204),
        ("live", None, UPGRADE, 101),
    ],
)


class Client:
    def __init__(self):
        self.words = []
        self.server = BoardServer(socket.create_server((LOOPBACK, 0)), self.words.append)
        address = urlsplit(self.server.url)
        self.port, self.root = address.port, address.path

    def ask(self, path, body=None, headers=()):
        with contextlib.closing(
            http.client.HTTPConnection(LOOPBACK, self.port, timeout=30)
        ) as line:
            line.request("GET" if body is None else "POST", path, body, dict(headers))
            with line.getresponse() as reply:
                return reply


@pytest.fixture
def client():
    client = Client()
    with client.server:
        yield client


@ROUTES
def test_the_page_s_own_requests_are_answered(client, name, body, headers, status):
    for host in (f"{LOOPBACK}:{client.port}", f"localhost:{client.port}"):
        own = headers | {"Host": host, "Origin": f"http://{host}"}
        assert client.ask(client.root + name, body, own).status == status
    assert client.words == ([Line("hint")] * 2 if body else [])


@ROUTES
def test_every_route_needs_the_token_and_its_own_host_and_origin(
    client, name, body, headers, status
):
    for root in ("/", "//", "/wrong/", client.root[:-2] + "/", "/%C3%A9/"):
        assert client.ask(root + name, body, headers).status == 403
    for foreign in (
        {"Host": f"example.test:{client.port}"},
        {"Host": f"example.test:{client.port}", "Origin": f"http://example.test:{client.port}"},
        {"Origin": "http://example.test"},
        {"Origin": f"http://{LOOPBACK}:{client.port + 1}"},
        {"Origin": "null"},
    ):
        assert client.ask(client.root + name, body, headers | foreign).status == 403
    assert not client.words


def test_each_server_has_a_long_token_of_its_own(client):
    other = Client()
    with other.server:
        assert len(other.root) > 32
        assert other.ask(client.root).status == 403


def test_the_address_works_without_its_last_slash(client):
    assert client.ask(client.root[:-1]).getheader("Location") == client.root


def test_every_reply_has_the_content_policy(client):
    for path in (client.root, client.root + "absent.js", "/"):
        assert "default-src 'none'" in client.ask(path).getheader("Content-Security-Policy")


@pytest.mark.parametrize("name", ["..%2Fserver.py", "../server.py", "index.html", "absent.js"])
def test_only_the_page_s_files_are_served(client, name):
    assert client.ask(client.root + name).status == 404


def test_a_body_over_the_limit_is_refused_whether_or_not_its_length_is_given(client):
    say = client.root + "say"
    assert client.ask(say, HINT.ljust(BODY_LIMIT + 1)).status == 413
    assert client.ask(say, iter([HINT.ljust(BODY_LIMIT + 1)])).status == 413
    assert client.ask(say, b"{").status == 400
    assert not client.words
    assert client.ask(say, HINT.ljust(BODY_LIMIT)).status == 204


def test_a_malformed_request_prints_nothing(client, capfd, caplog):
    with socket.create_connection((LOOPBACK, client.port), timeout=30) as line:
        line.sendall(b"\x00 nonsense\r\n\r\n")
        assert b" 400 " in line.recv(100)
    assert not capfd.readouterr().err
    assert not caplog.records


def test_a_port_in_use_or_out_of_range_is_a_wrong_call(client):
    for port, cause in ((client.port, "is in use"), (70_000, "must be 0 to 65535")):
        result = run_game("board", "--no-browser", "--port", str(port))
        assert (result.returncode, result.stdout) == (2, b"")
        (line,) = result.stderr.decode().splitlines()
        assert cause in line

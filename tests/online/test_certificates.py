"""Each HTTPS client leaves it to the system to say which certificates are trusted.

On Linux, Python and the system read the same files. So each client runs in a child process in which
truststore's own source of certificates is replaced, as a school's would be on Windows or macOS.
"""

import os
import ssl
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

trustme = pytest.importorskip("trustme", exc_type=ImportError)
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="replaces OpenSSL's certificates")

SYSTEM_STORE = """
import contextlib, importlib, pathlib, sys, time

@contextlib.contextmanager
def system_certificates(context):
    context.load_verify_locations("system.pem")
    yield

importlib.import_module("truststore._api")._configure_context = system_certificates
time.sleep = lambda seconds: None
url = sys.argv[1]
"""
CLIENTS = {
    "model": """
from voicemind.online.models import MODELS, download
download(MODELS["whisper"], pathlib.Path("parts"), print, lambda: False)
""",
    "random.org": """
import threading
from voicemind.online.random_org import RandomOrg
failed = threading.Event()
RandomOrg("", failed.set, url).start()
failed.wait()
""",
    "recogniser": """
import numpy
from voicemind.core.rules import Rules
from voicemind.dialogue.situation import Situation
from voicemind.online.recogniser import OnlineRecogniser
OnlineRecogniser(url, timeout=60).read(numpy.ones(800), Situation(Rules()))
""",
    "voice": """
from voicemind.online.cloud_voice import CloudVoice
CloudVoice(pathlib.Path("cache"), url, timeout=60).render("one", 200)
""",
}


class Refusal(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.reached = True
        self.send_error(404)

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        pass


@pytest.mark.parametrize("trusted", [True, False])
@pytest.mark.parametrize("client", CLIENTS)
def test_a_client_talks_only_to_a_server_that_the_system_trusts(client, trusted, tmp_path):
    if client == "voice":
        pytest.importorskip("google.cloud.texttospeech", exc_type=ImportError)
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    (authority if trusted else trustme.CA()).cert_pem.write_to_path(tmp_path / "system.pem")
    with HTTPServer(("127.0.0.1", 0), Refusal) as server:
        server.socket, server.reached = context.wrap_socket(server.socket, server_side=True), False
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"https://127.0.0.1:{server.server_port}"
        env = os.environ | {"HF_ENDPOINT": url, "GOOGLE_API_KEY": "key", "no_proxy": "127.0.0.1"}
        command = [sys.executable, "-c", SYSTEM_STORE + CLIENTS[client], url]
        done = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True)
        server.shutdown()
    assert server.reached == trusted, done.stderr
    assert client == "random.org" or ("404" if trusted else "CERTIFICATE") in done.stderr

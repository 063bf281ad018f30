"""A loopback stand-in for the hub."""

import hashlib
import random
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
from huggingface_hub import constants

from voicemind.hearing.models import MODELS, HubFile
from voicemind.settings import RecogniserName


def described(name, content):
    return HubFile(name, len(content), hashlib.sha256(content).hexdigest())


CONTENT = random.Random(0).randbytes(1_000_000)
FILE = described("model.safetensors", CONTENT)


MODEL = MODELS[RecogniserName.WHISPER]._replace(files=[FILE])


def stock(hub, monkeypatch, name, folder):
    """Serve the files of this folder as that model."""
    hub.files = {path.name: path.read_bytes() for path in folder.iterdir()}
    files = [described(*each) for each in hub.files.items()]
    monkeypatch.setitem(MODELS, name, MODELS[name]._replace(files=files))


def use_hub(monkeypatch, port):
    """The library read HF_ENDPOINT as it loaded, so only a child process can be told that way."""
    endpoint = f"http://127.0.0.1:{port}"
    template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, endpoint)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr(constants, "ENDPOINT", endpoint)
    monkeypatch.setenv("HF_ENDPOINT", endpoint)
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def no_pauses(monkeypatch):
    for module in ("voicemind.online.models", "huggingface_hub.file_download"):
        clock = SimpleNamespace(**vars(time) | {"sleep": lambda seconds: None})
        monkeypatch.setattr(f"{module}.time", clock)


@pytest.fixture
def hub(monkeypatch, no_pauses):
    state = SimpleNamespace(files={FILE.name: CONTENT}, status=200, cut=None, ranges=True)
    state.starts, state.requests = [], []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.requests.append((self.path, str(self.headers)))
            content = state.files.get(self.path.rpartition("/")[2], b"")
            asked = int(self.headers.get("Range", "bytes=0-")[6:-1])
            state.starts.append(asked)
            start = asked if state.ranges else 0
            self.send_response(206 if start else state.status)
            self.send_header("Content-Length", len(content) - start)
            self.end_headers()
            self.wfile.write(content[start:][: state.cut])

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        use_hub(monkeypatch, server.server_port)
        yield state
        server.shutdown()


@pytest.fixture
def converter():
    pytest.importorskip("safetensors", exc_type=ImportError)  # Wine 8 cannot load it.

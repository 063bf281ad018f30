import hashlib
import random
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from voicemind.hearing.models import MODEL_MEGABYTES, has_model
from voicemind.online import models
from voicemind.online.models import DownloadError, HubFile, download, fetch_model
from voicemind.settings import Settings

CONTENT = random.Random(0).randbytes(1_000_000)
FILE = HubFile("model.safetensors", len(CONTENT), hashlib.sha256(CONTENT).hexdigest())


@pytest.fixture
def hub(monkeypatch):
    state = SimpleNamespace(content=CONTENT, status=200, cut=None, ranges=True, starts=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked = int(self.headers.get("Range", "bytes=0-")[6:-1])
            state.starts.append(asked)
            start = asked if state.ranges else 0
            self.send_response(206 if start else state.status)
            self.send_header("Content-Length", len(state.content) - start)
            self.end_headers()
            self.wfile.write(state.content[start:][: state.cut])

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(models, "_PAUSES", (0, 0))
        yield state
        server.shutdown()


def fetched(folder, progress=lambda share: None, cancelled=lambda: False):
    download([FILE], folder, progress, cancelled)
    return (folder / FILE.name).read_bytes()


def test_the_size_told_to_the_player_is_true():
    assert sum(file.size for file in models.FILES) / 1e6 == pytest.approx(MODEL_MEGABYTES, abs=5)


def test_a_connection_that_keeps_breaking_is_resumed(hub, tmp_path):
    hub.cut, shares = 150_000, []
    assert fetched(tmp_path, shares.append) == CONTENT
    assert hub.starts == list(range(0, len(CONTENT), hub.cut))
    assert shares == sorted(shares)
    assert shares[-1] == 1


@pytest.mark.parametrize("ranges", [True, False])
def test_a_cancelled_download_goes_on_next_time(hub, tmp_path, ranges):
    shares, hub.ranges = [], ranges
    with pytest.raises(DownloadError, match="cancelled"):
        fetched(tmp_path, shares.append, lambda: len(shares) > 1)
    assert fetched(tmp_path) == CONTENT
    assert hub.starts[-1] > 0


def test_a_damaged_file_is_refused_and_fetched_afresh(hub, tmp_path):
    hub.content = bytes(len(CONTENT))
    with pytest.raises(DownloadError, match="damaged"):
        fetched(tmp_path)
    hub.content = CONTENT
    assert fetched(tmp_path) == CONTENT


@pytest.fixture
def converter():
    pytest.importorskip("safetensors", exc_type=ImportError)  # Wine 8 cannot load it.


@pytest.mark.usefixtures("converter")
@pytest.mark.parametrize(("status", "tries"), [(404, 1), (503, 3)])
def test_a_refusal_leaves_no_model(hub, tmp_path, status, tries):
    hub.status = status
    with pytest.raises(DownloadError, match=str(status)):
        fetch_model(tmp_path, lambda share: None, lambda: False)
    assert len(hub.starts) == tries
    assert not has_model(tmp_path, Settings())


@pytest.mark.usefixtures("converter")
def test_a_folder_that_cannot_be_written_is_named_as_the_cause(hub, tmp_path):
    (tmp_path / "models").touch()
    with pytest.raises(DownloadError, match="cannot be stored"):
        fetch_model(tmp_path / "models", lambda share: None, lambda: False)


def test_nothing_is_fetched_that_could_not_be_converted(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "voicemind.hearing.engines.whisper.conversion", None)
    with pytest.raises(DownloadError, match="a library that it needs would not load"):
        fetch_model(tmp_path, print, lambda: True)
    assert not (tmp_path / "download").exists()

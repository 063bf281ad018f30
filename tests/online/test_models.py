"""The real library against a loopback stand-in for the hub."""

import os
import socket
import subprocess
import sys

import pytest

from tests.online.mock_hub import CONTENT, FILE, MODEL, described, use_hub
from tests.support.checkpoint import tiny_checkpoint
from voicemind.hearing.models import MODEL_MEGABYTES, MODELS, has_model
from voicemind.online.models import DownloadError, download, fetch_model
from voicemind.settings import Settings


def fetched(folder, progress=lambda share: None, cancelled=lambda: False):
    download(MODEL, folder, progress, cancelled)
    return (folder / FILE.name).read_bytes()


def test_the_size_told_to_the_player_is_true():
    assert sum(file.size for file in MODELS["whisper"].files) / 1e6 == pytest.approx(
        MODEL_MEGABYTES, abs=5
    )


def test_a_connection_that_keeps_breaking_is_resumed(hub, tmp_path):
    hub.cut, shares = 2**17, []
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


def test_a_whole_file_is_not_asked_for_again(hub, tmp_path):
    assert fetched(tmp_path) == fetched(tmp_path) == CONTENT
    assert hub.starts == [0]


@pytest.mark.parametrize(
    "wrong", [bytes(len(CONTENT)), b"<html>Sign in</html>", CONTENT * 2], ids=len
)
def test_a_damaged_file_is_refused_and_fetched_afresh(hub, tmp_path, wrong):
    hub.files[FILE.name], shares = wrong, []
    with pytest.raises(DownloadError, match="damaged"):
        fetched(tmp_path, shares.append)
    assert max(shares) <= 1
    hub.files[FILE.name] = CONTENT
    assert fetched(tmp_path) == CONTENT


def test_a_hub_that_does_not_answer_is_named_as_the_cause(monkeypatch, no_pauses, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        use_hub(monkeypatch, closed.getsockname()[1])
        with pytest.raises(DownloadError, match="cannot be reached"):
            fetched(tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_not_blamed_on_the_hub(hub, tmp_path):
    (tmp_path / FILE.name).symlink_to("/dev/full")
    with pytest.raises(OSError, match="No space"):
        download(MODEL, tmp_path, lambda share: None, lambda: False)


@pytest.mark.usefixtures("converter")
@pytest.mark.parametrize(("status", "tries"), [(404, 1), (503, 4)])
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


def test_only_the_pinned_files_are_asked_for_with_no_token_and_no_file_left(hub, tmp_path):
    hub.files = {path.name: path.read_bytes() for path in tiny_checkpoint(tmp_path / "a").iterdir()}
    hub.cut = 2**19  # The library warns of each cut, unless it has been silenced.
    script = (
        "from pathlib import Path; from voicemind.online import models;"
        "from voicemind.online.models import HubFile;"
        f"files = {[described(*each) for each in hub.files.items()]};"
        "models.MODELS['whisper'] = models.MODELS['whisper']._replace(files=files);"
        "models.fetch_model(Path.home() / 'models', lambda share: None, lambda: False)"
    )
    home = tmp_path / "empty home"
    home.mkdir()
    kept = ("HF_ENDPOINT", "no_proxy", "PATH", "PYTHONPATH", "SYSTEMROOT")
    env = {name: os.environ[name] for name in kept if name in os.environ}
    env |= {"HOME": str(home), "USERPROFILE": str(home), "HF_TOKEN": "made-up-token"}
    done = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    pinned = "/openai/whisper-base/resolve/e37978b90ca9030d5170a5c07aadb050351a65bb/"
    assert {path for path, _ in hub.requests} == {pinned + name for name in hub.files}
    assert not any("made-up-token" in headers for _, headers in hub.requests)
    assert has_model(home / "models", Settings())
    assert [len(list(folder.iterdir())) for folder in (home, home / "models")] == [1, 1]

"""The model is fetched in set-up, and by the game if that failed."""

import io
import os
import socket
import sys
from contextlib import closing
from queue import SimpleQueue

import pytest

from tests.online.mock_hub import stock, use_hub
from tests.support.checkpoint import tiny_checkpoint
from tests.support.live import live_game
from voicemind.cli import main
from voicemind.dialogue.inputs import ModelFetched
from voicemind.faults import Fault
from voicemind.hearing.models import MODEL_MEGABYTES, has_model
from voicemind.runtime import model_download
from voicemind.runtime.background_jobs import BackgroundJobs
from voicemind.runtime.model_download import ModelChoice
from voicemind.settings import RecogniserName, Settings
from voicemind.storage.folders import models_folder

WHISPER = RecogniserName.WHISPER
pytestmark = pytest.mark.usefixtures("converter")


@pytest.fixture
def stocked(hub, tmp_path, monkeypatch):
    stock(hub, monkeypatch, WHISPER, tiny_checkpoint(tmp_path / "a"))
    return hub


@pytest.fixture
def doctor(capsys):
    def run(word):
        status = main(["doctor", "--model", word])
        out, err = capsys.readouterr()
        assert not out and "\r" not in err
        return status, err

    return run


def test_set_up_says_the_size_and_its_progress_and_fetches_once(stocked, doctor):
    status, printed = doctor("set-up")
    size, *progress, ready = printed.splitlines()
    assert (status, ready) == (0, "The model is ready.")
    assert size.endswith(f"{MODEL_MEGABYTES} megabytes.")
    assert progress and all(line.endswith(" percent.") for line in progress)
    assert has_model(models_folder(), Settings()) and model_download.choice() is ModelChoice.NONE
    stocked.requests.clear()
    assert (doctor("set-up")[0], stocked.requests) == (0, [])


def test_a_skip_outlasts_the_next_set_up_but_not_a_request(stocked, doctor):
    for word in ("skip", "set-up"):
        assert "say better hearing" in doctor(word)[1]
    assert (model_download.choice(), stocked.requests) == (ModelChoice.SKIPPED, [])
    assert doctor("fetch")[1].endswith("The model is ready.\n")


def test_typing_skip_ends_the_download(stocked, doctor, monkeypatch):
    monkeypatch.setattr("voicemind.cli.model.at_terminal", lambda: True)
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n Skip\n"))
    status, printed = doctor("set-up")
    assert (status, model_download.choice()) == (0, ModelChoice.SKIPPED)
    assert "type skip" in printed and not has_model(models_folder(), Settings())


@pytest.mark.parametrize(
    "cause", ["reach the internet", "answered with an error", "damaged", "disk is full", "library"]
)
def test_a_failure_names_its_real_cause_and_logs_it(cause, stocked, doctor, monkeypatch, caplog):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        match cause:
            case "reach the internet":
                use_hub(monkeypatch, closed.getsockname()[1])
            case "answered with an error":
                stocked.status = 503
            case "damaged":
                stocked.files["config.json"] = b"<html>Sign in</html>"
            case "disk is full":
                if not os.access("/dev/full", os.W_OK):
                    pytest.skip("needs /dev/full")
                (models_folder() / "download").mkdir(parents=True)
                (models_folder() / "download/model.safetensors").symlink_to("/dev/full")
            case "library":
                conversion = "voicemind.hearing.engines.whisper.conversion"
                monkeypatch.setitem(sys.modules, conversion, None)
        status, printed = doctor("set-up")
    assert (status, model_download.choice()) == (1, ModelChoice.WANTED)
    assert cause in printed.splitlines()[-2].partition("(")[0]
    assert "the model was not fetched" in caplog.text and "Traceback" not in printed


def test_the_game_tries_again_and_tells_each_cause_once(stocked, monkeypatch):
    outcomes = iter([404, 404, 404, 404, 200])
    try_download = model_download.try_download

    def next_try(*arguments):
        stocked.status = next(outcomes)
        return try_download(*arguments)

    monkeypatch.setattr(model_download, "try_download", next_try)
    monkeypatch.setattr("voicemind.runtime.download_job._RETRY_SECONDS", [0] * 4)
    for sitting in ([Fault.MODEL_HUB_ERROR, ModelFetched(WHISPER)], [ModelFetched(WHISPER)]):
        posted = SimpleQueue()
        with closing(BackgroundJobs(posted.put)) as jobs:
            jobs.models[WHISPER].resume()
            assert [posted.get(timeout=30) for _ in sitting] == sitting
        outcomes = iter([404, 200])
        model_download.remember(ModelChoice.WANTED, told=Fault.MODEL_HUB_ERROR)


def test_a_player_who_asks_is_answered_at_once_even_with_the_same_cause(stocked):
    stocked.status, posted = 404, SimpleQueue()
    with closing(BackgroundJobs(posted.put)) as jobs:
        for _ in range(2):
            jobs.fetch_model(WHISPER)
            assert posted.get(timeout=30) is Fault.MODEL_HUB_ERROR
    assert len(stocked.requests) == 2


@pytest.mark.parametrize("chosen", ModelChoice)
def test_a_first_start_goes_online_only_for_a_download_that_was_chosen(
    chosen, hub, monkeypatch, home
):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{home}/none")
    hub.status = 404
    model_download.remember(chosen)
    with live_game("--mode", "voice") as game:
        if chosen is ModelChoice.WANTED:
            game.log.next("say", containing="answered with an error")
        game.type("better hearing")
        wanted = "still downloading" if chosen is ModelChoice.WANTED else "Shall I fetch it?"
        game.log.next("say", containing=wanted)
        assert bool(hub.requests) == (chosen is ModelChoice.WANTED)

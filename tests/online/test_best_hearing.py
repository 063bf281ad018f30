"""Parakeet is offered, fetched from the loopback hub and removed."""

import shutil
from contextlib import closing
from queue import SimpleQueue
from types import SimpleNamespace

import psutil
import pytest

from tests.online.mock_hub import stock
from tests.support.sitting import Sitting
from tests.support.tiny_parakeet import tiny_parakeet
from voicemind.cli import main
from voicemind.dialogue.features.voice import listening
from voicemind.dialogue.inputs import ModelFetched, ModelRemoved
from voicemind.faults import Fault
from voicemind.hearing.engines import usable_engines
from voicemind.hearing.models import MODELS, model_path, parakeet_path
from voicemind.runtime import model_download
from voicemind.runtime.background_jobs import BackgroundJobs
from voicemind.settings import RecogniserName, Settings
from voicemind.storage.folders import models_folder

WHISPER, PARAKEET = RecogniserName.WHISPER, RecogniserName.PARAKEET


@pytest.fixture
def stocked(hub, tmp_path, monkeypatch):
    stock(hub, monkeypatch, PARAKEET, tiny_parakeet(tmp_path / "published"))
    model_path(models_folder()).mkdir(parents=True)
    return hub


def attempt(progress=lambda share: None, cancelled=lambda: False):
    return model_download.try_download(progress, cancelled, PARAKEET)


def best_engine():
    return usable_engines(Settings(), models_folder())[0]


def test_a_stopped_download_goes_on_and_leaves_only_the_converted_model(stocked):
    shares = []
    assert attempt(shares.append, lambda: bool(shares) and shares[-1] > 0.3)
    assert model_download.is_wanted(PARAKEET) and not model_download.is_wanted(WHISPER)
    assert best_engine() is WHISPER
    assert attempt() is None and any(stocked.starts)
    pinned = "/nvidia/parakeet-tdt-0.6b-v3/resolve/541d1f99c6b0c3cd0b11a95167540bb8edefd82b/"
    assert {path for path, _ in stocked.requests} == {pinned + name for name in stocked.files}
    assert {each.name for each in models_folder().iterdir()} == {"whisper-base-v1", "parakeet-v1"}
    assert best_engine() is PARAKEET and not model_download.is_wanted(PARAKEET)


@pytest.mark.parametrize(
    ("module", "name", "fault"),
    [
        (shutil, "disk_usage", Fault.MODEL_DISK_FULL),
        (psutil, "virtual_memory", Fault.MODEL_NO_MEMORY),
    ],
)
def test_too_little_room_is_named_before_any_request(stocked, monkeypatch, module, name, fault):
    room = SimpleNamespace(free=600_000_000, available=600_000_000)
    monkeypatch.setattr(module, name, lambda *_: room)
    found, details = attempt()
    assert (found, stocked.requests) == (fault, [])
    assert details.endswith("600 are free")


def test_a_conversion_that_fails_leaves_whisper_in_use(stocked, monkeypatch, tmp_path):
    (tmp_path / "published/config.json").write_text("{}")
    stock(stocked, monkeypatch, PARAKEET, tmp_path / "published")
    assert (attempt()[0], best_engine()) == (Fault.MODEL_NOT_CONVERTED, WHISPER)


def test_doctor_fetches_and_removes_the_model_that_is_named(stocked):
    assert (main(["doctor", "--model", "set-up"]), stocked.requests) == (0, [])
    for word, left in (("fetch", PARAKEET), ("remove", WHISPER)):
        assert (main(["doctor", "--model", word, "--recogniser", "parakeet"]), best_engine()) == (
            0,
            left,
        )


def test_removal_ends_a_download_that_waits_to_try_again(stocked):
    stocked.status, posted = 404, SimpleQueue()
    with closing(BackgroundJobs(posted.put)) as jobs:
        jobs.fetch_model(PARAKEET)
        assert posted.get(timeout=30) is Fault.MODEL_HUB_ERROR
        jobs.models[PARAKEET].remove(Settings())
        assert posted.get(timeout=30) == ModelRemoved(PARAKEET, 2500)
    assert not model_download.is_wanted(PARAKEET)
    assert [each.name for each in models_folder().iterdir()] == ["whisper-base-v1"]


def test_what_an_earlier_release_remembered_is_about_whisper():
    models_folder().mkdir(parents=True)
    models_folder().with_name("model-download.txt").write_text("wanted MODEL_DAMAGED\n")
    assert list(filter(model_download.is_wanted, MODELS)) == [WHISPER]
    assert model_download.was_told(Fault.MODEL_DAMAGED, WHISPER)


def offers_in(game):
    for digit in "012345677":
        game.mumble(f"{digit}{digit}65")
        game.say("yes")
    return sum(told.event == listening.OfferBestModel() for told in game.told)


def test_it_is_offered_once_ever_and_only_under_whisper():
    assert offers_in(Sitting(recogniser=RecogniserName.SPHINX)) == 0
    assert offers_in(Sitting(megabytes=290)) == 0
    assert [offers_in(Sitting()) for _ in range(2)] == [1, 0]


@pytest.mark.parametrize(
    "words", ["best hearing", "download your strongest recogniser", "set recogniser to parakeet"]
)
def test_asking_for_it_tells_its_true_size_first(words):
    game = Sitting()
    assert "two and a half gigabytes" in game.type(words) and not game.jobs.downloads
    size = sum(file.size for file in MODELS[PARAKEET].files)
    assert round(size / 1e6, -2) == MODELS[PARAKEET].megabytes == 2500
    game.type("yes")
    assert game.jobs.downloads == 1


def test_the_flag_offers_it_at_the_start():
    assert Sitting(recogniser=PARAKEET).greeting.events[-1] == listening.OfferBestModel()


def test_each_name_keeps_its_meaning_and_removal_asks_first():
    game, folder = Sitting(), parakeet_path(models_folder())
    folder.mkdir(parents=True)
    game.feed(ModelFetched(PARAKEET))
    for name, engine in (("basic", "sphinx"), ("better", "whisper"), ("best", "parakeet")):
        game.type(f"{name} hearing")
        assert game.settings.recogniser == engine
    assert game.say("remove best hearing").has(listening.ConfirmRemoval(PARAKEET))
    game.say("no")
    assert folder.is_dir()
    assert game.say("remove best hearing", "yes").has(listening.Notice.REMOVED)
    assert not folder.exists() and game.settings.recogniser is RecogniserName.AUTO
    assert game.say("remove best hearing").has(listening.Notice.NOTHING_TO_REMOVE)


@pytest.mark.parametrize("bundled", [True, False], ids=["bundled", "in the player's folder"])
def test_a_model_that_was_not_downloaded_is_said_to_stay(bundled):
    game = Sitting(model_is_bundled=True) if bundled else Sitting(model_folder="/models")
    assert game.say("remove better hearing").events == [listening.Notice.NOT_A_DOWNLOAD]

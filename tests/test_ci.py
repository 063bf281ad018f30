"""Missing data skips a test on a contributor's computer, and fails it under `.ci/run`."""

import os
import shutil
import subprocess

import pytest

from tests.support import hearing
from tests.support.installed import program
from tests.support.shared import ROOT, shared
from voicemind.faults import Fault
from voicemind.online.models import DownloadError

VARIABLE = "VOICEMIND_TESTS_REQUIRE_DATA"


@pytest.mark.parametrize(("value", "outcome"), [("", "Skipped"), ("1", "Failed")])
@pytest.mark.parametrize(
    "need", [lambda: shared("absent"), hearing.whisper_models.__wrapped__], ids=["shared", "model"]
)
def test_missing_data(need, value, outcome, tmp_path, monkeypatch):
    def refuse(*_):
        raise DownloadError(Fault.MODEL_NO_CONNECTION, "the hub cannot be reached")

    monkeypatch.setenv(VARIABLE, value)
    monkeypatch.setattr(hearing, "fetch_model", refuse)
    monkeypatch.setattr(hearing, "user_cache_path", lambda *_, **__: tmp_path)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception), match="needs") as caught:
        need()
    assert caught.typename == outcome


@pytest.mark.skipif(os.name == "nt", reason="runs a shell script")
def test_ci_requires_the_data(tmp_path, monkeypatch):
    monkeypatch.delenv(VARIABLE, raising=False)
    shutil.copytree(ROOT / ".ci", tmp_path / ".ci")
    (tmp_path / "scripts").mkdir()
    (tests := tmp_path / "scripts/test").write_text(f"#!/bin/sh\necho ${VARIABLE}\n")
    tests.chmod(0o755)
    assert subprocess.check_output([program("bash"), tmp_path / ".ci/run"], text=True) == "1\n"

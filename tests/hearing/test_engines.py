"""The table of recognisers, and the steps for adding one that docs/contributing.md gives."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.hearing import recorded, saved
from tests.support.installed import copy_of_sources, run
from voicemind.hearing.engines import usable_engines
from voicemind.hearing.models import model_path
from voicemind.settings import RecogniserName, Settings

PARROT = """
from voicemind.dialogue.intents import Guess
from voicemind.hearing.recogniser import SURE, Offline, Opinion


class Parrot:
    def prepare(self, situation):
        pass

    def read(self, speech, situation):
        if not len(speech):
            raise ValueError("no sound")
        return Opinion(Guess("7777"), "words that nothing parses again", SURE)


ENGINE = Offline(lambda models, folder: Parrot(), rank=90)
"""

LIVE_PLAY = """
import pathlib, numpy
from voicemind import Rules
from voicemind.dialogue.situation import Situation
from voicemind.hearing.fallback import FallbackRecogniser
from voicemind.settings import Settings

recogniser = FallbackRecogniser(Settings(), pathlib.Path("models"), None, lambda fault: None)
print(recogniser.read(numpy.ones(9), Situation(Rules())).intent.code)
recogniser.read(numpy.ones(0), Situation(Rules()))
print(recogniser.engine.value)
recogniser.close()
"""


@pytest.mark.parametrize(
    ("chosen", "with_model", "without"),
    [
        ("auto", ["whisper", "sphinx"], ["sphinx"]),
        ("online", ["whisper", "sphinx"], ["sphinx"]),
        ("whisper", ["whisper", "sphinx"], ["sphinx"]),
        ("sphinx", ["sphinx"], ["sphinx"]),
    ],
)
def test_the_best_that_is_installed_and_allowed_comes_first(tmp_path, chosen, with_model, without):
    settings = Settings(recogniser=RecogniserName(chosen))
    assert [name.value for name in usable_engines(settings, tmp_path)] == without
    model_path(tmp_path).mkdir()
    assert [name.value for name in usable_engines(settings, tmp_path)] == with_model


def test_a_new_recogniser_is_its_own_module_and_one_line_in_settings(tmp_path):
    copy = copy_of_sources(tmp_path / "copy")
    (copy / "voicemind/hearing/engines/parrot.py").write_text(PARROT)
    settings, line = copy / "voicemind/settings.py", '    SPHINX = "sphinx"\n'
    text = settings.read_text(encoding="utf-8")
    settings.write_text(text.replace(line, line + '    PARROT = "parrot"\n'), encoding="utf-8")

    def python(*words):
        env = os.environ | {"PYTHONPATH": str(copy)}
        return run(sys.executable, *words, cwd=copy, env=env, stdin=subprocess.DEVNULL)

    clip = saved(tmp_path / "code.wav", recorded("1325"))
    heard = python("-m", "voicemind", "hear", clip, "--recogniser", "parrot", "--json")
    assert json.loads(heard)["guess"] == "7777"
    assert "parrot" in python("-m", "voicemind", "settings", "recogniser", "parrot")
    assert python("-c", LIVE_PLAY).split() == ["7777", "sphinx"]

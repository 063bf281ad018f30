"""Fetch the real Parakeet through the game, into a temporary folder, and have it read a code.

It needs the internet and 3.2 gigabytes of disk. It prints the time and the peak memory.
"""

import os
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil

from voicemind.audio.phrasing import Sentence
from voicemind.audio.samples import RATE, silence
from voicemind.audio.voices.recorded_voice import RecordedVoice
from voicemind.core.rules import Rules
from voicemind.dialogue.intents import Guess
from voicemind.dialogue.situation import Situation
from voicemind.hearing.engines import load_engine
from voicemind.hearing.recordings import hear_recording
from voicemind.language.utterance import Digits
from voicemind.settings import RecogniserName

CODE = "3061"


def watch_memory(game: psutil.Process, totals: list[int]) -> None:
    while game.is_running():
        with suppress(psutil.Error):
            totals.append(sum(each.memory_info().rss for each in (game, *game.children())))
        time.sleep(0.1)


def fetch(home: str) -> bool:
    command = [sys.executable, "-m", "voicemind", "--mode", "reader"]
    env, pipe = os.environ | {"VOICEMIND_HOME": home}, subprocess.PIPE
    with subprocess.Popen(command, env=env, stdin=pipe, stdout=pipe, text=True) as game:
        assert game.stdin and game.stdout
        totals, began, line = [0], time.monotonic(), ""
        watched = (psutil.Process(game.pid), totals)
        threading.Thread(target=watch_memory, args=watched, daemon=True).start()
        print("best hearing", "yes", CODE, sep="\n", file=game.stdin, flush=True)
        for line in game.stdout:
            print(f"{time.monotonic() - began:.0f} s: {line}", end="", flush=True)
            if "is done" in line or "failed" in line:
                break
        game.communicate()
    print(f"Peak memory of the game and its worker: {max(totals) // 10**6} megabytes.")
    return "is done" in line


def reads_a_code(models: Path) -> bool:
    speech = RecordedVoice().speak(Sentence((Digits(CODE),)), 160)
    clip = np.concatenate([silence(0.5), speech, silence(1)])
    recogniser = load_engine(RecogniserName.PARAKEET, models, "")
    heard = [each.intent for each in hear_recording(clip, recogniser, Situation(Rules()), RATE)]
    print(f"Heard {heard}. The models are {[each.name for each in models.iterdir()]}.")
    return heard == [Guess(CODE)]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(0 if fetch(folder) and reads_a_code(next(Path(folder).rglob("models"))) else 1)

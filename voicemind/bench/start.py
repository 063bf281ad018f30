"""Time the start of reader mode beside a bare Python, and how long a result takes to say."""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator

from voicemind.audio.voices.voice import VoiceError
from voicemind.bench.duration import spoken_seconds
from voicemind.core.game import Game
from voicemind.core.rules import Rules
from voicemind.dialogue.events import Told
from voicemind.dialogue.features.board.guessing import Scored
from voicemind.dialogue.situation import Situation
from voicemind.language.narration import narrate
from voicemind.packs import load
from voicemind.settings import Settings, Verbosity, VoiceKind

_TARGET_MS = 250
_RUNS = 21
_RESULTS = 50


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a JSON object")


def run(arguments: argparse.Namespace) -> int:
    with tempfile.TemporaryDirectory() as home:
        pairs = [
            (
                _first_answer_ms(["-c", "print(input())"], "rules", home),
                _first_answer_ms(["-m", "voicemind", "--mode", "reader"], "The code is", home),
            )
            for _ in range(_RUNS)
        ]
    bare, ready = (round(statistics.median(times)) for times in zip(*pairs, strict=True))
    speech = dict(_speech_seconds())
    if arguments.json:
        print(json.dumps({"bare_ms": bare, "ready_ms": ready, "result_seconds": speech}))
        return 0
    print(f"From launch to the answer to a first line, as the median of {_RUNS} runs:")
    print(f"Bare Python: {bare} ms.")
    print(f"Reader mode: {ready} ms. The target is {_TARGET_MS} ms.")
    print(f"Seconds to say {_RESULTS} results at the default rate. Terse should be under 2:")
    for name, (mean, most) in speech.items():
        print(f"{name}: mean {mean}, longest {most}.")
    return 0


def _first_answer_ms(words: list[str], answer: str, home: str) -> float:
    environment = os.environ | {"VOICEMIND_HOME": home}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed game has its bytecode.
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, *words],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=environment,
    ) as process:
        assert process.stdin and process.stdout
        print("rules", file=process.stdin, flush=True)
        next(line for line in process.stdout if answer in line)
        elapsed = time.perf_counter() - start
        process.communicate()
    return elapsed * 1000


def _speech_seconds() -> Iterator[tuple[str, tuple[float, float]]]:
    rules, below = Rules(), random.Random(0).randrange
    games = (Game(rules, rules.draw(below), (rules.draw(below),)) for _ in range(_RESULTS))
    results = [Told(Scored(game.rows[0], 3), Situation(rules)) for game in games]
    for voice in (VoiceKind.SYSTEM, VoiceKind.RECORDED):
        for verbosity in (Verbosity.NORMAL, Verbosity.TERSE):
            settings = Settings(voice=voice.value, verbosity=verbosity)
            try:
                lines = (narrate(told, settings, load()) for told in results)
                seconds = [spoken_seconds(line, settings) for line in lines]
            except VoiceError:
                continue  # This computer has no such voice.
            figures = round(statistics.mean(seconds), 2), round(max(seconds), 2)
            yield f"{voice.value} voice, {verbosity.value}", figures

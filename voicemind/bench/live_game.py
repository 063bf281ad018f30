"""The real game in voice mode, on a terminal of its own, and spoken guesses to play it with."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np

from voicemind.audio import samples as sound
from voicemind.audio.frames import RATE
from voicemind.audio.phrasing import Sentence
from voicemind.audio.samples import Samples
from voicemind.audio.voices.recorded_voice import RecordedVoice
from voicemind.bench.corpus import read_manifest
from voicemind.bench.sound_card import Meter, SoundCard, wait_for
from voicemind.cli.arguments import FailureError, UsageError
from voicemind.cli.printing import print_lines
from voicemind.cli.recognisers import OFFLINE, named_recogniser
from voicemind.language.utterance import Digits
from voicemind.storage.folders import models_folder

# Cues and key echo are off, so that any sound from the speaker is speech that answers the player.
_SETTINGS = 'welcomed = true\ncue_volume = 0\nkey_echo = false\nrecogniser = "{}"\n'
_FLAGS = ("--mode", "voice", "--symbols", "10", "--attempts", "99", "-c", "9090")
_CODES = "1234 5067 7312 4455 2601 3571 6420 1753 8092 9146 2385 7704 5928 3610 4879 6253"
_PEAK = 0.4
_ANSWERS = ("feedback", "confirm")
_ERASE_LINE = "\x15"


def add_flags(parser: argparse.ArgumentParser, turns: int) -> None:
    parser.add_argument("--recogniser", choices=OFFLINE, action="append", help="only this one")
    clips = "speak the adults' clips in this folder's manifest, not the game's recorded voice"
    parser.add_argument("--clips", type=Path, metavar="FOLDER", help=clips)
    parser.add_argument("--turns", type=int, default=turns, choices=range(1, 51), metavar="N")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def spoken_guesses(folder: Path | None, turns: int) -> dict[str, Samples]:
    """Speech by its code, from held-out speakers first.

    No code comes twice, since the game queries a repeated guess.
    """
    if folder:
        adults = (c for c in read_manifest(folder) if c.group in ("adult", "grouped"))
        clips = sorted((c for c in adults if len(c.expect) == 4), key=lambda c: not c.held_out)
        spoken = {clip.expect: clip.samples() for clip in clips}
    else:
        said = {c: RecordedVoice().speak(Sentence((Digits(c),)), 180) for c in _CODES.split()}
        spoken = {code: sound.resampled(each, sound.RATE, RATE) for code, each in said.items()}
    if not spoken:
        raise UsageError(f"{folder} has no clips of an adult saying four digits")
    return {code: each * (_PEAK / np.abs(each).max()) for code, each in [*spoken.items()][:turns]}


class LiveGame:
    def __init__(self, card: SoundCard, pid: int, terminal: int, log: Path) -> None:
        self.card, self.pid, self._terminal, self._log = card, pid, terminal, log
        self.speaker = Meter(card.capture("speaker.monitor"))

    def press(self, keys: str) -> None:
        os.write(self._terminal, keys.encode())

    def events(self, *names: str) -> list[dict[str, str]]:
        lines = self._log.read_text("utf-8").split("\n")[:-1] if self._log.exists() else []
        return [event for event in map(json.loads, lines) if event["event"] in names]

    def answer_to(self, speech: Samples) -> dict[str, str] | None:
        """Say it, and wait for the event of its score, or of a question about it."""
        earlier = len(self.events(*_ANSWERS))
        self.card.say(speech)
        with suppress(FailureError):
            return wait_for(lambda: self.events(*_ANSWERS)[earlier:], "an answer", 8)[0]
        return None

    def reset(self) -> None:
        """Leave the game silent, with no question open and no digits drafted."""
        for line in ("cancel", "clear", "stop"):
            self.press(f"{_ERASE_LINE}{line}\r")
            time.sleep(0.05)
        time.sleep(0.3)
        wait_for(lambda: self.speaker.quiet_for(0.9), "quiet")


@contextmanager
def live_game(card: SoundCard, recogniser: str) -> Iterator[LiveGame]:
    """A new game that has finished its greeting."""
    if sys.platform != "linux":
        raise FailureError("this benchmark runs on Linux only")
    print_lines([f"Playing with {recogniser}."], sys.stderr)
    named_recogniser(recogniser)  # Fetches its model, if need be.
    with tempfile.TemporaryDirectory() as home:
        Path(home, "models").symlink_to(models_folder())
        Path(home, "settings.toml").write_text(_SETTINGS.format(recogniser), encoding="utf-8")
        log, (ours, theirs) = Path(home, "log.jsonl"), os.openpty()
        with subprocess.Popen(
            [sys.executable, "-m", "voicemind", *_FLAGS, "--log", log],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=card.env | {"VOICEMIND_HOME": home, "TERM": "xterm"},
        ) as process:
            os.close(theirs)
            threading.Thread(target=_drain, args=(ours,), daemon=True).start()
            try:
                game = LiveGame(card, process.pid, ours, log)
                wait_for(lambda: game.events("listening"), "the game to start", 90)
                yield game
            finally:
                process.terminate()
        os.close(ours)


def _drain(terminal: int) -> None:
    with suppress(OSError):
        while os.read(terminal, 4096):
            pass

"""Breaks the real game in mid-sentence, times how soon it says so, and checks what was lost.

    python scripts/faults.py --times 5

It needs Linux, with PulseAudio and eSpeak. Each try has a sound server and a game of its own.
"""

import argparse
import sqlite3
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil
from watched_game import Event, WatchedGame

from voicemind.audio import samples
from voicemind.audio.frames import RATE
from voicemind.audio.phrasing import Sentence
from voicemind.audio.voices.recorded_voice import RecordedVoice
from voicemind.bench.sound_card import Meter, SoundCard, wait_for
from voicemind.language.utterance import Digits
from voicemind.storage.store import FILE_NAME, Store

_TIMEOUT = 20
_SPOKEN_GUESS = "1325"


class Setup:
    """A game with one row played, which is reading out how to play."""

    def __init__(self, folder: Path, stack: ExitStack) -> None:
        self.folder, self.card = folder, stack.enter_context(SoundCard())
        (folder / "settings.toml").write_text("cue_volume = 0\n", encoding="utf-8")
        self.game = WatchedGame(folder, "--mode", "voice", "-c", "7654", env=self.card.env)
        stack.callback(self.game.kill)
        self.events: list[Event] = []
        self.game.wait_for("listening", 60)
        self.game.type("0011", "how to play")
        self.said("I pick a secret code")
        time.sleep(1)

    def said(self, words: str, since: float = 0) -> float:
        """When the game said these words."""

        def found() -> float:
            self.events += self.game.new_events()
            times = (e["time"] for e in self.events if words in e.get("text", ""))
            return next((moment for moment in times if moment > since), 0)

        return wait_for(found, f"the words {words!r}", _TIMEOUT)

    def processes(self, *words: str) -> list[psutil.Process]:
        game = psutil.Process(self.game.process.pid)
        processes = [game, *game.children()]
        return [p for p in processes if all(word in " ".join(p.cmdline()) for word in words)]

    def speak_guess(self) -> None:
        self.game.type("stop")
        self.speaker = Meter(self.card.capture("speaker.monitor"))
        time.sleep(1)
        wait_for(lambda: self.speaker.quiet_for(1), "quiet")
        speech = RecordedVoice().speak(Sentence((Digits(_SPOKEN_GUESS),)), 160)
        self.card.say(samples.resampled(speech, samples.RATE, RATE) * np.float32(0.5))

    def check_play_continues(self) -> None:
        """A spoken guess must be answered aloud."""
        self.game.type("cancel")
        since = time.time()
        self.speak_guess()
        self.said(" ".join(_SPOKEN_GUESS), since)
        start = time.monotonic()
        wait_for(lambda: self.speaker.sounds_since(start), "a spoken answer", _TIMEOUT)

    def moves_lost(self) -> int:
        self.game.type("quit")
        self.game.process.wait(_TIMEOUT)
        announced = {e["guess"] for e in self.events if e["event"] == "feedback"}
        with closing(Store.open(self.folder)) as store:
            kept = store.unfinished(1)
        return len(announced - {row.guess for row in (kept.rows if kept else ())})


# Causes a fault, yields the time from which the delay in telling is counted, and then undoes it.
Injection = Callable[[Setup], Iterator[float]]


def server_restarts(setup: Setup) -> Iterator[float]:
    start = time.time()
    setup.card.unplug()
    yield start
    setup.card.plug_in()
    setup.said("The speaker is back")
    setup.said("The microphone is working")


def device_fails(how: str, direction: str, back: str) -> Injection:
    def inject(setup: Setup) -> Iterator[float]:
        getattr(setup.processes("device_worker", direction)[0], how)()
        yield time.time()
        setup.said(back)

    return inject


def voice_fails(how: str) -> Injection:
    def inject(setup: Setup) -> Iterator[float]:
        getattr(setup.processes("voice_worker")[0], how)()
        setup.game.type("list keys")
        yield time.time()

    return inject


def recogniser_fails(how: str) -> Injection:
    def inject(setup: Setup) -> Iterator[float]:
        getattr(setup.processes("recogniser_worker")[0], how)()
        setup.speak_guess()
        yield time.time()
        setup.said(" ".join(_SPOKEN_GUESS))

    return inject


def computer_sleeps(setup: Setup) -> Iterator[float]:
    everything = setup.processes()
    for process in everything:
        process.suspend()
    time.sleep(12)
    for process in everything:
        process.resume()
    yield time.time()


def database_locked(setup: Setup) -> Iterator[float]:
    with closing(sqlite3.connect(setup.folder / FILE_NAME)) as other:
        other.execute("BEGIN EXCLUSIVE")
        setup.game.type("2233")
        yield time.time()


def database_damaged(setup: Setup) -> Iterator[float]:
    (setup.folder / FILE_NAME).write_bytes(b"not a database" * 1000)
    start = time.time()
    setup.game.type("2233")
    yield start


class Case(NamedTuple):
    inject: Injection
    words: str
    seconds: float = 2  # Within which they must be said.


_SPEAKER, _MICROPHONE = ("output", "speaker is back"), ("input", "microphone is working")
FAULTS = {
    "sound server restarts": Case(server_restarts, "I lost the speaker"),
    "speaker dies": Case(device_fails("kill", *_SPEAKER), "I lost the speaker"),
    "speaker hangs": Case(device_fails("suspend", *_SPEAKER), "I lost the speaker"),
    "microphone dies": Case(device_fails("kill", *_MICROPHONE), "I lost the microphone"),
    "microphone hangs": Case(device_fails("suspend", *_MICROPHONE), "I lost the microphone"),
    "voice dies": Case(voice_fails("kill"), "my recorded one"),
    "voice hangs": Case(voice_fails("suspend"), "my recorded one"),
    "recogniser dies": Case(recogniser_fails("kill"), "recogniser failed"),
    "recogniser hangs": Case(recogniser_fails("suspend"), "recogniser failed", seconds=7),
    "computer sleeps": Case(computer_sleeps, "back after a break"),
    "database locked": Case(database_locked, "has it locked"),
    "database damaged": Case(database_damaged, "set it aside"),
}


def try_once(fault: Case) -> tuple[float, int]:
    """The seconds until the player was told, and the announced moves that were lost."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        setup = Setup(Path(folder), stack)
        with contextmanager(fault.inject)(setup) as start:
            delay = setup.said(fault.words) - start
        setup.check_play_continues()
        return delay, setup.moves_lost()


def main() -> int:
    parser = argparse.ArgumentParser(description="Break the game, and time what it says.")
    parser.add_argument("--times", type=int, default=5)
    parser.add_argument("--only", choices=FAULTS, action="append", metavar="FAULT")
    arguments = parser.parse_args()
    passed = True
    for name in arguments.only or FAULTS:
        delays, lost = zip(*(try_once(FAULTS[name]) for _ in range(arguments.times)), strict=True)
        print(f"{name}: told within {max(delays):.2f} s, {sum(lost)} moves lost.", flush=True)
        passed &= max(delays) <= FAULTS[name].seconds and not sum(lost)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())

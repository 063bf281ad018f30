"""Times the usual load and ten times as much: rows of a game, saves, and sound to be heard.

python scripts/scaling.py
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import numpy as np

from voicemind.audio.phrasing import Sentence
from voicemind.audio.samples import RATE
from voicemind.audio.voices.recorded_voice import RecordedVoice
from voicemind.core.game import Game
from voicemind.core.rules import Rules
from voicemind.dialogue.events import Told
from voicemind.dialogue.features.starting.launch import first_state
from voicemind.dialogue.inputs import Launch, Said
from voicemind.dialogue.records import Play
from voicemind.dialogue.situation import Situation
from voicemind.dialogue.step import step
from voicemind.hearing.engines.sphinx.engine import Sphinx
from voicemind.hearing.recordings import hear_recording
from voicemind.hearing.weighing import WeighedEngine
from voicemind.language.narration import narrate
from voicemind.language.understand import understand
from voicemind.language.utterance import Digits
from voicemind.packs import load
from voicemind.settings import Settings
from voicemind.storage.save_file import decode, encode
from voicemind.storage.store import Store

Job = Callable[[], object]
_RULES = Rules(attempts=99)
_SECONDS_A_CODE = 6


def _play(rows: int) -> Play:
    return Play("key", Game(_RULES, "7777", tuple(map(_RULES.code_at, range(rows)))))


def rows(count: int) -> Job:
    """Open a game, hear its history, make a move, and pack it again."""
    content = encode(_play(count))

    def job() -> bytes:
        launch = Launch(unfinished=decode(content))
        state, outputs = step(first_state(Settings(), launch, seed=0), launch)
        for line in ("history", "7 7 7 6"):
            state, more = step(state, Said(understand(line, state.situation, load())[0]))
            outputs += more
        for told in (output for output in outputs if isinstance(output, Told)):
            narrate(told, state.settings, load())
        return encode(state.game)

    return job


def saves(count: int) -> Job:
    """List them all."""
    store = Store.open(Path(os.environ["VOICEMIND_HOME"], str(count)))
    with closing(store):
        for _ in range(count):
            store.save_as(1, None, _play(5))
    return lambda: store.saves(1)


def seconds_of_sound(count: int) -> Job:
    """Hear a recording in which a code is said every few seconds."""
    code = RecordedVoice().speak(Sentence((Digits("1325"),)), 160)
    sound = np.tile(np.pad(code, (0, _SECONDS_A_CODE * RATE - len(code))), count // _SECONDS_A_CODE)
    recogniser = WeighedEngine(Sphinx())
    recogniser.prepare(Situation(_RULES))
    return lambda: hear_recording(sound, recogniser, Situation(_RULES), RATE)


def _least_time(job: Job, runs: int) -> float:
    """Processor time, which other programs disturb less than they do the clock."""
    times = []
    for _ in range(runs):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return min(times)


def main() -> int:
    with tempfile.TemporaryDirectory() as home:
        os.environ["VOICEMIND_HOME"] = home
        for make, usual, runs in ((rows, 9, 50), (saves, 50, 50), (seconds_of_sound, 30, 1)):
            small, large = (_least_time(make(count), runs) for count in (usual, 10 * usual))
            print(
                f"{usual} {make.__name__.replace('_', ' ')}: {small * 1000:.1f} ms. "
                f"{10 * usual}: {large * 1000:.1f} ms, {large / small:.1f} times as long."
            )
    return 0


if __name__ == "__main__":
    sys.exit(main())

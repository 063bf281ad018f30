"""An offline recogniser in a worker process, for live play.

PocketSphinx holds Python's global lock for as long as it decodes, which in the game's own process
would break up its speech whenever someone in the room talked. And only a process can be ended when
it hangs, or can crash without taking the game with it.
"""

import pickle
from dataclasses import replace
from pathlib import Path

from voicemind.audio.samples import Samples
from voicemind.audio.workers import Worker, WorkerError
from voicemind.dialogue.situation import Situation
from voicemind.hearing import recogniser_worker
from voicemind.hearing.activity import RATE
from voicemind.hearing.recogniser import Reading, RecogniserError
from voicemind.settings import RecogniserName

_LOAD_SECONDS = 120.0  # A model in the player's own folder may have to be converted first.
_PREPARE_SECONDS = 10.0
_READ_SECONDS = 3.0  # Beyond the length of the speech, so that a slow computer is not given up on.


class RecogniserProcess:
    """Every method raises `RecogniserError` if the worker has failed, died or hung."""

    def __init__(self, name: RecogniserName, models: Path, source_folder: str) -> None:
        self.name = name.value
        try:
            self._worker = Worker(recogniser_worker.__name__, self.name, str(models), source_folder)
            self._worker.receive_message(_LOAD_SECONDS)
        except WorkerError as error:
            raise RecogniserError(str(error)) from error
        self._prepared_for: Situation | None = None

    def prepare(self, situation: Situation) -> None:
        if situation != self._prepared_for:
            self._ask(_PREPARE_SECONDS, recogniser_worker.PREPARE, situation)
            self._prepared_for = situation

    def read(self, speech: Samples, situation: Situation) -> Reading:
        self.prepare(situation)
        patience = _READ_SECONDS + len(speech) / RATE
        return self._ask(patience, recogniser_worker.READ, speech, situation)

    def close(self) -> None:
        self._worker.close()

    def _ask(self, patience: float, *request: object) -> Reading:
        try:
            reply = self._worker.ask(pickle.dumps(request), patience)
        except WorkerError as error:
            raise RecogniserError(str(error)) from error

        def look_again() -> Reading:
            return self._ask(2 * patience, recogniser_worker.LOOK_AGAIN)

        reading: Reading = pickle.loads(bytes.fromhex(reply["reading"]))
        return replace(reading, second_look=look_again) if reply["in_doubt"] else reading

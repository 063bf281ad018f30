"""An offline recogniser in a worker process, for live play. This module is both ends.

PocketSphinx holds Python's global lock while it decodes, which would break up the game's speech.
And only a process can be ended when it hangs, or can crash without taking the game with it.
"""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from voicemind.audio.frames import RATE
from voicemind.audio.samples import Samples
from voicemind.audio.workers import Channel, Worker, WorkerError, serve
from voicemind.dialogue.situation import Situation
from voicemind.dialogue.taught_voice import Findings, TaughtVoice
from voicemind.hearing.engines import load_engine
from voicemind.hearing.recogniser import Opinion, RecogniserError
from voicemind.hearing.taught.recogniser import TaughtRecogniser
from voicemind.settings import RecogniserName

_LOAD_SECONDS = 120.0  # A model in the player's own folder may have to be converted first.
_PREPARE_SECONDS = 10.0
_READ_SECONDS = 3.0  # Beyond the length of the speech, so that a slow computer is not given up on.
_LEARN_SECONDS = 90.0


class RecogniserProcess:
    """Only the listener's thread uses it. It raises `RecogniserError` if the worker fails."""

    def __init__(self, name: RecogniserName, models: Path, source_folder: str) -> None:
        try:
            self._worker = Worker(__name__, name.value, str(models), source_folder)
            self._worker.receive_message(_LOAD_SECONDS)
        except WorkerError as error:
            raise RecogniserError(str(error)) from error
        self._prepared_for: Situation | None = None
        self._voice = TaughtVoice()

    def prepare(self, situation: Situation) -> None:
        if situation != self._prepared_for:
            self._ask(_PREPARE_SECONDS, "prepare", situation)
            self._prepared_for = situation

    def read(self, speech: Samples, situation: Situation) -> Opinion:
        self.prepare(situation)  # Apart from the reading, since it has a longer timeout.
        return self._opinion(_READ_SECONDS + len(speech) / RATE, "read", speech, situation)

    def learn(self, voice: TaughtVoice) -> None:
        if voice != self._voice:
            self._ask(_LEARN_SECONDS, "learn", voice)
            self._voice = voice

    def check(self, voice: TaughtVoice) -> Findings:
        findings: Findings = self._ask(_LEARN_SECONDS, "check", voice)
        return findings

    def close(self) -> None:
        self._worker.close()

    def _ask(self, timeout: float, *request: object) -> Any:
        try:
            return self._worker.ask(request, timeout)
        except WorkerError as error:
            raise RecogniserError(str(error)) from error

    def _opinion(self, timeout: float, *request: object) -> Opinion:
        reply: tuple[Opinion, bool] = self._ask(timeout, *request)
        opinion, in_doubt = reply
        again = partial(self._opinion, 2 * timeout, "look_again")
        return replace(opinion, second_look=again if in_doubt else None)


def _run(channel: Channel) -> None:
    name, models, source_folder = sys.argv[1:]
    recogniser = TaughtRecogniser(load_engine(RecogniserName(name), Path(models), source_folder))
    channel.send("loaded")
    second_look = Opinion().looked_again
    while True:
        job, *arguments = channel.next_request()
        answer = (second_look if job == "look_again" else getattr(recogniser, job))(*arguments)
        if isinstance(answer, Opinion):
            # A function cannot be pickled, so the other end makes its own second look.
            second_look = answer.looked_again
            answer = replace(answer, second_look=None), bool(answer.second_look)
        channel.send(answer)
        del arguments  # The engine keeps its work on a speech for as long as that exists.


if __name__ == "__main__":
    serve(_run)

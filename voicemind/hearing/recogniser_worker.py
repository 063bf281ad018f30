"""An offline recogniser in a worker process, for live play. This module is both ends.

PocketSphinx holds Python's global lock while it decodes, which would break up the game's speech.
And only a process can be ended when it hangs, or can crash without taking the game with it.
"""

import sys
from collections.abc import Callable
from dataclasses import replace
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
_PREPARE, _READ, _LOOK_AGAIN, _LEARN, _CHECK = range(5)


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
            self._ask(_PREPARE_SECONDS, _PREPARE, situation)
            self._prepared_for = situation

    def read(self, speech: Samples, situation: Situation) -> Opinion:
        self.prepare(situation)  # Apart from the reading, since it has a longer timeout.
        return self._opinion(_READ_SECONDS + len(speech) / RATE, _READ, speech, situation)

    def learn(self, voice: TaughtVoice) -> None:
        if voice != self._voice:
            self._ask(_LEARN_SECONDS, _LEARN, voice)
            self._voice = voice

    def check(self, voice: TaughtVoice) -> Findings:
        findings: Findings = self._ask(_LEARN_SECONDS, _CHECK, voice)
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
        if not in_doubt:
            return opinion
        return replace(opinion, second_look=lambda: self._opinion(2 * timeout, _LOOK_AGAIN))


def _run(channel: Channel) -> None:
    name, models, source_folder = sys.argv[1:]
    recogniser = TaughtRecogniser(load_engine(RecogniserName(name), Path(models), source_folder))
    channel.send("loaded")
    others: dict[int, Callable[..., object]] = {
        _PREPARE: recogniser.prepare,
        _LEARN: recogniser.learn,
        _CHECK: recogniser.check,
    }
    opinion = Opinion()
    while True:
        job, *arguments = channel.inbox.get()
        if job in others:
            channel.send(others[job](*arguments))
            continue
        if job == _READ:
            opinion = recogniser.read(*arguments)
        elif opinion.second_look:
            opinion = opinion.second_look()
        # A function cannot be pickled, so the other end makes its own second look.
        channel.send((replace(opinion, second_look=None), opinion.second_look is not None))


if __name__ == "__main__":
    serve(_run)

"""The process that holds one offline recogniser. See `isolated`.

It first sends a message, once the recogniser has loaded. Each request is a pickled job and
its arguments, and is answered with the latest reading.
"""

import pickle
import sys
from dataclasses import replace
from pathlib import Path

from voicemind.audio.workers import Channel, serve
from voicemind.hearing.engines import load_engine
from voicemind.hearing.recogniser import NOTHING
from voicemind.settings import RecogniserName

PREPARE, READ, LOOK_AGAIN = "prepare", "read", "look again"


def _run(channel: Channel) -> None:
    name, models, source_folder = sys.argv[1:]
    recogniser = load_engine(RecogniserName(name), Path(models), source_folder)
    channel.send("loaded")
    reading = NOTHING
    while True:
        job, *arguments = pickle.loads(channel.inbox.get())
        if job == PREPARE:
            recogniser.prepare(*arguments)
        elif job == READ:
            reading = recogniser.read(*arguments)
        elif reading.second_look:
            reading = reading.second_look()
        sent = pickle.dumps(replace(reading, second_look=None))
        channel.send({"reading": sent.hex(), "in_doubt": bool(reading.second_look)})


if __name__ == "__main__":
    serve(_run)

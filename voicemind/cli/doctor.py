"""Check the speaker, the voice, the microphone and the recogniser, aloud and in print."""

import argparse
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING

from voicemind.cli.printing import print_lines
from voicemind.core.rules import Rules
from voicemind.dialogue.levels import Level, judge
from voicemind.language.pack import Value
from voicemind.language.utterance import Cue, Sound, joined
from voicemind.packs import load
from voicemind.settings import RecogniserName, Settings

if TYPE_CHECKING:
    from voicemind.audio.samples import Samples

_ECHO_SECONDS = 0.5  # The game's own last sound is neither the room nor the player.
_ROOM_SECONDS = 1.0
_LISTEN_SECONDS = 4.0
_POLL_SECONDS = 0.02
_TEST_CODE = "2574"

Tell = Callable[..., None]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model",
        choices=("fetch", "skip", "set-up", "remove"),
        help="check nothing, but fetch the model for hearing, stop trying to, or remove it. "
        "With set-up it is fetched unless it was skipped before",
    )
    parser.add_argument(
        "--recogniser",
        choices=(RecogniserName.WHISPER.value, RecogniserName.PARAKEET.value),
        help="the one to check, fetched if it is not here yet. With --model, whose model is meant",
    )
    parser.epilog = "The exit status is 1 if a speaker, microphone or recogniser is missing."


def run(arguments: argparse.Namespace) -> int:
    from voicemind.audio.announcer import Announcer
    from voicemind.audio.reports import SpeechReport
    from voicemind.faults import Fault
    from voicemind.runtime.audio_io import cloud_voice
    from voicemind.runtime.persistence import Persistence
    from voicemind.runtime.problems import keep_problems_in_file

    keep_problems_in_file()
    with closing(Persistence({})) as persistence:
        settings = persistence.settings()
    if arguments.model or arguments.recogniser:
        from voicemind.cli import model

        name = RecogniserName(arguments.recogniser or RecogniserName.WHISPER)
        if arguments.model == "skip":
            return model.skip(name)
        if arguments.model == "remove":
            return model.remove(settings, name)
        status = model.fetch(settings, name, unless_skipped=arguments.model == "set-up")
        if status or arguments.model:
            return status
        settings = replace(settings, recogniser=name)
    reports: list[SpeechReport | Fault] = []
    with closing(
        Announcer(settings, reports.append, cloud=lambda: cloud_voice(settings.language))
    ) as announcer:

        def tell(message: str, then: Cue | None = None, **arguments: Value) -> None:
            words = load(settings.language).words(message, **arguments)
            print_lines([words.text])
            announcer.say(joined([words, Sound(then)]) if then else words)
            while announcer.busy:
                time.sleep(_POLL_SECONDS)

        has_speaker = announcer.speaker_open
        if has_speaker:
            tell("checkup-speaker-works", then=Cue.WIN)
        else:
            tell("checkup-no-speaker")
        voice = announcer.voice_name
        failed = Fault.VOICE_FAILED in reports
        tell("checkup-no-system-voice" if failed else "checkup-voice-works", detail=voice)
        has_microphone = _microphone(settings, tell, announcer.pair_with)
        well = all([has_speaker, has_microphone, _recogniser(settings, tell)])
        tell("checkup-all-well" if well else "checkup-not-all-well")
    return 0 if well else 1


def _microphone(settings: Settings, tell: Tell, pair_with: Callable[[str], None]) -> bool:
    from voicemind.audio.devices.streams import DeviceError, InputStream
    from voicemind.audio.loudness import measure

    blocks: list[Samples] = []

    def record(seconds: float) -> "list[Samples]":
        time.sleep(_ECHO_SECONDS)
        blocks.clear()
        time.sleep(seconds)
        return blocks.copy()

    try:
        stream = InputStream(settings.microphone, blocks.append)
    except DeviceError:
        tell("checkup-no-microphone")
        return False
    with closing(stream):
        pair_with(stream.description.name)
        room = record(_ROOM_SECONDS)
        tell("checkup-speak-now", then=Cue.LISTENING)
        speech = record(_LISTEN_SECONDS)
    pair_with("")
    if not (heard := measure(room, speech)):
        tell("checkup-microphone-silent")
    elif (level := judge(*heard)) is Level.FAINT and not heard.has_voice:
        tell("checkup-microphone-quiet")
    else:
        decibels = {"voice": f"{heard.voice:.0f}", "room": f"{heard.room:.0f}"}
        tell("checkup-microphone-works", level=level, **decibels)
    return True


def _recogniser(settings: Settings, tell: Tell) -> bool:
    """Whether the recogniser reads a code in the recorded voice, with no device in between."""
    import numpy as np

    from voicemind.audio.phrasing import Sentence
    from voicemind.audio.samples import RATE, silence
    from voicemind.audio.voices.recorded_voice import RecordedVoice
    from voicemind.audio.voices.voice import VoiceError
    from voicemind.dialogue.intents import Guess
    from voicemind.dialogue.situation import Situation
    from voicemind.hearing.engines import load_engine, usable_engines
    from voicemind.hearing.recogniser import RecogniserError
    from voicemind.hearing.recordings import hear_recording
    from voicemind.language.utterance import Digits
    from voicemind.storage.folders import models_folder

    situation = Situation(Rules())
    try:
        best = usable_engines(settings, models_folder())[0]
        recogniser = load_engine(best, models_folder(), settings.model_folder)
        speech = RecordedVoice().speak(Sentence((Digits(_TEST_CODE),)), 160)
        clip = np.concatenate([silence(0.5), speech, silence(1)])
        readings = hear_recording(clip, recogniser, situation, RATE)
    except (RecogniserError, VoiceError) as error:
        tell("checkup-recogniser-fails", detail=str(error))
        return False
    if Guess(_TEST_CODE) not in (reading.intent for reading in readings):
        tell("checkup-recogniser-misreads", detail=best.value)
        return False
    tell("checkup-recogniser-works", detail=best.value)
    if best is RecogniserName.SPHINX:
        tell("checkup-stronger-recogniser")
    return True

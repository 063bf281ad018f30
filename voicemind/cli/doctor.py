"""Check the speaker, the voice, the microphone and the recogniser, aloud and in print."""

import argparse
import time
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

from voicemind.cli.printing import print_lines
from voicemind.core.rules import Rules
from voicemind.language import checkup
from voicemind.language.utterance import Cue, Sound, Utterance
from voicemind.settings import RecogniserName, Settings

if TYPE_CHECKING:
    from voicemind.audio.samples import Samples

_LISTEN_SECONDS = 4
_SPEECH_PEAK = 0.01
_POLL_SECONDS = 0.02

Tell = Callable[[Utterance], None]


def configure(parser: argparse.ArgumentParser) -> None:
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
    reports: list[SpeechReport | Fault] = []
    with closing(Announcer(settings, reports.append, cloud=cloud_voice)) as announcer:

        def tell(utterance: Utterance) -> None:
            print_lines(filter(None, [utterance.text]))
            announcer.say(utterance)
            while announcer.busy:
                time.sleep(_POLL_SECONDS)

        has_speaker = announcer.speaker_open
        tell(checkup.SPEAKER_WORKS if has_speaker else checkup.NO_SPEAKER)
        voice = announcer.voice_name
        failed = Fault.VOICE_FAILED in reports
        tell(checkup.NO_SYSTEM_VOICE if failed else checkup.voice_works(voice))
        well = all([has_speaker, _microphone(settings, tell), _recogniser(settings, tell)])
        tell(checkup.ALL_WELL if well else checkup.NOT_ALL_WELL)
    return 0 if well else 1


def _microphone(settings: Settings, tell: Tell) -> bool:
    from voicemind.audio.devices.streams import DeviceError, InputStream

    swings: list[float] = []

    def measure(samples: "Samples") -> None:
        swings.append(float(samples.max() - samples.min()) / 2)

    try:
        stream = InputStream(settings.microphone, measure)
    except DeviceError:
        tell(checkup.NO_MICROPHONE)
        return False
    with closing(stream):
        tell(Utterance((*checkup.SPEAK_NOW.parts, Sound(Cue.LISTENING))))
        time.sleep(0.3)  # The beep's own echo is no proof of the player being heard.
        swings.clear()
        deadline = time.monotonic() + _LISTEN_SECONDS
        while (peak := max(swings, default=0)) < _SPEECH_PEAK and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
    faint = checkup.MICROPHONE_QUIET if peak else checkup.MICROPHONE_SILENT
    tell(checkup.MICROPHONE_WORKS if peak >= _SPEECH_PEAK else faint)
    return True


def _recogniser(settings: Settings, tell: Tell) -> bool:
    """It must read a code from the recorded voice, with no speaker or microphone in between."""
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
        speech = RecordedVoice().speak(Sentence((Digits(checkup.TEST_CODE),)), 160)
        clip = np.concatenate([silence(0.5), speech, silence(1)])
        readings = hear_recording(clip, recogniser, situation, RATE)
    except (RecogniserError, VoiceError) as error:
        tell(checkup.recogniser_fails(str(error)))
        return False
    if Guess(checkup.TEST_CODE) not in (reading.intent for reading in readings):
        tell(checkup.recogniser_fails(f"{best.value} misread its test"))
        return False
    tell(checkup.recogniser_works(best.value))
    if best is RecogniserName.SPHINX:
        tell(checkup.STRONGER_RECOGNISER)
    return True

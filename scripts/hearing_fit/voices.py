"""Synthetic speech, from Piper, Flite or eSpeak NG."""

import io
import subprocess
from functools import cache
from typing import Any

import numpy as np
import soundfile

from voicemind.audio.frames import RATE
from voicemind.audio.samples import Samples, resampled

PIPER_VOICES = {
    "en_US-john-medium": "en/en_US/john/medium",
    "en_US-ljspeech-medium": "en/en_US/ljspeech/medium",
    "en_GB-cori-high": "en/en_GB/cori/high",
}
FLITE_VOICES = ("awb", "kal16", "rms", "slt")
_PIPER_REPOSITORY = "rhasspy/piper-voices"


def spoken(text: str, voice: str) -> Samples:
    """A voice that is not one of Piper's or Flite's is eSpeak's."""
    sentence = text[0].upper() + text[1:] + "." * text[-1].isalnum()
    if voice in PIPER_VOICES:
        chunks = list(_piper(voice).synthesize(sentence))
        samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
        return resampled(samples, chunks[0].sample_rate, RATE)
    command = ["espeak-ng", "-v", voice, "-s", "150", "--stdout", "--", sentence]
    if voice in FLITE_VOICES:
        command = ["flite", "-voice", voice, "-t", sentence, "-o", "/dev/stdout"]
    wave = subprocess.run(command, capture_output=True, check=True).stdout
    samples, rate = soundfile.read(io.BytesIO(wave), dtype="float32")
    return resampled(samples, rate, RATE)


@cache
def _piper(voice: str) -> Any:
    # Imported after `voicemind`, which turns the libraries' telemetry off.
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    model = f"{PIPER_VOICES[voice]}/{voice}.onnx"
    config = hf_hub_download(_PIPER_REPOSITORY, f"{model}.json")
    return PiperVoice.load(hf_hub_download(_PIPER_REPOSITORY, model), config)

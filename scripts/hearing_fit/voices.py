"""Synthetic speech, from Piper, Kokoro, Flite or eSpeak NG."""

import io
import json
import subprocess
from functools import cache
from pathlib import Path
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
_KOKORO_REPOSITORY, _KOKORO_RATE, _STYLE_SIZE = "onnx-community/Kokoro-82M-v1.0-ONNX", 24_000, 256


def spoken(text: str, voice: str) -> Samples:
    """Kokoro's voices are blended, as in `es:em_alex:if_sara`. Any unknown name is eSpeak's."""
    sentence = text[0].upper() + text[1:] + "." * text[-1].isalnum()
    if ":" in voice:
        return _from_kokoro(sentence, *voice.split(":"))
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


def _from_kokoro(sentence: str, accent: str, *blend: str) -> Samples:
    session, numbers, phonemizer = _kokoro()
    phonemes = " ".join(map("".join, phonemizer.phonemize(accent, sentence)))
    tokens = [numbers[each] for each in phonemes if each in numbers]
    files = (_fetched(_KOKORO_REPOSITORY, f"voices/{name}.bin") for name in blend)
    # A voice has a style for each length of text.
    styles = [np.fromfile(each, np.float32).reshape(-1, _STYLE_SIZE)[len(tokens)] for each in files]
    inputs = {"input_ids": [[0, *tokens, 0]], "style": [np.mean(styles, axis=0)], "speed": [1.0]}
    return resampled(session.run(None, inputs)[0].ravel(), _KOKORO_RATE, RATE)


@cache
def _kokoro() -> tuple[Any, dict[str, int], Any]:
    import onnxruntime
    from piper.phonemize_espeak import EspeakPhonemizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # The scripts use a process for each core.
    session = onnxruntime.InferenceSession(_fetched(_KOKORO_REPOSITORY, "onnx/model.onnx"), options)
    tokenizer = json.loads(_fetched(_KOKORO_REPOSITORY, "tokenizer.json").read_bytes())
    return session, tokenizer["model"]["vocab"], EspeakPhonemizer()


@cache
def _piper(voice: str) -> Any:
    from piper import PiperVoice

    model = f"{PIPER_VOICES[voice]}/{voice}.onnx"
    return PiperVoice.load(*(_fetched(_PIPER_REPOSITORY, model + end) for end in ("", ".json")))


@cache
def _fetched(repository: str, file: str) -> Path:
    # These imports come after that of `voicemind`, which turns the libraries' telemetry off.
    from huggingface_hub import hf_hub_download

    return Path(hf_hub_download(repository, file))

"""Records one fragment with Piper, at the game's usual rate."""

import json
import re
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.patch_voice_with_alignment import add_alignment_output

from voicemind.audio.phrasing import SENTENCE_MARKS, USUAL_RATE
from voicemind.audio.samples import RATE, Samples, levelled, resampled, trimmed
from voicemind.audio.voices.pacing import PASSAGE, passage_seconds
from voicemind.audio.voices.stretch import stretched

_REPOSITORY = "rhasspy/piper-voices"
_MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"

# Piper learnt from long sentences and garbles a few words alone, so those are cut from a carrier.
_FEW_WORDS = 3
_BEFORE_A_SENTENCE, _AFTER_A_SENTENCE = "Say it.", "Take it."
_AFTER_A_PHRASE = "and so on."

_EDGE_SECONDS = 0.07  # The start and the fade of a recording, which running speech does not have.
_SPEEDS = (0.9, 1.5)  # Stretching any further is audible.
_RESPELLINGS = {"voicemind": "voice mind", "nvda": "N V D A", "ctrl": "control"}


def _load_piper() -> PiperVoice:
    """With the length of each phoneme as an output, and on one thread: more only fight."""
    model = onnx.load(hf_hub_download(_REPOSITORY, _MODEL))
    add_alignment_output(model)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    config = json.loads(Path(hf_hub_download(_REPOSITORY, f"{_MODEL}.json")).read_bytes())
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    return PiperVoice(session, PiperConfig.from_dict(config))


class Narrator:
    def __init__(self) -> None:
        self._piper = _load_piper()
        self._phoneme_seconds = passage_seconds(USUAL_RATE) / len(self._phonemes(PASSAGE))

    def record(self, key: str) -> Samples:
        """A new take each time, since the model is random."""
        text = re.sub(r"\w+", lambda word: _RESPELLINGS.get(word[0], word[0]), key.strip("<>"))
        ends_sentence = text.endswith(SENTENCE_MARKS)
        phonemes = self._phonemes(text if ends_sentence else f"{text};")
        if len(text.split()) > _FEW_WORDS:
            take = self._take("", phonemes, "", length=0.85)
        elif ends_sentence:
            take = self._take(_BEFORE_A_SENTENCE, phonemes, _AFTER_A_SENTENCE, length=0.8)
        else:
            take = self._take("", phonemes, _AFTER_A_PHRASE, length=0.8)
        due = (len(phonemes) - 1) * self._phoneme_seconds + _EDGE_SECONDS
        return levelled(stretched(take, float(np.clip(len(take) / RATE / due, *_SPEEDS))))

    def _phonemes(self, text: str) -> list[str]:
        return list(" ".join(map("".join, self._piper.phonemize(text))).strip())

    def _take(self, before: str, phonemes: list[str], after: str, length: float) -> Samples:
        head = [*self._phonemes(before), " "] if before else []
        tail = [" ", *self._phonemes(after)] if after else []
        audio, lengths = self._piper.phoneme_ids_to_audio(
            self._piper.phonemes_to_ids(head + phonemes + tail),
            SynthesisConfig(length_scale=length, noise_scale=0.5, noise_w_scale=0.3),
            include_alignments=True,
        )
        # There are two lengths for the start of speech, then two for each phoneme. The cuts fall
        # in the spaces on either side.
        assert lengths is not None
        edges = np.cumsum(lengths)
        start = edges[2 * len(head) - 1] if head else 0
        end = edges[2 * len(head + phonemes) + 2] if tail else len(audio)
        return trimmed(resampled(audio[start:end], self._piper.config.sample_rate, RATE))

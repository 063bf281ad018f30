"""The voices that hearing is fitted on, in each language."""

from dataclasses import replace
from pathlib import Path
from random import Random

from hearing_fit.voices import FLITE_VOICES
from voicemind.bench.corpus import Clip, read_manifest
from voicemind.settings import SOURCE_LANGUAGE

_PIPER = ("en_US-john-medium", "en_US-ljspeech-medium")  # Cori is kept for the benchmark.
ACCENTS = {
    "en": ("en-us", "en-gb-x-rp", "en-gb-scotland", "en-029", "en-gb-x-gbclan", "en-us-nyc"),
    "es": ("es", "es-419"),
    "pt": ("pt-br",),
    "de": ("de",),
}
# The benchmark keeps eSpeak's f3, f4, m1 and m2, and Kokoro's Dora.
_VARIANTS = ("", "+m3", "+m4", "+m5", "+m6", "+m7", "+f1", "+f2", "+f5", "+klatt", "+Annie", "+max")
_NATIVE = {"es": ("em_alex", "em_santa"), "pt": ("pm_alex", "pm_santa")}
_KOKORO = (
    *("af_bella", "af_heart", "af_jessica", "af_kore", "af_nova", "af_river", "af_sarah", "af_sky"),
    *("am_adam", "am_echo", "am_eric", "am_fenrir", "am_michael", "am_onyx", "am_puck"),
    *("bf_alice", "bf_emma", "bf_lily", "bm_daniel", "bm_george", "bm_lewis"),
    *("hf_alpha", "hf_beta", "hm_omega", "hm_psi", "if_sara", "im_nicola"),
)


def clips_in(named: str) -> list[Clip]:
    """Of a folder that is named as LANGUAGE:FOLDER."""
    language, folder = named.split(":", 1)
    return [replace(clip, language=language) for clip in read_manifest(Path(folder))]


def plain_voice(random: Random, language: str) -> str:
    """One that is quick to make."""
    espeak = random.choice(ACCENTS[language]) + random.choice(_VARIANTS)
    others = (*_PIPER, *_PIPER, *FLITE_VOICES) if language == SOURCE_LANGUAGE else ()
    return random.choice((espeak, espeak, *others))


def natural_voice(random: Random, language: str) -> str:
    """Few of Kokoro's speakers are native, so they are blended with the others."""
    blend = random.sample([*_NATIVE.get(language, ()) * 8, *_KOKORO], random.randint(1, 2))
    return ":".join((random.choice(ACCENTS[language][:2]), *blend))

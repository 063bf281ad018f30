"""The voice that needs no speech engine: it joins the recordings in `sounds/voice`."""

import functools
import json
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from voicemind.audio.phrasing import USUAL_RATE, Sentence, Spoken
from voicemind.audio.samples import SOUNDS, Samples, UnreadableSoundError, decoded, silence
from voicemind.audio.voices.fragments import Fragment, fragments
from voicemind.audio.voices.stretch import stretched
from voicemind.audio.voices.voice import VoiceError
from voicemind.language.pack import Pack
from voicemind.language.utterance import FreeText
from voicemind.packs import load

FOLDER = SOUNDS / "voice"
INDEX = "index.json"
INDEX_VERSION = 1


class RecordedVoice:
    """The recordings are made at the usual rate, and stretched for any other."""

    name = "recorded"

    def __init__(self, folder: Path = FOLDER) -> None:
        self._folder = folder

    def speak(self, sentence: Sentence, rate: int) -> Samples:
        files, pack = read_index(self._folder), load(sentence.language)
        found = [f for part in sentence.parts for f in self._available(part, pack, files)]
        while found and not isinstance(found[-1], str):
            found.pop()
        clips = [
            _recording(self._folder / files[f]) if isinstance(f, str) else silence(f) for f in found
        ]
        return stretched(np.concatenate([silence(0), *clips]), rate / USUAL_RATE)

    @staticmethod
    def _available(part: Spoken, pack: Pack, files: dict[str, str]) -> Iterator[Fragment]:
        for fragment in fragments(part, pack, files):
            if not isinstance(fragment, str) or fragment in files:
                yield fragment
            else:  # Wording that is newer than the recordings is treated as free text.
                spare = fragments(FreeText(re.sub(r"[^\w']", " ", fragment)), pack, files)
                yield from (f for f in spare if not isinstance(f, str) or f in files)


@functools.cache
def read_index(folder: Path) -> dict[str, str]:
    """The file that holds each fragment."""
    try:
        index = json.loads((folder / INDEX).read_bytes())
        if index["version"] != INDEX_VERSION:
            raise VoiceError(f"the recorded voice is of version {index['version']}")
        return dict(index["files"])
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise VoiceError(f"the recorded voice's index is unreadable: {error}") from error


@functools.lru_cache(maxsize=64)
def _recording(path: Path) -> Samples:
    try:
        return decoded(path.read_bytes())
    except (OSError, UnreadableSoundError) as error:
        raise VoiceError(f"{path.name} is unreadable: {error}") from error

"""What the adapter and the spotter learn from: speech in a scene, beside the same speech alone."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hearing_fit.distortion import as_another_speaker, in_scene, scrap_of, with_margins
from hearing_fit.speakers import natural_voice, plain_voice
from hearing_fit.splicing import Splicer
from hearing_fit.texts import any_text
from hearing_fit.voices import spoken
from voicemind.audio.frames import RATE, whole_frames
from voicemind.audio.samples import Samples
from voicemind.audio.voices.stretch import stretched
from voicemind.bench.corpus import Clip
from voicemind.hearing.engines.spectrum import SAMPLES_A_PLACE, log_mel
from voicemind.hearing.engines.whisper.network import Network
from voicemind.hearing.engines.whisper.search import Tokens, search
from voicemind.hearing.engines.whisper.spotter import frames_of
from voicemind.hearing.nearest_voice import nearest_voice
from voicemind.settings import SOURCE_LANGUAGE

BANDS = 80
_LEAST_SILENCE, _STEP, _MOST_PLACES = 12, 32, 224  # Few sizes, since each must be compiled.
_SCENES = 2  # For each rendering of the speech.
_NOISY_SHARE, _CLEANED_SHARE, _RETIMED_SHARE = 0.7, 0.6, 0.5
_HISS = 10 ** (-50 / 20)

# How many times each real clip is rendered. The joined clips are left out for their licence.
_RENDERINGS = {"adult": 5, "grouped": 5, "child": 9, "word": 3, "chatter": 2}
_CODE_GROUPS = ("adult", "grouped", "child")
_SPLICED, _SPLICED_FOR_A_CHILD = 50, 70  # Codes for each speaker.
_TALK, _NOISES = 900, 140
_PLAIN, _NATURAL = 700, 400  # Synthetic texts in each language.


class Speech(NamedTuple):
    source: Samples | str  # A recording, or the voice that is to say the text.
    text: str | None  # None if Whisper's own transcript must serve.
    fold: int | None = None
    language: str = SOURCE_LANGUAGE


class Example(NamedTuple):
    spectrum: NDArray[np.float16]
    clean: NDArray[np.float16]  # The spotter's frames, from plain Whisper and the speech alone.
    words: tuple[str, ...]
    fold: int | None
    language: str


def plain_speech(sentences: Mapping[str, Sequence[str]]) -> Iterator[Speech]:
    """In each language for which there are some sentences."""
    random = Random(1)
    for language, some in [*sentences.items()] * _PLAIN:
        yield Speech(
            plain_voice(random, language), any_text(random, language, some), None, language
        )


def natural_speech(sentences: Mapping[str, Sequence[str]]) -> Iterator[Speech]:
    """It is slow to make, so it comes as sound, which can be kept and rendered again."""
    random = Random(0)
    for language, some in [*sentences.items()] * _NATURAL:
        text = any_text(random, language, some)
        yield Speech(spoken(text, natural_voice(random, language)), text, None, language)


def other_talk(talk: Sequence[Samples]) -> Iterator[Speech]:
    random = Random(0)
    for sound in random.choices(talk, list(map(len, talk)), k=_TALK):
        start = random.randrange(len(sound) - 2 * RATE)
        yield Speech(sound[start : start + random.randrange(RATE, 5 * RATE // 2)], None)


def real_speech(clips: Sequence[Clip]) -> Iterator[Speech]:
    for clip in clips:
        speech = Speech(clip.samples(), clip.said, clip.fold, clip.language)
        yield from [speech] * _RENDERINGS.get(clip.group, 0)


def spliced_speech(clips: Sequence[Clip]) -> Iterator[Speech]:
    """New codes in the real speakers' voices, with one more rendering of each real code."""
    random, by_speaker = Random(0), defaultdict[str, list[Clip]](list)
    for clip in clips:
        if clip.group in _CODE_GROUPS:
            by_speaker[clip.speaker].append(clip)
            yield Speech(clip.samples(), clip.said, clip.fold)
        else:
            yield from real_speech([clip])
    for own in by_speaker.values():
        count = _SPLICED_FOR_A_CHILD if own[0].group == "child" else _SPLICED
        yield from (Speech(*code, own[0].fold) for code in Splicer(own).codes(count, random))


def no_speech(noises: Sequence[Samples]) -> Iterator[Speech]:
    """Without these, the adapter learns that every sound holds a word."""
    random = np.random.default_rng(0)
    scraps = (scrap_of(noises[number % len(noises)], 2.0, random) for number in range(_NOISES))
    return (Speech(scrap, "") for scrap in scraps if scrap.any())


def examples(
    model: Path, backgrounds: Sequence[Samples], speeches: Sequence[Speech], seed: int
) -> list[Example]:
    maker = _Maker(model, backgrounds, seed)
    return [example for speech in speeches for example in maker.examples(speech)]


class _Maker:
    def __init__(self, model: Path, backgrounds: Sequence[Samples], seed: int) -> None:
        self._network, self._tokens = Network(model), Tokens(model)
        self._backgrounds = backgrounds
        self._random = np.random.default_rng(seed)

    def examples(self, speech: Speech) -> Iterator[Example]:
        random, (source, text, fold, language) = self._random, speech
        sound = spoken(text or "", source) if isinstance(source, str) else source
        sound = as_another_speaker(sound, random)
        if random.random() < _RETIMED_SHARE:
            sound = stretched(sound, random.uniform(0.75, 1.2))
        dry = with_margins(sound, random, noisy=True)
        places = -(-(len(dry.sound) // SAMPLES_A_PLACE + _LEAST_SILENCE) // _STEP) * _STEP
        if places > _MOST_PLACES or not dry.level:
            return
        hiss = random.normal(0, dry.level * _HISS, len(dry.sound)).astype(np.float32)
        encoded = self._network.listen(dry.sound + hiss)
        if text is None:
            texts = search(encoded.tree, self._tokens, self._tokens.opening(""))
            text = texts[0][0] if texts else ""
        words = tuple(re.findall(r"[\w']+", text.lower()))
        clean = frames_of(encoded.last_layer).astype(np.float16)
        for _ in range(_SCENES if words or speech.text == "" else 0):
            noisy = bool(words) and random.random() < _NOISY_SHARE
            heard = in_scene(dry, self._backgrounds if noisy else (), random)
            if noisy and random.random() < _CLEANED_SHARE:
                heard = nearest_voice(whole_frames(heard).ravel()).sound
            spectrum = log_mel(heard, places, BANDS).astype(np.float16)
            yield Example(spectrum, clean, words, fold, language)

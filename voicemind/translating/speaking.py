"""A pack in the system's voice: a sample game, and the recordings that the pack ships."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import numpy as np
import soundfile

from voicemind.audio.phrasing import SENTENCE_PAUSE, Sentence, segments
from voicemind.audio.samples import RATE, Samples, resampled, silence
from voicemind.audio.voices.no_voice import MESSAGES, SUFFIX
from voicemind.audio.voices.system_voice import SystemVoice
from voicemind.dialogue.events import Told
from voicemind.dialogue.features.starting.launch import first_state
from voicemind.dialogue.inputs import Input, Launch, Said
from voicemind.dialogue.intents import Do, Guess, Intent
from voicemind.dialogue.step import step
from voicemind.language.narration import narrate
from voicemind.language.pack import Pack
from voicemind.language.utterance import Utterance
from voicemind.settings import Mode, Settings

_WORDS_A_MINUTE = 160
_OPUS_RATE = 16_000
_MOVES: tuple[Intent, ...] = (
    Guess("1122"),
    Guess("123"),
    Do("cancel"),
    Guess("1243"),
    Do("history"),
    Guess("1234"),
)


def sample_game(pack: Pack) -> Iterator[Utterance]:
    """Nothing of it is stored."""
    settings, launch = Settings(Mode.KEYBOARD, True, language=pack.code), Launch(secret="1234")
    state = first_state(settings, launch, 0)
    inputs: list[Input] = [launch, *map(Said, _MOVES)]
    for given in inputs:
        state, outputs = step(state, given)
        yield from (narrate(each, settings, pack) for each in outputs if isinstance(each, Told))


def spoken(words: Utterance) -> Samples:
    """Raises `VoiceError` if the system has no voice for their language."""
    with closing(SystemVoice(language=words.language)) as voice:
        texts = (each.text for each in segments(words) if isinstance(each, Sentence))
        sounds = [(voice.render(t, _WORDS_A_MINUTE), silence(SENTENCE_PAUSE)) for t in texts]
    return np.concatenate([sound for pair in sounds for sound in pair])


def record(pack: Pack, folder: Path) -> None:
    for name in MESSAGES:
        samples = resampled(spoken(pack.words(name)), RATE, _OPUS_RATE)
        soundfile.write(folder / (name + SUFFIX), samples, _OPUS_RATE, "OPUS", format="OGG")

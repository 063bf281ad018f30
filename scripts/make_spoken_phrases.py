"""Make a folder of synthetic clips for `voicemind bench hearing`: phrases, spoken in rooms.

ROOMS has impulse responses in `responses`. What it has in `talk` and `orders` becomes chatter.
It needs the `sounds` extra and eSpeak NG, and fetches Piper's voices from the Hugging Face hub.
"""

import argparse
import csv
import io
import re
import subprocess
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
import pocketsphinx
import soundfile

from voicemind.audio.samples import Samples, resampled
from voicemind.bench.corpus import CORRECTED, EVERYDAY, MANUAL, MOMENTS, NO_GUESS, TALK
from voicemind.core.rules import Rules
from voicemind.dialogue.intents import is_taken
from voicemind.hearing.activity import RATE
from voicemind.hearing.recordings import read_recording
from voicemind.language.commands import COMMANDS, spoken_words
from voicemind.language.patterns import Slot, expand, parse
from voicemind.language.slots import CODE, spoken_forms
from voicemind.language.utterance import SMALL_NUMBERS

_PIPER_REPOSITORY = "rhasspy/piper-voices"
_PIPER_FOLDERS = {
    "en_US-john-medium": "en/en_US/john/medium",
    "en_US-ljspeech-medium": "en/en_US/ljspeech/medium",
    "en_GB-cori-high": "en/en_GB/cori/high",
}
_HISS = 10 ** (-30 / 20)  # Of the voice's level.
_LONGEST_TALK = 12 * RATE

# What is said, and the code that may be played. `start` and `new` are a digit off `old`.
_CORRECTIONS = (
    ("{old}, no, {new}", "{new}"),
    ("{old}, no wait, {last}", "{new}"),
    ("{old}, sorry, {new}", "{new}"),
    ("{start}, I mean {new}", "{new}"),
    ("um, {new}", "{new}"),
    ("{new} please", "{new}"),
    ("{start}, no", NO_GUESS),
    ("{start}, wait", NO_GUESS),
    ("{start} please", NO_GUESS),
    ("{old}, no", NO_GUESS),
    ("could it be {old}?", NO_GUESS),
)


class Phrase(NamedTuple):
    group: str
    moment: str
    text: str
    means: str


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rooms", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument(
        "phrases", type=Path, nargs="*", help="tables with the columns moment, text and means"
    )
    parser.add_argument(
        "--voices",
        nargs="+",
        default=[*_PIPER_FOLDERS, "en-us"],
        help="they take turns; any name that is not one of Piper's goes to eSpeak",
    )
    parser.add_argument("--most", type=int, default=200, help="clips in each group")
    parser.add_argument("--seed", type=int, default=0, help="picks phrases, codes and rooms")
    arguments = parser.parse_args()
    responses = [read_recording(path) for path in sorted(arguments.rooms.glob("responses/*.flac"))]
    if not responses:
        parser.error(f"there is no FLAC file in {arguments.rooms / 'responses'}")
    random = Random(arguments.seed)
    groups = [list(_manual(random)), list(_everyday(arguments.phrases)), list(_corrected(random))]
    rows = ["file\tgroup\texpect\tspeaker\tmoment\tsaid"]
    arguments.out.mkdir(parents=True, exist_ok=True)

    def add(phrase: Phrase, speaker: str, samples: Samples) -> None:
        name = f"{phrase.group}-{len(rows):04}.flac"
        soundfile.write(arguments.out / name, _in_room(samples, responses, random), RATE)
        cells = (name, phrase.group, phrase.means, speaker, phrase.moment, phrase.text)
        rows.append("\t".join(cells))

    for phrases in groups:
        chosen = random.sample(phrases, min(arguments.most, len(phrases)))
        for phrase, voice in zip(chosen, cycle(arguments.voices)):
            add(phrase, voice, _spoken(phrase.text, voice))
    talk = sorted(path for kind in ("talk", "orders") for path in arguments.rooms.glob(f"{kind}/*"))
    for path in random.sample(talk, min(arguments.most, len(talk))):
        add(Phrase(TALK, "question", "-", "-"), path.stem, read_recording(path)[:_LONGEST_TALK])
    (arguments.out / "manifest.tsv").write_text("\n".join(rows) + "\n", encoding="utf-8")


def _manual(random: Random) -> Iterator[Phrase]:
    """One way through each phrase of the command table, at the first moment that takes it."""

    def words(part: str | Slot) -> str:
        if isinstance(part, str):
            return part
        if part.name == CODE:
            return _in_words(random.choices(range(8), k=4))
        return random.choice(spoken_forms(part.name, Rules())[:8])

    for command in COMMANDS:
        moments = (name for name, each in MOMENTS.items() if is_taken(command.example, each))
        if moment := next(moments, None):
            for phrase in command.phrases:
                text = " ".join(map(words, random.choice(expand(parse(phrase)))))
                yield Phrase(MANUAL, moment, text, text)


def _everyday(tables: Sequence[Path]) -> Iterator[Phrase]:
    for table in tables:
        lines = table.read_text(encoding="utf-8").splitlines()
        kept = (line for line in lines if not line.startswith("#"))
        for row in csv.DictReader(kept, delimiter="\t", quoting=csv.QUOTE_NONE):
            # A phrase with no command to compare with cannot be marked right or wrong.
            if (
                row["moment"] in MOMENTS
                and row["means"] not in ("?", "-")
                and _is_sayable(row["text"])
            ):
                yield Phrase(EVERYDAY, row["moment"], row["text"], row["means"])


def _is_sayable(text: str) -> bool:
    """Not so for a line with a typing slip in it."""
    words = set(re.findall(r"[a-z]+(?:'[a-z]+)?", text.lower()))
    return words <= _dictionary() and any(map(str.isalnum, text))


@cache
def _dictionary() -> set[str]:
    path = Path(pocketsphinx.get_model_path("en-us/cmudict-en-us.dict"))
    words = {line.split()[0] for line in path.read_text(encoding="utf-8").splitlines()}
    return words | spoken_words()


def _corrected(random: Random) -> Iterator[Phrase]:
    for said, played in _CORRECTIONS * 8:
        start, (old, new) = random.choices(range(8), k=3), random.sample(range(8), 2)
        parts = {"start": start, "old": [*start, old], "new": [*start, new], "last": [new]}
        text = said.format(**{name: _in_words(digits) for name, digits in parts.items()})
        yield Phrase(CORRECTED, "playing", text, played.format(new="".join(map(str, parts["new"]))))


def _in_words(digits: Sequence[int]) -> str:
    return " ".join(SMALL_NUMBERS[digit] for digit in digits)


def _spoken(text: str, voice: str) -> Samples:
    sentence = text[0].upper() + text[1:] + "." * text[-1].isalnum()
    if voice in _PIPER_FOLDERS:
        chunks = list(_piper(voice).synthesize(sentence))
        samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
        return resampled(samples, chunks[0].sample_rate, RATE)
    command = ["espeak-ng", "-v", voice, "-s", "150", "--stdout", "--", sentence]
    wave = subprocess.run(command, capture_output=True, check=True).stdout
    samples, rate = soundfile.read(io.BytesIO(wave), dtype="float32")
    return resampled(samples, rate, RATE)


@cache
def _piper(voice: str) -> Any:
    # Imported after `voicemind`, which turns the libraries' telemetry off.
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    model = f"{_PIPER_FOLDERS[voice]}/{voice}.onnx"
    config = hf_hub_download(_PIPER_REPOSITORY, f"{model}.json")
    return PiperVoice.load(hf_hub_download(_PIPER_REPOSITORY, model), config)


def _in_room(samples: Samples, responses: Sequence[Samples], random: Random) -> Samples:
    response = random.choice(responses)
    size = len(samples) + len(response)
    heard = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size), size)
    heard = np.pad(heard / heard[: len(samples)].std(), RATE)
    heard += np.random.default_rng(random.getrandbits(32)).normal(0, _HISS, len(heard))
    return np.asarray(0.3 * heard / np.abs(heard).max(), np.float32)


if __name__ == "__main__":
    main()

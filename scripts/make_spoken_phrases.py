"""Make a folder of synthetic clips for `voicemind bench hearing`: phrases, spoken in rooms.

ROOMS has impulse responses in `responses`. What it has in `talk` and `orders` becomes chatter.
It needs the `sounds` extra and eSpeak NG, and fetches Piper's voices from the Hugging Face hub.
"""

import argparse
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from random import Random

import numpy as np
import soundfile
from hearing_fit import texts
from hearing_fit.texts import Phrase
from hearing_fit.voices import PIPER_VOICES, spoken

from voicemind.audio.frames import RATE
from voicemind.audio.samples import Samples
from voicemind.audio.sound_file import read_recording
from voicemind.bench.corpus import TALK
from voicemind.bench.live_room import in_room
from voicemind.settings import SOURCE_LANGUAGE

_HISS = 10 ** (-30 / 20)  # Of the voice's level.
_LONGEST_TALK = 12 * RATE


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
        default=[*PIPER_VOICES, "en-us"],
        help="they take turns; any name that is not one of Piper's or Flite's goes to eSpeak",
    )
    parser.add_argument("--most", type=int, default=200, help="clips in each group")
    parser.add_argument("--seed", type=int, default=0, help="picks phrases, codes and rooms")
    parser.add_argument("--language", default=SOURCE_LANGUAGE, help="the code of a pack")
    arguments = parser.parse_args()
    responses = [read_recording(path) for path in sorted(arguments.rooms.glob("responses/*.flac"))]
    if not responses:
        parser.error(f"there is no FLAC file in {arguments.rooms / 'responses'}")
    random, language = Random(arguments.seed), arguments.language
    groups = [
        list(texts.manual_phrases(random, language)),
        list(texts.everyday_phrases(arguments.phrases, language)),
        list(texts.corrected_phrases(random)) if language == SOURCE_LANGUAGE else [],
        list(texts.code_phrases(Random(arguments.seed), arguments.most, language)),
    ]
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
            add(phrase, voice, spoken(phrase.text, voice))
    talk = sorted(path for kind in ("talk", "orders") for path in arguments.rooms.glob(f"{kind}/*"))
    for path in random.sample(talk, min(arguments.most, len(talk))):
        add(Phrase(TALK, "question", "-", "-"), path.stem, read_recording(path)[:_LONGEST_TALK])
    (arguments.out / "manifest.tsv").write_text("\n".join(rows) + "\n", encoding="utf-8")


def _in_room(samples: Samples, responses: Sequence[Samples], random: Random) -> Samples:
    heard = np.pad(in_room(samples, random.choice(responses)), RATE)
    heard += np.random.default_rng(random.getrandbits(32)).normal(0, _HISS, len(heard))
    return np.asarray(0.3 * heard / np.abs(heard).max(), np.float32)


if __name__ == "__main__":
    main()

"""A folder of labelled clips: `manifest.tsv`, with the columns file, group, expect and speaker."""

import csv
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from voicemind.audio.samples import Samples
from voicemind.cli.arguments import UsageError
from voicemind.core.rules import LENGTHS, Rules
from voicemind.dialogue.situation import Situation
from voicemind.hearing.recordings import RecordingError, read_recording

CLEAR_GROUPS = ("adult", "grouped", "word")
HARD_GROUPS = ("child", "joined")
CHATTER = "chatter"
NOISE = "noise"
NOISE_DECIBELS = 10


@dataclass(frozen=True)
class Clip:
    path: Path
    group: str
    expect: str  # Digits, a command's name, or "-" for nothing.
    speaker: str

    @property
    def held_out(self) -> bool:
        """Half of the speakers are kept out of all tuning."""
        return zlib.crc32(self.speaker.encode()) % 2 == 1

    @property
    def situation(self) -> Situation:
        is_code = self.expect.isdecimal() and len(self.expect) in LENGTHS
        length = len(self.expect) if is_code else Rules().length
        return Situation(Rules(length=length, symbols=10), asking=True)

    def samples(self) -> Samples:
        try:
            return read_recording(self.path)
        except RecordingError as error:
            raise UsageError(f"cannot hear {self.path}: {error}") from None

    def in_noise(self, noises: Sequence[Samples]) -> Samples:
        """Mixed with a stretch of one of the noises, which the clip's name picks."""
        clean = self.samples()
        pick, start = divmod(zlib.crc32(self.path.name.encode()), 1 << 16)
        source = noises[pick % len(noises)]
        noise = source.take(np.arange(len(clean)) + start * len(source) // (1 << 16), mode="wrap")
        ratio = np.mean(clean**2) / (np.mean(noise**2) + 1e-20) / 10 ** (NOISE_DECIBELS / 10)
        mixed: Samples = clean + noise * np.sqrt(ratio)
        return mixed


def read_manifest(folder: Path) -> list[Clip]:
    path = folder / "manifest.tsv"
    try:
        with path.open(encoding="utf-8", newline="") as lines:
            return [
                Clip(folder / row["file"], row["group"], row["expect"], row["speaker"])
                for row in csv.DictReader(lines, delimiter="\t", restval="")
            ]
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    except (KeyError, UnicodeDecodeError, csv.Error):
        raise UsageError(f"{path} needs the columns file, group, expect and speaker") from None

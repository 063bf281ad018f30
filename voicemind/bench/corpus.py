"""A folder of labelled clips: `manifest.tsv`, with the columns file, group, expect and speaker.

A column `moment` may say what the game is waiting for.
"""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from voicemind.audio.samples import Samples
from voicemind.bench.tables import read_table
from voicemind.cli.arguments import UsageError
from voicemind.core.rules import LENGTHS, Rules
from voicemind.dialogue.situation import Situation, Stage
from voicemind.hearing.recordings import RecordingError, read_recording

CLEAR_GROUPS = ("adult", "grouped", "word")
HARD_GROUPS = ("child", "joined")
CHATTER = "chatter"
NOISE = "noise"
NOISE_DECIBELS = 10
MANUAL, EVERYDAY = "manual", "everyday"  # These expect a plain phrase that means the same.
CORRECTED = "corrected"  # These expect the only code that may be played, or `NO_GUESS`.
TALK = "talk"  # Longer chatter, across a room.
NO_GUESS = "-"
MOMENTS = {
    "playing": Situation(Rules()),
    "question": Situation(Rules(), asking=True),
    "over": Situation(Rules(), Stage.OVER, asking=True),
    "codemaker": Situation(Rules(), Stage.SCORING),
    "welcome": Situation(Rules(), Stage.WELCOME),
    "watching": Situation(Rules(), Stage.WATCHING),
}
_GROUPS = (*CLEAR_GROUPS, *HARD_GROUPS, CHATTER, NOISE, MANUAL, EVERYDAY, CORRECTED, TALK)
_COLUMNS = ("file", "group", "expect", "speaker")


@dataclass(frozen=True)
class Clip:
    path: Path
    group: str
    expect: str  # Digits, a command's name, or "-" for nothing.
    speaker: str
    moment: str = ""

    @property
    def held_out(self) -> bool:
        """Half of the speakers are kept out of all tuning."""
        return zlib.crc32(self.speaker.encode()) % 2 == 1

    @property
    def situation(self) -> Situation:
        if self.moment:
            return MOMENTS[self.moment]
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
        return np.asarray(clean + noise * np.sqrt(ratio), np.float32)


def read_manifest(folder: Path) -> list[Clip]:
    path = folder / "manifest.tsv"
    return [_clip(path, number, row) for number, row in read_table(path, _COLUMNS)]


def _clip(manifest: Path, line: int, row: dict[str, str]) -> Clip:
    file, group, expect, speaker = (row.get(column, "") for column in _COLUMNS)
    moment = row.get("moment", "").lower()
    clip = Clip(manifest.parent / file, group.lower(), expect.lower(), speaker.lower(), moment)
    expected = ".+" if clip.group in (MANUAL, EVERYDAY) else "[0-9]+|[a-z_ -]+"
    if clip.group not in _GROUPS:
        cause = f"the group {group!r} is not one of {', '.join(_GROUPS)}"
    elif moment and moment not in MOMENTS:
        cause = f"the moment {moment!r} is not one of {', '.join(MOMENTS)}"
    elif not re.fullmatch(expected, clip.expect):
        cause = f"expect must be digits, a command or a dash, not {expect!r}"
    elif not clip.path.is_file():
        cause = f"there is no file {file!r}"
    else:
        return clip
    raise UsageError(f"{manifest}, line {line}: {cause}")

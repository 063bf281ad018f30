"""A folder of labelled clips: `manifest.tsv`, with the columns file, group, expect and speaker.

A column `moment` may say what the game is waiting for, and `said` what was said. A group that is
not named here is a scene, such as a radio or a kitchen, and is counted by itself.
"""

import re
import unicodedata
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path

import numpy as np

from voicemind.audio.frames import FRAME, RATE, whole_frames
from voicemind.audio.samples import Samples
from voicemind.audio.sound_file import RecordingError, read_recording
from voicemind.cli.arguments import UsageError
from voicemind.cli.tables import manifest_in, read_table, without_decimals
from voicemind.core.rules import LENGTHS, Notation, Rules
from voicemind.dialogue.intents import Intent
from voicemind.dialogue.situation import Situation, Stage
from voicemind.hearing.meanings import spoken_meaning
from voicemind.settings import SOURCE_LANGUAGE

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
    "colours": Situation(Rules(symbols=6, lowest=1, notation=Notation.COLOURS)),
}
FOLDS, HELD_OUT_FOLD = 4, 1
KNOWN_GROUPS = (*CLEAR_GROUPS, *HARD_GROUPS, CHATTER, NOISE, MANUAL, EVERYDAY, CORRECTED, TALK)
_GATE_SAMPLES = round(0.15 * RATE)
_COLUMNS = ("file", "group", "expect", "speaker")


class Damage(Enum):
    NONE = auto()
    NOISE = auto()
    CUT_ONSET = auto()  # The start is lost, as with a microphone whose noise gate opens late.


@dataclass(frozen=True)
class Clip:
    path: Path
    group: str
    expect: str  # Digits, a command's name, or "-" for nothing.
    speaker: str
    moment: str = ""
    said: str = ""
    language: str = SOURCE_LANGUAGE

    @property
    def fold(self) -> int:
        """All of a speaker's clips are in one fold. One with no speaker goes by its name."""
        name = self.path.name if self.speaker in ("", "-") else self.speaker
        return zlib.crc32(name.encode()) % FOLDS

    @property
    def held_out(self) -> bool:
        """A quarter of the speakers are kept out of all fitting and tuning."""
        return self.fold == HELD_OUT_FOLD

    @property
    def situation(self) -> Situation:
        if self.moment:
            return replace(MOMENTS[self.moment], language=self.language)
        is_code = self.expect.isdecimal() and len(self.expect) in LENGTHS
        length = len(self.expect) if is_code else Rules().length
        return Situation(Rules(length=length, symbols=10), asking=True, language=self.language)

    @property
    def meaning(self) -> Intent:
        """Of a phrase or a code. Tables of everyday phrases give it in the source language."""
        language = SOURCE_LANGUAGE if self.group == EVERYDAY else self.language
        return spoken_meaning(self.expect, replace(self.situation, language=language))

    def samples(self) -> Samples:
        try:
            return read_recording(self.path)
        except RecordingError as error:
            raise UsageError(f"cannot hear {self.path}: {error}") from None

    def damaged(self, damage: Damage, noises: Sequence[Samples]) -> Samples:
        if damage is Damage.NOISE:
            return self.in_noise(noises)
        samples = self.samples()
        if damage is Damage.CUT_ONSET and len(levels := whole_frames(samples).std(axis=1)):
            samples[: int(np.argmax(levels > levels.max() / 10)) * FRAME + _GATE_SAMPLES] = 0
        return samples

    def in_noise(self, noises: Sequence[Samples]) -> Samples:
        """Mixed with a stretch of one of the noises, which the clip's name picks."""
        clean = self.samples()
        pick, start = divmod(zlib.crc32(self.path.name.encode()), 1 << 16)
        source = noises[pick % len(noises)]
        noise = source.take(np.arange(len(clean)) + start * len(source) // (1 << 16), mode="wrap")
        ratio = np.mean(clean**2) / (np.mean(noise**2) + 1e-20) / 10 ** (NOISE_DECIBELS / 10)
        return np.asarray(clean + noise * np.sqrt(ratio), np.float32)


def read_manifest(folder: Path) -> list[Clip]:
    path = manifest_in(folder)
    return [_clip(path, number, row) for number, row in read_table(path, _COLUMNS)]


def _clip(manifest: Path, line: int, row: dict[str, str]) -> Clip:
    file, group, expect, speaker = (row.get(column, "") for column in _COLUMNS)
    group = unicodedata.normalize("NFC", group)
    expect, speaker = without_decimals(expect), without_decimals(speaker)
    moment, said = (row.get(column, "").lower() for column in ("moment", "said"))
    clip = Clip(
        manifest.parent / file, group.lower(), expect.lower(), speaker.lower(), moment, said
    )
    expected = ".+" if clip.group in (MANUAL, EVERYDAY) else "[0-9]+|[a-z_ -]+"
    if not re.fullmatch(r"\w[\w .-]*", group):
        cause = f"the group must be a name, not {group!r}"
    elif moment and moment not in MOMENTS:
        cause = f"the moment {moment!r} is not one of {', '.join(MOMENTS)}"
    elif not re.fullmatch(expected, clip.expect):
        cause = f"expect must be digits, a command or a dash, not {expect!r}"
    elif not clip.path.is_file():
        cause = f"there is no file {file!r}"
    else:
        return clip
    raise UsageError(f"{manifest}, line {line}: {cause}")

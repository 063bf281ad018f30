"""A folder of recordings to teach a voice from, named in a `manifest.tsv` of file and expect."""

from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec.structs import replace

from voicemind.audio.frames import RATE
from voicemind.audio.sound_file import RecordingError, read_recording
from voicemind.cli.arguments import UsageError
from voicemind.cli.own_language import own_pack
from voicemind.cli.tables import manifest_in, read_table, without_decimals
from voicemind.dialogue.taught_voice import LONGEST_TAKE_SECONDS, MOST_TAKES, MOST_WORDS, Take
from voicemind.hearing.taught.takes import takes_in
from voicemind.language.reader.taught import id_of

MOST_ROWS = 400
LONGEST_FILE_SECONDS = 30
_LONGEST_EXPECT = 80

Refuse = Callable[[str, str], None]  # Is told the name of a file, and why it was not used.


def read_lesson(folder: Path, refuse: Refuse) -> list[tuple[str, Take]]:
    """Each take, with the name of its file. A file may hold a word more than once."""
    manifest = manifest_in(folder)
    rows = list(read_table(manifest, ("file", "expect")))
    if len(rows) > MOST_ROWS:
        raise UsageError(f"{manifest} has more than {MOST_ROWS} rows")
    found: list[tuple[str, Take]] = []
    for line, row in rows:
        name = row["file"] or f"line {line}"
        try:
            for take in _takes(folder, row["file"], without_decimals(row["expect"])):
                _require_room(take, [known for _, known in found])
                found.append((name, take))
        except RecordingError as error:
            refuse(name, str(error))
    return found


def _takes(folder: Path, file: str, expect: str) -> Iterator[Take]:
    if not file:
        raise RecordingError("it names no file")
    lexicon = own_pack().lexicon
    if not (word := id_of(lexicon.line(expect[:_LONGEST_EXPECT]).words, lexicon)):
        given = repr(expect[:_LONGEST_EXPECT]) if expect else "empty"
        raise RecordingError(f"expect must be one digit, a colour or a command, not {given}")
    recording = read_recording(folder / file.replace("\\", "/"))
    if len(recording) > LONGEST_FILE_SECONDS * RATE:
        raise RecordingError(f"it is longer than {LONGEST_FILE_SECONDS} seconds")
    if not (takes := takes_in(recording)):
        raise RecordingError("no word could be heard in it")
    if any(take.seconds > LONGEST_TAKE_SECONDS for take in takes):
        raise RecordingError(f"a word may last {LONGEST_TAKE_SECONDS} seconds at most")
    return (replace(take, words=(word,)) for take in takes)


def _require_room(take: Take, known: list[Take]) -> None:
    if any(take.sound == each.sound for each in known):
        raise RecordingError("it has the same sound as an earlier file")
    if sum(take.words == each.words for each in known) >= MOST_TAKES:
        raise RecordingError(f"only {MOST_TAKES} takes of a word are kept")
    if len({take.words, *(each.words for each in known)}) > MOST_WORDS:
        raise RecordingError(f"only {MOST_WORDS} words are kept")

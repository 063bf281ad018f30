"""Input far past each limit, given to the real command with its memory capped at a gigabyte."""

import base64
import json
import struct
import subprocess
import zlib

from tests.faults.rig import linux_only, with_fault
from tests.support.hearing import recorded, saved
from tests.support.shared import ROOT
from voicemind.audio.sound_file import LONGEST_MINUTES
from voicemind.dialogue.features.talk.recall import ANSWERS_KEPT
from voicemind.dialogue.records import NAME_LIMIT, NOTE_LIMIT
from voicemind.frontends.board.messages import BODY_LIMIT
from voicemind.hearing.endpointer import LONGEST_SECONDS
from voicemind.language.reader.line import LINE_LIMIT
from voicemind.settings import TEXT_LIMIT
from voicemind.storage import save_file, settings_file

HUGE = 1_200_000_000
CAPPED = with_fault("import resource; resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))")


def sparse(path, start=b"", end=b""):
    """A file of more than the cap, which takes no room on the disk."""
    with path.open("wb") as file:
        file.write(start)
        file.truncate(HUGE)
        file.seek(HUGE)
        file.write(end)
    return path


def capped(*words, **options):
    done = subprocess.run([*CAPPED, *words], capture_output=True, text=True, **options)
    return done.returncode, done.stdout, done.stderr


@linux_only
def test_huge_files_and_names_are_refused_and_the_game_goes_on(home, tmp_path):
    home.mkdir()
    sparse(home / "settings.toml")
    packer = zlib.compressobj()
    block = packer.compress(bytes(10**7)) + packer.flush(zlib.Z_FULL_FLUSH)
    more = packer.compress(bytes(10**7)) + packer.flush(zlib.Z_FULL_FLUSH)
    packed = base64.b64encode(block + more * 70).decode()
    bomb = tmp_path / "bomb.json"
    bomb.write_text(json.dumps({"format": save_file.FORMAT, "version": 1, "game": packed}))
    assert bomb.stat().st_size < save_file.SIZE_LIMIT
    files = (sparse(tmp_path / "huge.json"), bomb, "/dev/zero")
    lines = [*(f"import game {file}" for file in files), "save as " + "x" * 900, "1234\n"]
    status, printed, errors = capped("-c", "1234", input="\n".join(lines))
    assert (status, errors, printed.count("over the size limit")) == (0, "", 3)
    assert all(words in printed for words in ("system refused", "up to sixty", "in one guess"))


@linux_only
def test_a_huge_line_is_refused_and_the_next_is_read(tmp_path):
    with sparse(tmp_path / "typed", end=b"\n1234\n").open() as typed:
        status, printed, errors = capped("-c", "1234", stdin=typed)
    assert (status, errors, printed.count("too long"), "in one guess" in printed) == (
        0,
        "",
        1,
        True,
    )


@linux_only
def test_each_bad_recording_gets_one_line_and_the_others_are_heard(tmp_path):
    good = saved(tmp_path / "good.wav", recorded("1325"))
    sizes = struct.pack("<I", HUGE - 8), struct.pack("<I", HUGE - 44)
    header = good.read_bytes()[:44]
    contents = {"empty.wav": b"", "cut.wav": header[:30], "text.flac": b"words\n" * 1000}
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    sparse(tmp_path / "long.wav", header[:4] + sizes[0] + header[8:40] + sizes[1])
    bad = [*contents, "long.wav", "absent.wav", "."]
    status, printed, errors = capped("hear", *bad, good.name, cwd=tmp_path)
    assert (status, printed.endswith("the guess 1 3 2 5\n")) == (1, True)
    assert [line.split(":")[1].split()[-1] for line in errors.splitlines()] == bad
    assert "long.wav: it is longer than 10 minutes" in errors


def test_the_manual_gives_each_limit_its_true_value():
    rows = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8").splitlines()
    limits = {
        "A typed line": LINE_LIMIT,
        "The name of a player": NAME_LIMIT,
        "Notes": NOTE_LIMIT,
        "Past answers": ANSWERS_KEPT,
        "A message from the board": BODY_LIMIT,
        "A sound file": LONGEST_MINUTES,
        "One utterance": round(LONGEST_SECONDS),
        "A setting's text": TEXT_LIMIT,
        "A save file": save_file.SIZE_LIMIT,
        "A settings file": settings_file.SIZE_LIMIT,
    }
    for what, limit in limits.items():
        [row] = [row for row in rows if row.startswith(f"| {what}")]
        assert f"{limit:,}" in row.split("|")[2].split()

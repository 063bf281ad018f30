"""Brings sounds/ up to date with the game's wording.

    pip install -e ".[sounds]"
    python scripts/make_sounds.py

Only new fragments are recorded, and those that nothing says any more are removed.
"""

import argparse
import sys

from sound_making import library, tones, wording

from voicemind.audio import cues
from voicemind.audio.voices import recorded_voice


def main() -> int:
    parser = argparse.ArgumentParser(description="Bring sounds/ up to date with the wording.")
    parser.add_argument(
        "--retake", nargs="+", default=[], metavar="KEY", help="record these fragments again"
    )
    arguments = parser.parse_args()
    wanted = wording.all_keys()
    if unknown := set(arguments.retake) - wanted:
        parser.error(f"no fragment has the key {min(unknown)!r}")

    tones.write(cues.FOLDER)
    made, removed = library.update(recorded_voice.FOLDER, wanted, set(arguments.retake))
    print(f"{len(wanted)} fragments: {made} recorded, {removed} removed.")
    return 0


if __name__ == "__main__":
    sys.exit(main())

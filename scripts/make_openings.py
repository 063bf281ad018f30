"""Search for the strategy trees that ship with the game, and write them beside their loader."""

import argparse
import time
from pathlib import Path

from tree_planner import Effort, Planner

from voicemind.core.rules import PRESETS
from voicemind.storage import openings

EFFORTS = {
    "easy": Effort(width=100, margin=3, difficulty=0, slack=0),
    "pegs": Effort(width=100, margin=2, difficulty=1, slack=0.6),
    "colours": Effort(width=40, margin=1, difficulty=1, slack=0.6),
    "standard": Effort(width=40, margin=1, difficulty=1, slack=0.5),
    "unique": Effort(width=40, margin=1.2, difficulty=1.1, slack=0.5),
    "number": Effort(width=10, margin=0.5, difficulty=1.5, slack=0.5),
    "bulls": Effort(width=150, margin=2.5, difficulty=1.15, slack=0.5),
    "hard": Effort(width=50, margin=0.5, difficulty=1, slack=0.35),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", metavar="PRESET", help=", ".join(EFFORTS))
    parser.add_argument(
        "--folder", type=Path, default=Path(openings.__file__).with_name(openings.FOLDER)
    )
    arguments = parser.parse_args()
    if unknown := sorted(set(arguments.presets) - set(EFFORTS)):
        parser.error(f"no tree is made for {', '.join(unknown)}")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for preset in arguments.presets or EFFORTS:
        make_tree(preset, arguments.folder)


def make_tree(preset: str, folder: Path) -> None:
    rules = PRESETS[preset]
    started = time.process_time()
    tree, total = Planner(rules, EFFORTS[preset]).plan()
    path = folder / openings.file_name(rules)
    path.write_text(openings.dump_tree(tree), encoding="ascii", newline="\n")
    print(
        f"{path.name}: {total:,} guesses in all, mean {total / rules.code_count:.4f},"
        f" found in {time.process_time() - started:.0f} seconds",
        flush=True,
    )


if __name__ == "__main__":
    main()

"""Runs the game as `python -m voicemind`."""

import sys

from voicemind.cli import main

if __name__ == "__main__":
    sys.exit(main())

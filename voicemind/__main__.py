"""Runs the game as `python -m voicemind`."""

from voicemind.cli import launch

if __name__ == "__main__":
    launch()

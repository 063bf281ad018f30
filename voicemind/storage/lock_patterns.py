"""The patterns that the journey's locks are drawn from, which ship with the game."""

import json
from pathlib import Path

PATH = Path(__file__).with_name("lock_patterns.json")


def patterns_of(lock: int) -> tuple[str, ...]:
    return tuple(json.loads(PATH.read_text("utf-8"))["locks"][str(lock)])

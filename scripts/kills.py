"""Kills the game at random moments, and checks that all it had announced is on the disk.

python scripts/kills.py --kills 200
"""

import argparse
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from watched_game import Event, WatchedGame

from voicemind.core.rules import PRESETS
from voicemind.dialogue.records import Play
from voicemind.storage.store import Store

_RULES = PRESETS["standard"]
_GAMES_TYPED = 40  # More than can be played before the kill.
_PLAYING_SECONDS = 0.4
_SHARE_WHILE_STARTING = 0.2


@dataclass(frozen=True)
class Progress:
    games: int = 0
    wins: int = 0
    guesses: tuple[str, ...] = ()

    def after(self, event: Event) -> "Progress":
        if event["event"] != "feedback":
            return self
        won = event["well_placed"] == _RULES.length
        if won or not event["attempts_left"]:
            return Progress(self.games + 1, self.wins + won)
        return Progress(self.games, self.wins, (*self.guesses, event["guess"]))

    def holds(self, announced: "Progress") -> bool:
        """One more move may have been stored, just before it could be announced."""
        if self.games == announced.games + 1:
            return self.wins >= announced.wins
        same_scores = (self.games, self.wins) == (announced.games, announced.wins)
        return same_scores and announced.guesses in (self.guesses, self.guesses[:-1])


def on_disk(home: Path) -> tuple[Progress, str | None]:
    """The progress, and the unfinished game's secret."""
    with closing(Store.open(home)) as store:
        standing, play = store.standing(1), store.unfinished(1)
        if troubles := store.troubles():
            sys.exit(f"The database is unsound: {troubles}")
    if isinstance(play, Play):
        return Progress(standing.games, standing.wins, play.game.guesses), play.game.secret
    return Progress(standing.games, standing.wins), None


def play_until_killed(home: Path, secret: str | None, rng: random.Random) -> list[Event]:
    def guesses(count: int) -> list[str]:
        return [_RULES.draw(rng.randrange) for _ in range(count)]

    lines = [*guesses(rng.randrange(4)), secret] if secret else []
    for _ in range(_GAMES_TYPED):
        lines += ["new game", *guesses(_RULES.attempts)]
    game = WatchedGame(home)
    game.type(*lines)
    events = [] if rng.random() < _SHARE_WHILE_STARTING else game.wait_for("listening", 60)
    time.sleep(rng.uniform(0, _PLAYING_SECONDS))
    return events + game.kill()


def main() -> int:
    parser = argparse.ArgumentParser(description="Kill the game at random moments.")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    rng, seen, losses = random.Random(arguments.seed), Counter[str](), 0
    stored, secret = Progress(), None
    with tempfile.TemporaryDirectory() as folder:
        for number in range(1, arguments.kills + 1):
            announced = stored
            for event in play_until_killed(Path(folder), secret, rng):
                announced = announced.after(event)
                seen[event["event"]] += 1
            stored, secret = on_disk(Path(folder))
            if not stored.holds(announced):
                losses += 1
                print(f"Kill {number}: announced {announced}, but stored {stored}.")
    print(
        f"{arguments.kills} kills, {seen['feedback']} moves announced, {stored.games} games "
        f"scored, {stored.wins} won. Kills that lost something: {losses}."
    )
    return 1 if losses or not seen["feedback"] else 0


if __name__ == "__main__":
    sys.exit(main())

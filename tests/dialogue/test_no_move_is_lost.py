"""Two copies on one real store: each announced move stays in reach, unless it was given up."""

import os
import tempfile
from unittest import mock

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.support.events import Like
from tests.support.sitting import Sitting
from voicemind.dialogue.features.saves import library
from voicemind.storage.store import Store

COPIES = st.sampled_from([0, 1])
NUMBERS = st.integers(1, 4)
FILES = st.sampled_from(["a", "b"])


def line_of(game):
    return (game.key, *(row.guess for row in game.rows))


def holds(line, start):
    return line[: len(start)] == start


class TwoCopies(RuleBasedStateMachine):
    home = None

    @initialize(clock=st.booleans())
    def start(self, clock):
        self.home = tempfile.TemporaryDirectory()
        self.environment = mock.patch.dict(os.environ, VOICEMIND_HOME=self.home.name)
        self.environment.start()
        self.clock, self.announced, self.last_noted = clock, set(), {}
        self.copies = [Sitting.ranked(clock=clock) for _ in range(2)]
        self.store = Store.open()

    def give(self, copy, *lines):
        game = self.copies[copy]
        for line in lines:
            if line != "yes" or game.state.question:
                game.type(line)
                self.note(game)

    def note(self, game):
        """Each new row is owed to the player, until that line of play comes to its end."""
        own = game.state.own.game
        if own.over:
            self.release(line_of(own))
        elif own.rows and line_of(own) != self.last_noted.get(game):
            self.announced.add(line_of(own))
        self.last_noted[game] = line_of(own)

    def release(self, line):
        self.announced -= {each for each in self.announced if holds(line, each)}

    def stored(self):
        games = [self.store.open_save(1, entry.number) for entry in self.store.saves(1)]
        return [line_of(game) for game in filter(None, [*games, self.store.unfinished(1)])]

    @rule(copy=COPIES, index=st.integers(0, 10**6), count=st.integers(1, 3))
    def guess(self, copy, index, count):
        rules = self.copies[copy].state.rules
        self.give(copy, *(rules.code_at((index + n) % rules.code_count) for n in range(count)))

    @rule(
        copy=COPIES,
        lines=st.sampled_from(
            [
                *(["save"], ["rule out one"], ["undo"], ["hint"], ["resume"], ["cancel"]),
                *(["new game", "yes"], ["play easy", "yes"], ["give up", "yes"], ["practice"]),
                *(["two players", "yes", "1234", "yes"], ["yes", "2143", "yes"], ["one player"]),
                ["break my code", "yes", "1234", "go on"],
            ]
        ),
    )
    def command(self, copy, lines):
        self.give(copy, *lines)

    @rule(copy=COPIES, number=NUMBERS)
    def open_save(self, copy, number):
        self.give(copy, "cancel", f"open save {number}", "yes")

    @rule(copy=COPIES, name=FILES, verb=st.sampled_from(["export", "import"]))
    def use_file(self, copy, name, verb):
        self.give(copy, "cancel", f"{verb} {name}", "yes")

    @rule(copy=COPIES, number=NUMBERS)
    def remove_save(self, copy, number):
        self.give(copy, "cancel")
        if self.copies[copy].type(f"remove save {number}").has(Like(library.ConfirmRemoveSave)):
            self.release(line_of(self.store.open_save(1, number)))
            self.give(copy, "yes")

    @rule(copy=COPIES, seconds=st.sampled_from([6, 200]))
    def wait(self, copy, seconds):
        self.copies[copy].wait(seconds if self.clock else 1)
        self.note(self.copies[copy])

    @rule(copy=COPIES, quits=st.booleans(), flag=st.sampled_from([None, None, "rules", "open"]))
    def restart(self, copy, quits, flag):
        if quits:
            self.give(copy, "quit")
        saves = self.store.saves(1)
        opened = str(saves[0].number) if flag == "open" and saves else None
        rules = "standard" if flag == "rules" else None
        self.copies[copy] = Sitting.ranked(rules, clock=self.clock, opened=opened)
        self.note(self.copies[copy])

    @invariant()
    def every_announced_move_is_in_reach(self):
        stored = self.stored()
        assert [line for line in self.announced if not any(holds(s, line) for s in stored)] == []

    def teardown(self):
        if self.home:
            self.environment.stop()
            self.home.cleanup()


TestTwoCopies = TwoCopies.TestCase
TestTwoCopies.settings = settings(
    max_examples=int(os.environ.get("VOICEMIND_EXAMPLES", "30")),
    stateful_step_count=40,
    phases=[Phase.generate],  # Shrinking takes minutes.
    suppress_health_check=list(HealthCheck),
)

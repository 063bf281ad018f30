"""Sittings that each have a computer of their own, and so can play one another."""

import os
from unittest import mock

from tests.support.sitting import Answer, Sitting
from voicemind.dialogue.features.friends.live import MayConnect


class Friend(Sitting):
    def __init__(self, home, secret=None, **options):
        self._folder = mock.patch.dict(os.environ, VOICEMIND_HOME=str(home))
        with self._folder:
            super().__init__(secret, **options)

    def feed(self, message, seconds=0):
        with self._folder:
            return super().feed(message, seconds)

    def news(self):
        """What has come from the other end since the last input."""
        return self.feed(None)

    @property
    def number(self):
        """The last that the game gave to pass on."""
        return self.state.company.dictated[1]

    @property
    def ledger(self):
        return self.persistence.store.ledger(self.persistence.player.number)

    @property
    def wire(self):
        return self.jobs.link

    def win_in(self, guesses):
        rules = self.state.rules
        wrong = [code for code in map(rules.code_at, range(guesses + 9)) if code != self.secret]
        fresh = [code for code in wrong if code not in self.game.game.guesses]
        return self.type(*fresh[: guesses - 1 - self.game.guesses_used], self.secret)


def paired(host, guest, kind="race"):
    """Returns what each heard as they met."""
    starts = [len(each.console.lines) for each in (host, guest)]
    _agreeing(host, f"host a {kind}")
    _agreeing(guest, f"join {host.number}")
    for friend in (host, guest) * 2:
        friend.news()
    return [Answer(each.console.lines[at:]) for each, at in zip((host, guest), starts, strict=True)]


def _agreeing(friend, line):
    friend.type(line)
    if isinstance(friend.state.question, MayConnect):
        friend.type("yes")

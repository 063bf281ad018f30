"""A sitting with no threads and no clock: the real dialogue, words, solver and database."""

import itertools
import random

from voicemind.core.rules import PRESETS
from voicemind.dialogue.effects import Act, Apply, Think
from voicemind.dialogue.events.base import Told
from voicemind.dialogue.inputs import GearFound, Said, Source, Thought, Tick
from voicemind.dialogue.intents import PickDevice
from voicemind.dialogue.machine import Dialogue, Launch
from voicemind.dialogue.session import Chance
from voicemind.language.narration import narrate
from voicemind.language.understand import command_name, understand
from voicemind.runtime.persistence import Persistence
from voicemind.runtime.thinker import solve

GEAR = ("Built-in", "USB headset")
_keys = itertools.count()


class Sitting:
    """Each way of giving input returns what the game said, as one string."""

    def __init__(self, secret="1234", rules=None, first_run=False, megabytes=None, **settings):
        self.shelf = Persistence(settings)
        self.settings = self.shelf.settings()
        self.random = random.Random(7)
        self.acts, self.told, self.utterances, self.commands = [], [], [], set()
        self.solver_answers = True
        rules = PRESETS.get(rules, rules)
        launch = Launch(rules, secret, self.shelf.unfinished(), first_run, megabytes)
        chance = Chance(self.random.randrange, lambda: f"{next(_keys):016x}")
        self.dialogue = Dialogue(self.settings, chance, launch)
        self.greeting = self._heard(self.dialogue.start())

    @classmethod
    def ranked(cls, rules=None, **options):
        """With a drawn secret or, with no rules either, the unfinished game."""
        return cls(secret=None, rules=rules, **options)

    @property
    def game(self):
        return self.dialogue.game

    @property
    def secret(self):
        return self.game.game.secret

    def type(self, *lines):
        return [self._give(line, Source.TYPED) for line in lines][-1]

    def say(self, *lines):
        return [self._give(line, Source.SPOKEN) for line in lines][-1]

    def mumble(self, line):
        return self._give(line, Source.UNSURE)

    def wait(self, seconds):
        return " ".join(filter(None, (self.feed(Tick(1)) for _ in range(seconds))))

    def feed(self, given):
        return self._heard(self.dialogue.handle(given))

    def _give(self, line, source):
        situation = self.dialogue.situation(spoken=source is not Source.TYPED)
        self.commands.add(command_name(line, situation))
        return self.feed(Said(understand(line, situation), source, line))

    def _heard(self, outputs):
        start, results = len(self.utterances), []
        for output in outputs:
            match output:
                case Told():
                    self.told.append(output)
                    self.utterances.append(narrate(output, self.settings))
                case Apply(settings, names):
                    self.settings = settings
                    self.shelf.store_settings(settings, names)
                case Think() if self.solver_answers:
                    results.append(Thought(output, solve(output, self.random, lambda: False)))
                case PickDevice():
                    results.append(GearFound(output, GEAR))
                case Act() | Think():
                    self.acts.append(output)
                case _:
                    self.shelf.do(output)
        for result in [*self.shelf.news(), *results]:
            self.feed(result)
        return " ".join(utterance.text for utterance in self.utterances[start:])

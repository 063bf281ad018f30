"""A sitting with no threads and no clock: the real loop, effect runner, solver and database."""

import io
import itertools

from tests.support.events import Happened
from tests.support.phrases import command_name
from tests.support.wires import Wire
from voicemind.core.rules import PRESETS
from voicemind.dialogue.features.starting.launch import first_state
from voicemind.dialogue.inputs import Launch, Said, Source
from voicemind.dialogue.taught_voice import Findings
from voicemind.frontends.console import Console
from voicemind.frontends.view import Line
from voicemind.hearing.transcripts import transcript_meaning
from voicemind.packs import languages
from voicemind.runtime.background_jobs import BackgroundJobs
from voicemind.runtime.loop import Loop
from voicemind.runtime.persistence import Persistence
from voicemind.settings import SOURCE_LANGUAGE, Setting

DEVICES = ("Built-in", "USB headset")
_seeds = itertools.count()


class FakeAudio:
    """Stands in for the devices. It is `busy` only when a test says so."""

    busy = opening = through_reader = hears_a_voice = False
    audible = speaker_tried = True

    def __init__(self):
        self.calls = []
        self.findings = []  # For each check of a taught voice in turn. After them, all is well.

    def say(self, utterance):
        self.calls.append(utterance.spoken)

    def play(self, cue):
        self.calls.append(cue)

    act = play

    def check(self, voice, answer):
        answer(self.findings.pop(0)(voice) if self.findings else Findings())

    def _ignore(self, *_):
        pass

    apply = notice = listen_once = keep_in_step = _ignore


class InlineJobs(BackgroundJobs):
    """Each job is done at once or, while `held` is a list, when `release` is called."""

    held = None
    downloads = 0

    def __init__(self, post, seed=None):
        super().__init__(post, seed)
        self.link = Wire(post)

    def start(self, job):
        job() if self.held is None else self.held.append(job)

    def release(self):
        jobs, self.held = self.held, None
        for job in jobs:
            job()

    def fetch_model(self, name):
        self.downloads += 1

    def device_names(self, kind, language):
        return DEVICES


class Transcript(Console):
    def __init__(self):
        super().__init__(io.StringIO(), interactive=False, on_broken=print)
        self.lines = []

    def show(self, lines, view):
        super().show(lines, view)
        self.lines += lines


class StrictLoop(Loop):
    def _crashed(self, error):
        raise error


class Answer(str):
    """What the game said, as one string, with the `events` that it was made from."""

    def __new__(cls, lines):
        answer = super().__new__(cls, " ".join(line.utterance.text for line in lines))
        answer.lines = lines
        answer.events = [Happened(line.told) for line in lines]
        return answer

    def has(self, *events):
        """Whether these were told, one straight after another."""
        runs = (self.events[at : at + len(events)] for at in range(len(self.events)))
        return list(events) in runs


class Sitting:
    """Each way of giving input returns the `Answer` to the last line given."""

    def __init__(
        self,
        secret="1234",
        rules=None,
        first_run=False,
        megabytes=None,
        opened=None,
        seed=None,
        every_language=False,
        model_is_bundled=False,
        **settings,
    ):
        self.persistence = Persistence({Setting[n.upper()]: v for n, v in settings.items()})
        self.audio, self.console, self.commands, jobs = FakeAudio(), Transcript(), set(), []
        launch = Launch(
            PRESETS.get(rules, rules),
            secret,
            self.persistence.unfinished(),
            first_run,
            megabytes,
            opened and self.persistence.saved_game(opened, self.persistence.player),
            languages=tuple(
                each
                for each in languages()
                if every_language or each.code in (SOURCE_LANGUAGE, settings.get("language"))
            ),
            model_is_bundled=model_is_bundled,
            voice=self.persistence.voice(),
            draft=self.persistence.draft(),
            agreed_to_hint_cost=self.persistence.agreed_to_hint_cost(),
            achievements=self.persistence.achievements(),
            streak_at_stake=self.persistence.streak_at_stake(),
        )
        self.loop = StrictLoop(
            first_state(self.persistence.settings(), launch, seed or next(_seeds)),
            self.persistence,
            self.console,
            audio=lambda post: self.audio,
            jobs=lambda post: jobs.append(InlineJobs(post, seed=7)) or jobs[-1],
        )
        self.jobs = jobs[0]
        self.loop.start(launch)
        while message := self.loop.next_message(0):  # Where a game stands takes working out.
            self.loop.step(message, 0)
        self.greeting = self._said_since(0)

    @classmethod
    def ranked(cls, rules=None, **options):
        """With a drawn secret or, with no rules either, the unfinished game."""
        return cls(secret=None, rules=rules, **options)

    @property
    def state(self):
        return self.loop.state

    @property
    def settings(self):
        return self.state.settings

    @property
    def game(self):
        return self.state.game

    @property
    def secret(self):
        return self.game.game.secret

    @property
    def told(self):
        return [line.told for line in self.console.lines]

    @property
    def utterances(self):
        return [line.utterance for line in self.console.lines]

    def type(self, *lines):
        return [self._give(line, Source.TYPED) for line in lines][-1]

    def say(self, *lines):
        return [self._give(line, Source.SPOKEN) for line in lines][-1]

    def mumble(self, line):
        return self._give(line, Source.UNSURE)

    def click(self, *intents):
        return [self.feed(Said(intent)) for intent in intents][-1]

    def wait(self, seconds):
        return Answer([line for _ in range(seconds) for line in self.feed(None, 1).lines])

    def feed(self, message, seconds=0):
        """One turn of the loop for this message, and one for each that it leads to."""
        start = len(self.console.lines)
        self.loop.step(message, seconds)
        while message := self.loop.next_message(0):
            self.loop.step(message, 0)
        return self._said_since(start)

    def _give(self, line, source):
        typed = source is Source.TYPED
        situation = self.state.situation if typed else self.state.situation_for_speech
        self.commands.add(command_name(line, situation))
        return self.feed(
            Line(line) if typed else Said(transcript_meaning(line, situation), source, line)
        )

    def _said_since(self, start):
        return Answer(self.console.lines[start:])

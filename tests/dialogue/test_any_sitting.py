"""Whatever the player does, in whatever order, these things hold."""

import os
import tempfile
from unittest import mock

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.support.phrases import wordings
from tests.support.recordings import missing_recordings
from tests.support.sitting import Sitting
from voicemind.core.rules import PRESETS, Rules
from voicemind.core.scoring import Row, score
from voicemind.dialogue.effects import Act
from voicemind.dialogue.events.play import Explained, GameResumed, GameStarted, Lost, Scored, Won
from voicemind.dialogue.inputs import Signal, Tick
from voicemind.dialogue.records import Play
from voicemind.faults import Fault
from voicemind.frontends.view import View
from voicemind.language.commands import COMMANDS, applicable
from voicemind.storage.save_file import decode, encode

WAYS = st.sampled_from(["type", "say", "mumble"])
RULES = [PRESETS["easy"], PRESETS["colours"], PRESETS["number"], Rules(1, 1, 1), Rules(2, 3, 2)]
MAY_BE_SILENT = {"stop", "listen"}  # One ends the voice, and the other sounds a cue.


def scored_rows(events):
    for event in events:
        if isinstance(event, Scored):
            yield event.row
        elif isinstance(event, Explained):
            yield Row(event.guess, score(event.secret, event.guess))


class AnySitting(RuleBasedStateMachine):
    game = None

    @initialize(rules=st.sampled_from(RULES), first_run=st.booleans(), clock=st.booleans())
    def sit_down(self, rules, first_run, clock):
        self.home = tempfile.TemporaryDirectory()
        self.environment = mock.patch.dict(os.environ, VOICEMIND_HOME=self.home.name)
        self.environment.start()
        self.game = Sitting.ranked(rules, first_run=first_run, megabytes=290, clock=clock)
        self.checked, self.before = 0, self.game.game

    def give(self, way, text, may_be_silent=False):
        answer = getattr(self.game, way)(text)
        assert answer or may_be_silent or way != "type", f"no answer to {text!r}"

    @rule(way=WAYS, data=st.data(), applies=st.sampled_from([True, True, True, False]))
    def command(self, way, data, applies):
        situation = self.game.dialogue.situation()
        command = data.draw(st.sampled_from(applicable(situation) if applies else COMMANDS))
        phrase = data.draw(st.sampled_from(command.phrases + command.typed))
        choice = data.draw(st.integers(0, 9))
        texts = wordings(phrase, situation.rules, lambda forms: forms[choice % len(forms)])
        self.give(way, data.draw(st.sampled_from(texts)), command.name in MAY_BE_SILENT)

    @rule(way=WAYS, text=st.sampled_from(["yes", "yes", "no", "", "send", "1", "hint", "skip"]))
    def answer(self, way, text):
        self.give(way, text)

    @rule(way=WAYS, index=st.integers(0, 10**8), length=st.sampled_from([9, 9, 9, 1, 2]))
    def code(self, way, index, length):
        rules = self.game.dialogue.situation().rules
        self.give(way, rules.code_at(index % rules.code_count)[:length])

    @rule(text=st.text("0189 abc?'\x00é", max_size=6))
    def junk(self, text):
        self.give("type", text)

    @rule(given=st.sampled_from([Tick(16), Tick(70), Signal.MISSED, Signal.MODEL_FAILED, *Fault]))
    def outside(self, given):
        self.game.feed(given)

    @invariant()
    def all_is_well(self):
        sitting, game = self.game, self.game.game
        told, said = sitting.told[self.checked :], sitting.utterances[self.checked :]
        self.checked = len(sitting.told)
        assert [words for utterance in said for words in missing_recordings(utterance)] == []
        assert decode(encode(game)) == game
        events = [each.event for each in told]
        begun = any(isinstance(event, GameResumed | GameStarted) for event in events)
        if isinstance(game, Play) and game.key == self.before.key and not begun:
            assert game.rows == (*self.before.rows, *scored_rows(events)), "only a score costs"
            if not game.over:
                assert View.of(sitting.dialogue, audible=True).secret is None
                assert not any(isinstance(event, Won | Lost) for event in events)
        self.before = game

    def teardown(self):
        if self.game:
            self.game.acts.clear()
            self.game.say("wake up", "quit", "yes")
            self.game.shelf.close()
            self.environment.stop()
            self.home.cleanup()
            assert Act.LEAVE in self.game.acts, "there is always a way out"


TestAnySitting = AnySitting.TestCase
TestAnySitting.settings = settings(
    max_examples=int(os.environ.get("VOICEMIND_EXAMPLES", "40")),
    stateful_step_count=80,
    phases=[Phase.generate],  # Shrinking a whole sitting takes minutes.
    suppress_health_check=list(HealthCheck),
)

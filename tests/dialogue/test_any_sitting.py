"""Whatever the player does, in whatever order, these things hold."""

import itertools
import os
import tempfile
from dataclasses import replace
from unittest import mock

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.support.phrases import WORDED, wordings
from tests.support.recordings import missing_recordings
from tests.support.sitting import Sitting
from voicemind.core.rules import PRESETS, Rules
from voicemind.core.scoring import Row, score
from voicemind.dialogue.activities import Draft, GameScratch, Interruption, Playing, SpellingName
from voicemind.dialogue.command_table import applicable
from voicemind.dialogue.features.board.drafts import UseSecret
from voicemind.dialogue.features.board.guessing import AboutDraft, Scored
from voicemind.dialogue.features.journey.locks import LockSet
from voicemind.dialogue.features.play.endings import Lost, Won
from voicemind.dialogue.features.play.games import GameStarted
from voicemind.dialogue.features.play.puzzles import PuzzleSet
from voicemind.dialogue.features.play.resuming import GameResumed
from voicemind.dialogue.features.starting.practice import Explained
from voicemind.dialogue.inputs import ModelFailed, Said, Signal, Source, Tick
from voicemind.dialogue.intents import Certainty, Do, Probably, plain
from voicemind.dialogue.records import Play, untimed
from voicemind.faults import Fault
from voicemind.frontends.view import View
from voicemind.packs import load
from voicemind.settings import RecogniserName
from voicemind.storage.save_file import decode, encode
from voicemind.translating.sampling import example

pytestmark = pytest.mark.usefixtures("set_day")  # The daily code is among the secrets.

WAYS = st.sampled_from(["type", "say", "mumble"])
GUESSES = st.sampled_from([Certainty.DOUBTFUL, Certainty.PROBABLE])
RULES = [PRESETS["easy"], PRESETS["colours"], PRESETS["number"], Rules(1, 1, 1), Rules(2, 3, 2)]
LEAVE_SOMETHING = ["help", "give up", "one", "reuse row one", "list voices", "why"]
DETOURS = ["practice", "set up again", "two players", "break my code", "save as", "cancel"]
DETOURS += ["play a challenge", "puzzle", "daily code", "journey", "race the fox", "survival"]
DETOURS += ["dodging code", "guide me", "telephone match", "set a challenge", "reply"]
FRESH_SCRATCHES = (GameScratch(), GameScratch(told_of_sampling=True))
MENU_MOVES = [Do(f"menu_{move}") for move in ("back", "choose", "close", "down", "up")]
MAY_BE_SILENT = {"stop", "listen"}  # One ends the voice, and the other sounds a cue.


def scored_rows(events):
    for event in events:
        if isinstance(event, Scored):
            yield event.row
        elif isinstance(event, Explained):
            yield Row(event.guess, score(event.secret, event.guess))


def parts_of(value):
    yield value
    if isinstance(value, tuple | frozenset):
        inner = value
    else:
        names = getattr(value, "__struct_fields__", ()) or getattr(
            value, "__dataclass_fields__", ()
        )
        inner = [getattr(value, name) for name in names]
    for each in inner:
        yield from parts_of(each)


def at_stake(sitting):
    """Any sound takes up the offer of a lesson, and so may end the first run's questions."""
    state = sitting.state
    chosen = replace(state.settings, welcomed=True, best_hearing_offered=True)
    return untimed(state.own.game), chosen, sitting.persistence.player, state.leaving


def check_plain_data(state):
    """It holds no function, and nothing that can be changed, or it would have no hash."""
    assert not any(map(callable, parts_of(state.activity)))
    assert isinstance(hash(state), int) and state.outputs == ()


def check_nothing_is_left_behind(before, after):
    """Whatever the route out of an activity, what follows is what it interrupted, or fresh."""
    old, new = before.activity, after.activity
    if isinstance(new, Interruption):
        waiting = new.returns_to
        assert (waiting.question, waiting.request, waiting.more) == (None, None, ())
    if type(old) is type(new) and before.game.key == after.game.key:
        return
    resumed = [each for each in (before.board, before.own) if each.game.key == after.game.key]
    was = resumed[0] if resumed and isinstance(new, Playing) else Playing(after.game)
    # A guess in place of a name leaves the naming, and may itself be asked about.
    if isinstance(new.question, UseSecret):  # It came in the same breath as "set a challenge".
        asked_about = Draft(plain(after.said.intent).get("code"), spoken=True)
    else:
        asked_about = Draft(new.question.code) if isinstance(new.question, AboutDraft) else Draft()
    assert new.draft in (was.draft, Draft(), asked_about) and (new.request, new.more) == (None, ())
    # A command or a guess in place of a name's yes is carried out in the game that it returns to.
    if not (isinstance(old, SpellingName) and old.question):
        assert getattr(new, "scratch", was.scratch) in (was.scratch, *FRESH_SCRATCHES)
    if isinstance(old, Interruption) and not isinstance(new, Interruption):
        assert not any(isinstance(part, Interruption) for part in parts_of(new))
    if new.question:
        assert new.question in [told.event for told in after.recall.answers[-1]], "asked afresh"


class AnySitting(RuleBasedStateMachine):
    game = None

    @initialize(
        rules=st.sampled_from(RULES),
        first_run=st.booleans(),
        clock=st.booleans(),
        seed=st.integers(0, 999),
    )
    def sit_down(self, rules, first_run, clock, seed):
        # The same draws must give the same secrets, or Hypothesis finds the sitting flaky.
        self.seeds = mock.patch("tests.support.sitting._seeds", itertools.count(seed))
        self.seeds.start()
        self.home = tempfile.TemporaryDirectory()
        self.environment = mock.patch.dict(os.environ, VOICEMIND_HOME=self.home.name)
        self.environment.start()
        self.game = Sitting.ranked(rules, first_run=first_run, megabytes=290, clock=clock)
        self.checked, self.before = 0, self.game.game
        self.state = self.game.state

    def give(self, way, text, may_be_silent=False):
        if self.game.state.leaving:
            self.game = Sitting.ranked()
            self.checked, self.before, self.state = 0, self.game.game, self.game.state
        answer = getattr(self.game, way)(text)
        assert answer or may_be_silent or way != "type", f"no answer to {text!r}"

    @rule(way=WAYS, data=st.data(), applies=st.sampled_from([True, True, True, False]))
    def command(self, way, data, applies):
        situation = self.game.state.situation
        command = data.draw(st.sampled_from(applicable(situation) if applies else WORDED))
        choice = data.draw(st.integers(0, 9))
        texts = wordings(command, situation.rules, lambda forms: forms[choice % len(forms)])
        self.give(way, data.draw(st.sampled_from(texts)), command.name in MAY_BE_SILENT)

    @rule(way=WAYS, text=st.sampled_from(["yes", "yes", "no", "", "send", "1", "hint", "skip"]))
    def answer(self, way, text):
        meant = getattr(self.game.state.question, "intent", None)
        self.give(way, text, text == "yes" and getattr(meant, "name", "") in MAY_BE_SILENT)

    @rule(way=WAYS, index=st.integers(0, 10**8), length=st.sampled_from([9, 9, 9, 1, 2]))
    def code(self, way, index, length):
        rules = self.game.state.situation.rules
        self.give(way, rules.code_at(index % rules.code_count)[:length])

    @rule(way=WAYS, before=st.sampled_from(LEAVE_SOMETHING), text=st.sampled_from(DETOURS))
    def detour(self, way, before, text):
        for line in (before, text):
            self.give(way, line)
            self.all_is_well()

    @rule(source=st.sampled_from(Source), data=st.data(), certainty=GUESSES, agrees=st.booleans())
    def loose_reading(self, source, data, certainty, agrees):
        """No attempt, point, note, game, setting or player goes on a guess at the meaning."""
        sitting = self.game
        command = data.draw(st.sampled_from(applicable(sitting.state.situation)))
        before = at_stake(sitting)
        for intent in (example(command), Do("yes"))[: 1 + agrees]:
            sitting.feed(Said(Probably(intent, "that", certainty), source, "that"))
            assert at_stake(sitting) == before, command.name

    @rule(position=st.integers(1, 4), digit=st.sampled_from(["", "1", "2", None]))
    def peg(self, position, digit):
        self.game.click(
            Do("turn_peg", position=position, step=1)
            if digit is None
            else Do("set_peg", digit=digit, position=position)
        )

    @rule(picks=st.lists(st.integers(0, 40), max_size=5), last=st.sampled_from(MENU_MOVES))
    def menu(self, picks, last):
        self.give("type", "menu")
        for pick in picks:
            self.all_is_well()
            if level := self.game.state.menu.level:
                self.game.click(Do("menu_pick", number=1 + pick % len(level.choices)))
        self.all_is_well()
        self.game.click(last)

    @rule(text=st.text("0189 abc?'\x00é", max_size=6))
    def junk(self, text):
        self.give("type", text)

    @rule(
        given=st.sampled_from(
            [Tick(16), Tick(70), Signal.MISSED, ModelFailed(RecogniserName.WHISPER), *Fault]
        )
    )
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
        begun = any(
            isinstance(event, GameResumed | GameStarted | PuzzleSet | LockSet) for event in events
        )
        if isinstance(game, Play) and game.key == self.before.key and not begun:
            assert game.rows == (*self.before.rows, *scored_rows(events)), "only a score costs"
            if not game.over:
                assert View.of(sitting.state, True, load()).secret is None
                assert not any(isinstance(event, Won | Lost) for event in events)
        self.before = game
        check_plain_data(sitting.state)
        check_nothing_is_left_behind(self.state, sitting.state)
        self.state = sitting.state

    def teardown(self):
        if self.game:
            self.game.say("wake up", "quit", "yes")
            self.game.persistence.close()
            self.environment.stop()
            self.seeds.stop()
            self.home.cleanup()
            assert self.game.state.leaving, "there is always a way out"


TestAnySitting = AnySitting.TestCase
TestAnySitting.settings = settings(
    max_examples=int(os.environ.get("VOICEMIND_EXAMPLES", "40")),
    stateful_step_count=80,
    phases=[Phase.generate],  # Shrinking a whole sitting takes minutes.
    suppress_health_check=list(HealthCheck),
)

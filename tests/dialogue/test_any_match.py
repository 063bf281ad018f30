"""Two whole games agree on the result, under any order of moves, breaks and repeated messages."""

import os
import tempfile
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.support.friends import Friend, paired
from voicemind.core.rules import Rules
from voicemind.dialogue.features.friends import live, rounds
from voicemind.dialogue.ledger import Tally
from voicemind.dialogue.situation import Stage

RULES = Rules(2, 2, 3)
SEATS = st.sampled_from([0, 1])
CODES = st.sampled_from(["00", "01", "10", "11"])
ASIDES = ["how is my friend doing", "tell my friend hello", "rematch", "rivals", "repeat", "hint"]


class AnyMatch(RuleBasedStateMachine):
    friends = ()

    @initialize(kind=st.sampled_from(["race", "duel"]), seed=st.integers(1, 99))
    def meet(self, kind, seed):
        self.folder = tempfile.TemporaryDirectory()
        homes = (Path(self.folder.name, name) for name in "ab")
        self.friends = [Friend(home, rules=RULES, seed=seed) for home in homes]
        paired(*self.friends, kind)

    @rule(seat=SEATS, code=CODES, spoken=st.booleans(), misheard=st.booleans())
    def move(self, seat, code, spoken, misheard):
        friend = self.friends[seat]
        if friend.state.stage is Stage.OVER:
            friend.type("rematch")
        elif spoken:
            friend.say(code)
            if friend.state.question and not isinstance(friend.state.question, rounds.Rematch):
                friend.say("yes")
            if misheard and friend.state.stage is Stage.PLAYING:
                friend.say("that's not what i said")
        else:
            friend.type(code)

    @rule(seat=SEATS)
    def give_up(self, seat):
        if self.friends[seat].state.stage is Stage.PLAYING:
            self.friends[seat].type("give up", "yes")

    @rule(seat=SEATS, line=st.sampled_from(ASIDES), seconds=st.sampled_from([0, 0, 35]))
    def aside(self, seat, line, seconds):
        self.friends[seat].type(line)
        self.friends[seat].wait(seconds)

    @rule(seat=SEATS)
    def cut_or_mend(self, seat):
        wire = self.friends[seat].wire
        wire.cut() if wire.held is None else wire.mend()

    @rule(seat=SEATS, which=st.integers(0, 99))
    def repeat_a_message(self, seat, which):
        wire = self.friends[seat].wire
        wire.arrive(wire.received[which % len(wire.received)])

    @invariant()
    def the_match_goes_on_and_no_round_is_seen_two_ways(self):
        for friend in self.friends:
            assert friend.state.company.live, friend.utterances[-5:]
        one, other = (friend.ledger.rounds for friend in self.friends)
        for mine, theirs in zip(one, other, strict=False):
            for ours, reported in ((mine.mine, theirs.theirs), (theirs.mine, mine.theirs)):
                assert ours.challenge == reported.challenge
                assert reported.outcome in (None, ours.outcome)

    def teardown(self):
        if not self.friends:
            return
        for friend in self.friends * 3:
            if friend.wire.held is not None:
                friend.wire.mend()
            friend.news()
        self.the_match_goes_on_and_no_round_is_seen_two_ways()
        one, other = (rounds.session_of(friend.state) for friend in self.friends)
        assert (one.mine, one.theirs) == (other.theirs, other.mine), "a move was lost or doubled"
        first, second = (friend.ledger.tally(1) for friend in self.friends)
        assert first == Tally(second.losses, second.wins, second.draws)
        assert first.wins + first.losses + first.draws == one.round - (not one.between_rounds)
        assert not any(isinstance(told.event, live.Failed) for told in self.friends[0].told)
        for friend in self.friends:
            friend.persistence.close()
        self.folder.cleanup()


TestAnyMatch = AnyMatch.TestCase
TestAnyMatch.settings = settings(
    max_examples=int(os.environ.get("VOICEMIND_EXAMPLES", "12")),
    stateful_step_count=50,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)

"""A code of the player's own for a friend to break: as a challenge, or in a duel."""

from enum import auto

from voicemind.core.challenge import challenge_number
from voicemind.dialogue.activities import EnteringSecret, SecretFor
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.friends import dictation, rounds, scores, telephone
from voicemind.dialogue.features.play import games
from voicemind.dialogue.intents import Guess
from voicemind.dialogue.ledger import Call, Ledger, LedgerKept, Leg, Rival
from voicemind.dialogue.routes import ALL, Routes
from voicemind.dialogue.situation import NumberFor, Stage
from voicemind.dialogue.state import State


class Notice(FixedEvent):
    GIVE_A_SECRET = auto()


class ChallengeSet(Report, frozen=True):
    rival: Rival


class SetChallenge(scores.Work, frozen=True):
    challenge: str
    call: Call | None

    def apply(self, ledger: Ledger) -> Ledger:
        leg, sent = Leg(self.challenge), ledger.having(False, self.challenge)
        waits = any(each.rival == ledger.current and each.theirs == leg for each in sent)
        return ledger if waits else ledger.with_leg(False, leg, self.call)

    def then(self, state: State, kept: LedgerKept) -> State:
        if state.company.call:
            state = telephone.next_turn(state.with_company(call=Call(False, self.challenge)))
        else:
            state = state.tell(ChallengeSet(kept.after.rival(kept.after.current)))
        return dictation.dictate(state, NumberFor.CHALLENGE, self.challenge)


routes = Routes()


@routes.command("set_challenge", Topic.CHALLENGES, Stage.AT_THE_BOARD, Cost.UNDOABLE)
def set_challenge(state: State, code: str = "") -> State:
    state = games.at_own_game(state)
    state = state.enter(EnteringSecret(state.own, purpose=SecretFor.CHALLENGE))
    if not code:
        return state.tell(Notice.GIVE_A_SECRET)
    return ALL.commands["guess"].handler(state, Guess(code))


def use(state: State) -> State:
    """The draft is the secret."""
    entering, rules = state.activity, state.rules
    assert isinstance(entering, EnteringSecret)
    secret, state = entering.draft.pegs, state.with_question(None).go_back()
    if entering.purpose is SecretFor.DUEL:
        return rounds.deal(state, secret)
    return state.do(SetChallenge(challenge_number(rules, secret), state.company.call))

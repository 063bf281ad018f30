"""Reply numbers: giving one at the end of a friend's game, and counting one that comes back."""

from enum import auto

from msgspec.structs import replace

from voicemind.core.reply import Outcome, replied_outcome, reply_number
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.events import FixedEvent
from voicemind.dialogue.features.friends import dictation, rounds, scores, telephone
from voicemind.dialogue.features.play import games
from voicemind.dialogue.inputs import Input
from voicemind.dialogue.ledger import Call, Ledger, LedgerKept, Leg, Round
from voicemind.dialogue.questions import Question
from voicemind.dialogue.records import Play
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.situation import NumberFor, Stage
from voicemind.dialogue.state import State


class Notice(FixedEvent):
    PASS_IT_ON = auto()
    SEND_YOURS_TOO = auto()
    FIRST_RESULT_STANDS = auto()
    NONE_FINISHED = auto()
    ALREADY_COUNTED = auto()
    NO_SUCH_CHALLENGE = auto()


class Finished(scores.Work, frozen=True):
    """The player's outcome, for each round that waits for it."""

    challenge: str
    outcome: Outcome
    attempts: int
    from_friend: bool  # Any other game matters only if its number was given to someone.
    live: bool = False
    call: Call | None = None

    def counting(self, guesses: int, hints: int) -> "Finished":
        """A friend who followed the game live has seen just what is on the board."""
        outcome = scores.recounted(self.outcome, guesses, hints, self.attempts)
        return self if self.live else replace(self, outcome=outcome)

    def apply(self, ledger: Ledger) -> Ledger:
        leg, known = Leg(self.challenge, self.outcome), ledger.having(True, self.challenge)
        if self.from_friend and not known:
            return ledger.with_leg(True, leg, self.call)
        for each in reversed(known):
            # A game of the player's own may have a live round's code by chance.
            if each.mine == Leg(self.challenge) and (self.from_friend or not each.live):
                ledger = ledger.with_outcome(each, True, leg)
        return ledger

    def then(self, state: State, kept: LedgerKept) -> State:
        ledger, is_new = kept.after, kept.after != kept.before
        if self.live:
            return rounds.after_my_end(state)
        told = scores.tell_round(state, ledger, ledger.rounds[-1]) if is_new else state
        if not self.from_friend:  # The news has come between the last question and its answer.
            return told.ask(state.question) if told is not state and state.question else told
        first = ledger.having(True, self.challenge)[0].mine
        if first != Leg(self.challenge, self.outcome):
            told = told.tell(Notice.FIRST_RESULT_STANDS)
        told = _give(told.tell(Notice.PASS_IT_ON), first)
        if state.company.call:
            return told.with_company(call=Call(sets_next=True)).ask(telephone.ReadyToSet())
        return told.ask(games.AnotherGame())


class FindOwnReply(scores.Work, frozen=True):
    def then(self, state: State, kept: LedgerKept) -> State:
        """That of the game on the board or, failing that, of the latest."""
        game, latest = state.game, kept.after.rounds[::-1]
        on_board = kept.after.having(True, game.challenge) if isinstance(game, Play) else []
        legs = (each.mine for each in on_board or latest if each.mine and each.mine.outcome)
        return _give(state, next(legs, None))


class TakeReply(scores.Work, frozen=True):
    reply: str
    surely_theirs: bool = False

    def apply(self, ledger: Ledger) -> Ledger:
        sent = self._fitting(ledger, mine=False)
        counted = {(each.rival, leg) for each, leg in sent if each.theirs == leg}
        for each, leg in sorted(sent, key=lambda found: found[0].rival != ledger.current):
            if each.theirs == Leg(leg.challenge) and (each.rival, leg) not in counted:
                return ledger.with_outcome(each, False, leg)
        # The sender of a challenge may have played the same code.
        for each, leg in [] if sent else self._fitting(ledger, mine=True):
            if each.mine and (each.mine != leg or self.surely_theirs):
                return scores.with_same_code(ledger, each.mine, leg)
        return ledger

    def then(self, state: State, kept: LedgerKept) -> State:
        ledger = kept.after
        if ledger == kept.before:
            return self._refuse(state, ledger)
        played = ledger.rounds[-1]
        assert played.theirs
        challenge, state = played.theirs.challenge, scores.tell_round(state, ledger, played)
        if state.company.call:
            return telephone.after_reply(state, challenge)
        state = scores.tell_tip(state, ledger)
        was_shared = played.outcomes and played.mine and played.mine.challenge == challenge
        asked_for = was_shared and kept.before.having(False, challenge)
        return state.tell_once(Notice.SEND_YOURS_TOO) if asked_for else state

    def _refuse(self, state: State, ledger: Ledger) -> State:
        if self._fitting(ledger, mine=False):
            return telephone.after_reply(state.tell(Notice.ALREADY_COUNTED), "")
        if self._fitting(ledger, mine=True):
            return state.ask(SameAsOwn(self.reply))
        if state.company.call:
            return telephone.after_reply(state.tell(Notice.NO_SUCH_CHALLENGE), "")
        # One who speaks will say the digits again, and they must not be played as a guess.
        state = dictation.wait_for(state, NumberFor.REPLY) if state.spoken else state
        state = state.tell(Notice.NO_SUCH_CHALLENGE)
        return state.prompt() if state.spoken else state

    def _fitting(self, ledger: Ledger, mine: bool) -> list[tuple[Round, Leg]]:
        """Each round with such a leg that the reply fits, and the leg that the reply would make."""
        legs = ((each, leg) for each in reversed(ledger.rounds) if (leg := each.leg(mine)))
        return [
            (each, Leg(leg.challenge, outcome))
            for each, leg in legs
            if (outcome := replied_outcome(leg.challenge, self.reply))
        ]


class SameAsOwn(Question, frozen=True):
    reply: str

    def yes(self, state: State) -> State:
        return state.do(TakeReply(self.reply, surely_theirs=True))


routes = Routes()


@routes.command("reply", Topic.CHALLENGES, Stage.AT_THE_BOARD | Stage.CHALLENGE, Cost.UNDOABLE)
def reply(state: State, number: str = "") -> State:
    state, whole = dictation.gather(state, NumberFor.REPLY, number)
    return state.do(TakeReply(whole)) if whole else state


@routes.command("my_reply", Topic.CHALLENGES, Stage.AT_THE_BOARD, Cost.FREE)
def my_reply(state: State) -> State:
    return state.do(FindOwnReply())


def finish(state: State, play: Play) -> State:
    outcome = scores.outcome_of(play)
    assert outcome
    live, from_friend = games.is_live(state, play), play.contest is not None
    details = (play.rules.attempts, from_friend, live, state.company.call)
    return state.do(Finished(play.challenge, outcome, *details))


def finish_if_shared(before: State, after: State, given: Input) -> State:
    """The player may have given a friend the number of an ordinary game that has now ended."""
    was, play = before.own.game, after.own.game
    if not isinstance(play, Play) or play.contest or play.puzzle:
        return after
    return finish(after, play) if play.key == was.key and play.over and not was.over else after


def _give(state: State, leg: Leg | None) -> State:
    if not (leg and leg.outcome):
        return state.tell(Notice.NONE_FINISHED)
    return dictation.dictate(state, NumberFor.REPLY, reply_number(leg.challenge, leg.outcome))

"""Keeping the ledger of rivals, and telling what stands in it. The other modules build on this."""

from enum import auto

from msgspec.structs import replace

from voicemind.core.reply import Outcome
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.ledger import Ledger, LedgerKept, LedgerWork, Leg, Rival, Round, Tally
from voicemind.dialogue.records import Play
from voicemind.dialogue.routes import Routes
from voicemind.dialogue.state import State
from voicemind.dialogue.ways import Race


class Notice(FixedEvent):
    NAME_TAKEN = auto()
    FINISH_YOURS = auto()
    ASK_FOR_ONE = auto()
    HOW_TO_NAME = auto()
    HOW_TO_MOVE = auto()


class Settled(Report, frozen=True):
    rival: Rival
    mine: Outcome
    theirs: Outcome
    tally: Tally


class TheirOutcome(Report, frozen=True):
    rival: Rival
    theirs: Outcome


class Named(Report, frozen=True):
    rival: Rival
    is_new: bool


class Work(LedgerWork, frozen=True):
    """Adds what the dialogue does once the change is stored."""

    def then(self, state: State, kept: LedgerKept) -> State:
        return state


class Shared(Work, frozen=True):
    """The player has given a friend the number of a game of their own."""

    challenge: str
    outcome: Outcome | None
    playing: bool = True  # Or else the code is one that the player gave the computer.

    def apply(self, ledger: Ledger) -> Ledger:
        ledger = ledger.with_someone()
        known = (*ledger.having(False, self.challenge), *ledger.having(True, self.challenge))
        if any(each.rival == ledger.current for each in known):
            return ledger
        if not self.playing:
            return ledger.with_leg(False, Leg(self.challenge))
        return with_same_code(ledger, Leg(self.challenge, self.outcome), Leg(self.challenge))


class NameRival(Work, frozen=True):
    number: int  # Zero adds a rival.
    name: str

    def apply(self, ledger: Ledger) -> Ledger:
        if self._is_taken(ledger):
            return ledger
        if rival := ledger.find(self.number):
            return ledger.with_rival(replace(rival, name=self.name))
        return ledger.with_new_rival(self.name)

    def then(self, state: State, kept: LedgerKept) -> State:
        if self._is_taken(kept.before):
            return state.tell(Notice.NAME_TAKEN)
        rival, live = kept.after.rival(self.number or kept.after.current), state.company.live
        if live and live.rival and live.rival.number == rival.number:
            state = state.with_live(rival=rival)
        return state.tell(Named(rival, is_new=not self.number))

    def _is_taken(self, ledger: Ledger) -> bool:
        holder = ledger.find(self.name)
        return holder is not None and holder.number != self.number


routes = Routes()


@routes.on(LedgerKept)
def ledger_kept(state: State, kept: LedgerKept) -> State:
    assert isinstance(kept.work, Work)
    return kept.work.then(state, kept)


def outcome_of(play: Play) -> Outcome | None:
    outrun = isinstance(play.way, Race) or (play.clock and play.clock.seconds_left == 0)
    gave_up = play.conceded and not outrun
    return Outcome.of(play.game.won, play.guesses_used, play.hints, gave_up) if play.over else None


def recounted(outcome: Outcome, guesses: int, hints: int, attempts: int) -> Outcome:
    """With all that the player used on the secret, in any copy of the game."""
    found = bool(outcome.guesses) and guesses <= attempts
    return Outcome.of(
        found, max(guesses, outcome.guesses), max(hints, outcome.hints), outcome.gave_up
    )


def with_same_code(ledger: Ledger, mine: Leg, theirs: Leg) -> Ledger:
    """A round in which both break one code. The player's first outcome on it stands."""
    earlier = ledger.having(True, mine.challenge)
    mine = next((each.mine for each in earlier if each.mine and each.mine.outcome), mine)
    lone = next((each for each in earlier if not each.theirs), None)
    new = Round(lone.rival if lone else ledger.current, mine, theirs, whole=True)
    return ledger.with_round(new, False, lone)


def tell_round(state: State, ledger: Ledger, played: Round) -> State:
    """Nothing is told until the rival's outcome is known."""
    rival = ledger.rival(played.rival)
    if outcomes := played.outcomes:
        return state.tell(Settled(rival, *outcomes, ledger.tally(rival.number)))
    if not (played.theirs and played.theirs.outcome):
        return state
    state = state.tell(TheirOutcome(rival, played.theirs.outcome))
    if state.company.call:  # It leads on to the player's turn by itself.
        return state
    return state.tell(Notice.FINISH_YOURS if played.mine else Notice.ASK_FOR_ONE)


def tell_tip(state: State, ledger: Ledger) -> State:
    """The rival was taken for granted, so the way to mend that is told, once in a sitting."""
    nameless = len(ledger.rivals) == 1 and not ledger.rivals[0].name
    return state.tell_once(Notice.HOW_TO_NAME if nameless else Notice.HOW_TO_MOVE)

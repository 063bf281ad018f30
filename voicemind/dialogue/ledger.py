"""One player's rivals, and the rounds played against them. Each method returns the next ledger.

A round has two legs: the code that the player breaks, and the code that the rival breaks. They may
be the same code. It counts once both have an outcome.
"""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from voicemind.core.reply import Outcome
from voicemind.dialogue.records import as_heard


class Rival(Struct, frozen=True):
    number: int
    name: str = ""
    known_as: str = ""  # What their own game calls them, which outlasts a change of name here.


class Leg(Struct, frozen=True):
    challenge: str
    outcome: Outcome | None = None


class Round(Struct, frozen=True):
    rival: int
    mine: Leg | None = None
    theirs: Leg | None = None
    whole: bool = False  # Its legs are known to belong together. Others were paired as they came.
    live: bool = False

    def leg(self, mine: bool) -> Leg | None:
        return self.mine if mine else self.theirs

    def with_leg(self, mine: bool, leg: Leg | None) -> Self:
        return replace(self, mine=leg) if mine else replace(self, theirs=leg)

    @property
    def outcomes(self) -> tuple[Outcome, Outcome] | None:
        """The player's and the rival's, once it is settled."""
        mine, theirs = (leg and leg.outcome for leg in (self.mine, self.theirs))
        return (mine, theirs) if mine and theirs else None


class Call(Struct, frozen=True):
    """A telephone match."""

    sets_next: bool = True
    awaited: str = ""  # The challenge that the friend is breaking.

    def goes_on_with(self, latest: Round) -> bool:
        """The ledger says where a round stands, so one end may start the match again halfway."""
        leg = latest.mine or latest.theirs
        return bool(latest.whole and leg and (leg.outcome or leg.challenge == self.awaited))


class Tally(Struct, frozen=True):
    wins: int
    losses: int
    draws: int


class Ledger(Struct, frozen=True):
    rivals: tuple[Rival, ...] = ()
    rounds: tuple[Round, ...] = ()  # The one that changed last is last.
    current: int = 0  # The rival whom the next challenge is taken to be for, or from.
    mine_changed_last: bool = False
    agreed_relay: str = ""

    def find(self, which: int | str) -> Rival | None:
        wanted = as_heard(str(which))
        numbered = (each for each in self.rivals if str(each.number) == wanted)
        named = (each for each in self.rivals if each.name and as_heard(each.name) == wanted)
        return next(numbered, None) or next(named, None)

    def rival(self, number: int) -> Rival:
        return self.find(number) or Rival(number)

    def tally(self, rival: int) -> Tally:
        pairs = [*filter(None, (each.outcomes for each in self.rounds if each.rival == rival))]
        wins = sum(mine.beats(theirs) for mine, theirs in pairs)
        losses = sum(theirs.beats(mine) for mine, theirs in pairs)
        return Tally(wins, losses, len(pairs) - wins - losses)

    def with_rival(self, rival: Rival) -> Self:
        others = (each for each in self.rivals if each.number != rival.number)
        return replace(self, rivals=tuple(sorted((*others, rival), key=lambda each: each.number)))

    def with_new_rival(self, name: str = "", known_as: str = "") -> Self:
        """They become the current one."""
        number = 1 + max((each.number for each in self.rivals), default=0)
        return replace(self.with_rival(Rival(number, name, known_as)), current=number)

    def with_someone(self) -> Self:
        """A first challenge needs no name: it is for a rival who has none yet."""
        return self if self.find(self.current) else self.with_new_rival()

    def without(self, rival: Rival) -> Self:
        rivals = tuple(each for each in self.rivals if each.number != rival.number)
        rounds = tuple(each for each in self.rounds if each.rival != rival.number)
        current = rivals[-1].number if rivals and self.current == rival.number else self.current
        return replace(self, rivals=rivals, rounds=rounds, current=current)

    def having(self, mine: bool, challenge: str) -> list[Round]:
        """The rounds in which this side breaks that code, the latest first."""
        legs = ((each, each.leg(mine)) for each in reversed(self.rounds))
        return [each for each, leg in legs if leg and leg.challenge == challenge]

    def with_round(self, new: Round, mine: bool, old: Round | None = None) -> Self:
        """`mine` says which leg has changed."""
        kept = (each for each in self.rounds if each is not old)
        return replace(self, rounds=(*kept, new), mine_changed_last=mine)

    def with_leg(self, mine: bool, leg: Leg, call: Call | None = None) -> Self:
        """It joins the latest round with the current rival that lacks such a leg."""
        ledger = self.with_someone()
        rounds = [each for each in reversed(ledger.rounds) if each.rival == ledger.current]
        if call:
            rounds = [each for each in rounds[:1] if call.goes_on_with(each)]
        old = next((each for each in rounds if not each.leg(mine)), None)
        new = old or Round(ledger.current, whole=call is not None)
        return ledger.with_round(new.with_leg(mine, leg), mine, old)

    def with_outcome(self, old: Round, mine: bool, leg: Leg) -> Self:
        return self.with_round(old.with_leg(mine, leg), mine, old)

    def with_latest_moved(self) -> Self:
        """Give the current rival what was recorded last."""
        last, mine = self.rounds[-1], self.mine_changed_last
        leg = last.leg(mine)
        if last.whole or last.rival == self.current or leg is None:
            return self.with_round(replace(last, rival=self.current), mine, last)
        rest = [last.with_leg(mine, None)] if last.leg(not mine) else []
        return replace(self, rounds=(*self.rounds[:-1], *rest)).with_leg(mine, leg)


class LedgerWork(Struct, frozen=True):
    """A change that storage makes in one step, so that two windows cannot undo each other's."""

    def apply(self, ledger: Ledger) -> Ledger:
        return ledger


class LedgerKept(Struct, frozen=True):
    work: LedgerWork
    before: Ledger
    after: Ledger
    own_name: str  # Empty for a player who has none.

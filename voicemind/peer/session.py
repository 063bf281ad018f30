"""One end of a live match, as a value. Each method returns the next one.

A round begins once both ends have dealt, and is settled once both have ended. Messages come in
order, and any may come again. Each end scores the other's guesses itself.
"""

from dataclasses import dataclass, field, replace
from typing import Self

from voicemind.core.reply import Outcome
from voicemind.core.rules import Rules
from voicemind.core.scoring import Feedback, score
from voicemind.peer.link import Failure
from voicemind.peer.messages import (
    VERSION,
    Bye,
    Deal,
    Greet,
    Greeting,
    Hello,
    Kind,
    Message,
    Moves,
    Ping,
    Pong,
    ProtocolError,
    Terms,
)


@dataclass(frozen=True)
class Side:
    """One player's part in a round."""

    rules: Rules
    secret: str = field(repr=False)
    moves: Moves

    @property
    def scores(self) -> tuple[Feedback, ...]:
        return tuple(score(self.secret, guess) for guess in self.moves.guesses)

    @property
    def used(self) -> int:
        return len(self.moves.guesses) - self.moves.misheard

    @property
    def outcome(self) -> Outcome | None:
        moves, found = self.moves, self.secret in self.moves.guesses
        over = found or moves.gave_up or self.used == self.rules.attempts
        return Outcome.of(found, self.used, moves.hints, moves.gave_up) if over else None

    def after(self, moves: Moves) -> Self:
        """Moves that are already known change nothing. Illegal ones are a `ProtocolError`."""
        if _includes(self.moves, moves):
            return self
        side = replace(self, moves=moves)
        _require(_includes(moves, self.moves) and self.outcome is None)
        _require(not any(map(self.rules.flaw, moves.guesses)))
        _require(self.secret not in moves.guesses[:-1])
        _require((self.secret in moves.guesses) <= side.used <= self.rules.attempts)
        return side


@dataclass(frozen=True)
class Session:
    terms: Terms | None  # A guest has none until the host's hello.
    hosting: bool
    friend: str | None = None  # Their name, from their hello. It may be empty.
    round: int = 0
    mine: Side | None = None
    theirs: Side | None = None
    my_deal: Deal | None = field(default=None, repr=False)  # Both are for the next round.
    their_deal: Deal | None = field(default=None, repr=False)
    greeting: Greet | None = None  # The friend's latest.
    greetings_sent: int = 0
    outbox: tuple[Message, ...] = ()

    @classmethod
    def opened(cls, name: str, terms: Terms | None) -> Self:
        return cls(terms, terms is not None, outbox=(Hello(VERSION, name, terms),))

    @property
    def between_rounds(self) -> bool:
        sides = (self.mine, self.theirs)
        return self.friend is not None and all(side is None or side.outcome for side in sides)

    @property
    def may_deal(self) -> bool:
        return self.between_rounds and self.my_deal is None

    @property
    def is_duel(self) -> bool:
        return self.terms is not None and self.terms.kind is Kind.DUEL

    def deal(self, code: str) -> Self:
        """A guest's code counts only in a duel."""
        assert self.may_deal
        deal = Deal(self.round + 1, code if self.hosting or self.is_duel else "")
        return replace(self, my_deal=deal).send(deal)._begun_if_ready()

    def move(self, moves: Moves) -> Self:
        assert self.mine
        return replace(self, mine=self.mine.after(moves)).send(moves)

    def greet(self, greeting: Greeting) -> Self:
        serial = self.greetings_sent + 1
        return replace(self, greetings_sent=serial).send(Greet(serial, greeting))

    def send(self, message: Message) -> Self:
        return replace(self, outbox=(*self.outbox, message))

    def receive(self, message: Message) -> Self:
        """Raises `ProtocolError` if the match cannot go on."""
        match message:
            case Bye():
                raise ProtocolError(Failure.FRIEND_LEFT)
            case Hello():
                return self if self.friend is not None else self._met(message)
            case _ if self.friend is None:
                raise ProtocolError
            case Deal():
                return self if message.round <= self.round else self._dealt(message)
            case Moves() if message.round >= self.round:
                if self.theirs is None or message.round > self.round:
                    raise ProtocolError
                return replace(self, theirs=self.theirs.after(message))
            case Greet(serial) if self.greeting is None or serial > self.greeting.serial:
                return replace(self, greeting=message)
            case Ping():
                return self.send(Pong())
        return self

    def _met(self, hello: Hello) -> Self:
        if not (self.terms or hello.terms):  # Two who came late with one invitation.
            raise ProtocolError(Failure.NOBODY_THERE)
        _require(not (self.terms and hello.terms))
        return replace(self, friend=hello.name, terms=self.terms or hello.terms)

    def _dealt(self, deal: Deal) -> Self:
        assert self.terms
        _require(self.between_rounds and deal.round == self.round + 1)
        _require(self.their_deal in (None, deal))
        gives_code = self.is_duel or not self.hosting
        _require(not (self.terms.rules.flaw(deal.code) if gives_code else deal.code))
        return replace(self, their_deal=deal)._begun_if_ready()

    def _begun_if_ready(self) -> Self:
        if not (self.terms and self.my_deal and self.their_deal):
            return self
        rules, start = self.terms.rules, Moves(self.round + 1)
        given, taken = self.my_deal.code, self.their_deal.code
        mine, theirs = Side(rules, taken or given, start), Side(rules, given or taken, start)
        return replace(
            self, round=start.round, mine=mine, theirs=theirs, my_deal=None, their_deal=None
        )


def _includes(later: Moves, earlier: Moves) -> bool:
    return (
        later.guesses[: len(earlier.guesses)] == earlier.guesses
        and later.misheard >= earlier.misheard
        and later.hints >= earlier.hints
        and later.gave_up >= earlier.gave_up
    )


def _require(condition: object) -> None:
    if not condition:
        raise ProtocolError

"""Who the player is playing with from afar. It goes on beside any activity."""

from dataclasses import dataclass
from enum import Enum

from msgspec import Struct

from voicemind.dialogue.ledger import Call, Rival
from voicemind.dialogue.situation import NumberFor
from voicemind.peer.link import PUBLIC_RELAY
from voicemind.peer.messages import Terms
from voicemind.peer.session import Session


@dataclass(frozen=True)
class Live:
    """A match over the network, from the first attempt to connect."""

    own_name: str
    terms: Terms | None  # A guest has none.
    invitation: str  # A host has none until the relay has answered.
    session: Session | None = None
    rival: Rival | None = None
    game_key: str = ""  # Of the player's game in this round, once it is on the board.
    cut_off: bool = False
    silence: float = 0.0  # Seconds since the friend's game was heard from, or was pinged.
    idle: float = 0.0  # Seconds since either player did anything that the other is told of.
    pinged: bool = False
    unanswered: bool = False


@dataclass(frozen=True)
class Company:
    usual_relay: str = PUBLIC_RELAY  # For a player whose settings name none.
    call: Call | None = None
    live: Live | None = None
    links: int = 0  # How many have been opened, which is the serial of the latest.
    news: tuple[Enum | Struct, ...] = ()  # Events and steps, which wait for a gap.
    dictated: tuple[NumberFor, str] | None = None  # The last number that was given for a friend.

    @property
    def together(self) -> bool:
        return bool(self.call or self.live)

"""How loud a voice is, beside the room's talk and the player's own."""

import math
from dataclasses import dataclass

# These are ratios of power.
_STANDING_OUT, _NEARER = 10**0.5, 10**0.85
_FAINT_OVER_ROOM = 10**1.2
_AS_THE_PLAYER, _BELOW_PLAYER, _FAR_BELOW_PLAYER = 10**-0.3, 10**-0.7, 10**-0.9


@dataclass(frozen=True)
class Levels:
    """Each is the power of the loudest frame. As they stand, they are of a clear voice alone."""

    voice: float = 1
    room: float = 0  # Its noise.
    talk: float = 0  # What the room has had lately.
    talk_now: float = 0  # What this voice broke into.
    player: float = math.inf  # The last utterance that was for the game, once there is one.

    @property
    def knows_player(self) -> bool:
        return self.player < math.inf

    @property
    def is_faint(self) -> bool:
        return self.voice < self.room * _FAINT_OVER_ROOM

    @property
    def stands_out(self) -> bool:
        return self.voice > self.talk * _STANDING_OUT

    @property
    def may_be_player(self) -> bool:
        """The room's talk may have been the player's own, so their usual level counts too."""
        return self.stands_out or self.voice > self.player * _AS_THE_PLAYER

    @property
    def may_be_talk(self) -> bool:
        """It is not far above the room's talk, and not as loud as the player."""
        return self.voice < min(
            max(self.talk, self.talk_now) * _NEARER, self.player * _AS_THE_PLAYER
        )

    @property
    def is_below_player(self) -> bool:
        return self.voice < self.player * (_AS_THE_PLAYER if self.talk else _BELOW_PLAYER)

    @property
    def is_more_like_talk(self) -> bool:
        return self.may_be_talk and self.voice < self.player * _FAR_BELOW_PLAYER < math.inf

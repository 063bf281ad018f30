"""VoiceMind: Mastermind for people who play by ear. These names are the whole public API."""

from voicemind.core.game import Game
from voicemind.core.rules import Rules
from voicemind.core.scoring import score

__all__ = ["Game", "Rules", "score"]
__version__ = "1.0.0"

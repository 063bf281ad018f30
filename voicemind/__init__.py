"""VoiceMind: Mastermind for people who play by ear. These names are the whole public API."""

import os

# These libraries report to their makers unless this is set before they load. Every process of the
# game, each worker too, imports this package before any of them.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")

TYPE_CHECKING = False
if TYPE_CHECKING:
    from voicemind.core.game import Game
    from voicemind.core.rules import Rules
    from voicemind.core.scoring import score
else:

    def __getattr__(name: str) -> object:
        """Imported on first use: Ctrl-C cannot be caught until this module has loaded."""
        from importlib import import_module

        homes = {"Game": "game", "Rules": "rules", "score": "scoring"}
        if name not in homes:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.core.{homes[name]}"), name)


__all__ = ["Game", "Rules", "score"]
__version__ = "1.0.0"

"""What a speech synthesiser must offer to be one of the game's voices."""

from typing import Protocol

from voicemind.audio.samples import Samples


class VoiceError(Exception):
    """The voice cannot speak."""


class Voice(Protocol):
    @property
    def name(self) -> str: ...

    def render(self, text: str, rate: int) -> Samples:
        """Plain text as sound at `samples.RATE`, at roughly `rate` words a minute.

        Raises `VoiceError`, and does so within two seconds or so.
        """

    def close(self) -> None: ...

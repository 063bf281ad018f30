"""Where secrets come from: this computer or, if the player chose it, random.org."""

import secrets
from collections.abc import Callable
from typing import TYPE_CHECKING

from voicemind.settings import Randomness, Settings

if TYPE_CHECKING:
    from voicemind.online.random_org import RandomOrg


class RandomSource:
    def __init__(self, on_failure: Callable[[], None]) -> None:
        self._on_failure = on_failure
        self._service: RandomOrg | None = None

    def apply(self, settings: Settings) -> None:
        if settings.randomness is Randomness.LOCAL:
            self.close()
        elif self._service is None:
            from voicemind.online.random_org import RandomOrg

            self._service = RandomOrg(settings.contact, self._on_failure)
            self._service.start()

    def below(self, bound: int) -> int:
        return self._service.below(bound) if self._service else secrets.randbelow(bound)

    def close(self) -> None:
        if self._service:
            self._service.close()
        self._service = None

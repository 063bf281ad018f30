"""Secrets from random.org, fetched ahead in blocks so that no game waits for the network."""

import secrets
import threading
from collections import deque
from collections.abc import Callable
from http.client import HTTPException
from urllib.parse import quote
from urllib.request import Request, urlopen

from voicemind import __version__

URL = "https://www.random.org"
SPAN = 2**29  # The widest power of two that the service offers, and more than any count of codes.
BLOCK = 32
LOW_WATER = 8
TIMEOUT = 180.0  # The service asks its clients to wait minutes, and not to ask again.
_REPLY_LIMIT = 4096


class RandomOrg:
    """Called from the game's loop. Its own thread fetches, and calls `on_failure` at an error."""

    def __init__(
        self, contact: str, on_failure: Callable[[], None], url: str = URL, timeout: float = TIMEOUT
    ) -> None:
        self._agent = f"VoiceMind/{__version__} {quote(contact, safe='@+:/')}".strip()
        self._on_failure = on_failure
        self._url = url.rstrip("/")
        self._timeout = timeout
        self._numbers: deque[int] = deque()
        self._wake = threading.Event()
        self._closed = False

    def start(self) -> None:
        threading.Thread(target=self._keep_stocked, name="random.org", daemon=True).start()

    def close(self) -> None:
        """Stop fetching, without waiting for a request that is under way."""
        self._closed = True
        self._wake.set()

    @property
    def in_stock(self) -> int:
        return len(self._numbers)

    def below(self, bound: int) -> int:
        """A uniform number under `bound`: from the service if any is in stock, or else local."""
        while 0 < bound <= SPAN and (numbers := self._numbers):
            number = numbers.popleft()
            self._wake.set()
            if number < SPAN - SPAN % bound:  # The rest would favour the low remainders.
                return number % bound
        return secrets.randbelow(bound)

    def _keep_stocked(self) -> None:
        try:
            while not self._closed:
                if self.in_stock < LOW_WATER:
                    self._numbers.extend(self._fetch_block())
                else:
                    self._wake.wait()
                    self._wake.clear()
        except (OSError, HTTPException, ValueError):
            self._numbers = deque()  # Not cleared, since `below` may be taking from it.
            if not self._closed:
                self._on_failure()

    def _fetch_block(self) -> list[int]:
        (bits_left,) = self._get("/quota/?format=plain")
        if bits_left < 0:
            raise ValueError("the quota is used up")
        if self._closed:
            return []
        block = self._get(
            f"/integers/?num={BLOCK}&min=0&max={SPAN - 1}&col=1&base=10&format=plain&rnd=new"
        )
        if len(block) != BLOCK or not all(0 <= number < SPAN for number in block):
            raise ValueError("the reply is not the numbers asked for")
        return block

    def _get(self, path: str) -> list[int]:
        request = Request(self._url + path, headers={"User-Agent": self._agent})
        with urlopen(request, timeout=self._timeout) as response:
            body: bytes = response.read(_REPLY_LIMIT + 1)
            if len(body) > _REPLY_LIMIT or response.length:  # Bytes promised, and never sent.
                raise ValueError("the reply is too long, or was cut off")
        return [int(word) for word in body.split()]

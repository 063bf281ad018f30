"""One wormhole, in a process of its own.

The relay never says that the other end has gone. This process outlives a game that is killed by
just long enough to tell the friend. It also keeps Twisted's one reactor out of the game.
"""

import os
import secrets
import threading
from contextlib import suppress
from typing import Any

from voicemind.audio.workers import Channel
from voicemind.peer import invitation, messages
from voicemind.peer.link import (
    CloseLink,
    Failure,
    Invited,
    LinkReport,
    OpenLink,
    RelayNotice,
    Send,
    Status,
)

APP_ID = "voicemind.invalid/live-match"  # Apps are named by a domain, and this one is nobody's.

_CONNECT_SECONDS = 8
_ANSWER_SECONDS = 6  # For a guest to hear from the host, whose first message is already waiting.
_PAIRING_SECONDS = 20
_CLOSING_SECONDS = 3
_LONGEST_NOTICE = 200


class Delegate:
    """The library calls the methods named `wormhole_`. All run on the reactor's thread."""

    def __init__(self, channel: Channel, reactor: Any, create: Any, work: OpenLink) -> None:
        self._channel, self._reactor, self._is_guest = channel, reactor, bool(work.invitation)
        self._invitation = work.invitation or invitation.drawn(secrets.randbelow)
        self._welcomed = self._connected = self._paired = self._closing = False
        self._allowance, self._allowed_at = float(messages.BURST), reactor.seconds()
        self._deadline = reactor.callLater(_CONNECT_SECONDS, self._fail, Failure.NO_RELAY)
        self._wormhole = create(
            APP_ID, work.relay, reactor, delegate=self, on_status_update=self._status_changed
        )
        self._wormhole.set_code(invitation.wormhole_code(self._invitation))

    def do(self, work: Send | CloseLink) -> None:
        if self._closing:
            return
        if isinstance(work, Send):
            self._wormhole.send_message(work.data)
            return
        self._closing = True
        self._reactor.callLater(_CLOSING_SECONDS, os._exit, 0)
        if self._paired:
            self._wormhole.send_message(messages.encode(messages.Bye()))
        self._wormhole.close()

    def wormhole_got_welcome(self, welcome: dict[str, object]) -> None:
        """It comes again with each new connection."""
        was_welcomed, self._welcomed, self._connected = self._welcomed, True, True
        if was_welcomed:
            self._report(Status.BACK)
            return
        self._expect(_ANSWER_SECONDS if self._is_guest else None)
        words = "".join(
            each if each.isprintable() else " " for each in str(welcome.get("motd", ""))
        )
        if notice := " ".join(words.split())[:_LONGEST_NOTICE]:
            self._report(RelayNotice(notice))
        if not self._is_guest:
            self._report(Invited(self._invitation))

    def wormhole_got_unverified_key(self, key: bytes) -> None:
        self._expect(_PAIRING_SECONDS)

    def wormhole_got_verifier(self, verifier: bytes) -> None:
        """Unlike the versions, it is sure to come before the first message."""
        self._expect(None)
        self._paired = True
        self._report(Status.PAIRED)

    def wormhole_got_message(self, data: bytes) -> None:
        now = self._reactor.seconds()
        earned = max(now - self._allowed_at, 0) * messages.PER_SECOND
        self._allowance, self._allowed_at = min(self._allowance + earned, messages.BURST) - 1, now
        if self._allowance < 0 or len(data) > messages.SIZE_LIMIT:
            self._fail(Failure.NONSENSE)
        self._report(data)

    def wormhole_closed(self, result: object) -> None:
        from wormhole import errors

        match getattr(result, "value", result):
            case errors.ServerConnectionError():
                self._report(Failure.NO_RELAY)
            case errors.WrongPasswordError():
                self._report(Failure.WRONG_NUMBER)
            case errors.ServerError() as error if "crowded" in str(error):
                self._report(Failure.CROWDED)
            case errors.WelcomeError() | errors.ServerError():
                self._report(Failure.REFUSED)
            case _:
                self._report(Failure.BROKEN)
        os._exit(0)

    def wormhole_got_code(self, code: str) -> None:
        """The code is our own."""

    def wormhole_got_versions(self, versions: object) -> None:
        """The protocol's own hello has the version."""

    def _status_changed(self, status: Any) -> None:
        if self._connected and type(status.mailbox_connection).__name__ == "Connecting":
            self._connected = False
            self._report(Status.LOST)

    def _expect(self, seconds: float | None) -> None:
        """Give up on the other end unless pairing moves on within this time."""
        if self._deadline.active():
            self._deadline.cancel()
        if seconds:
            self._deadline = self._reactor.callLater(seconds, self._fail, Failure.NOBODY_THERE)

    def _fail(self, failure: Failure) -> None:
        self._report(failure)
        self.do(CloseLink())

    def _report(self, report: LinkReport) -> None:
        with suppress(OSError):  # The game has gone.
            if not self._closing:
                self._channel.send(report)


def main() -> None:
    channel = Channel(last_message=CloseLink())
    import twisted.internet.reactor
    import wormhole

    reactor: Any = twisted.internet.reactor
    if not isinstance(work := channel.inbox.get(), OpenLink):
        return
    try:
        delegate = Delegate(channel, reactor, wormhole.create, work)
    except Exception:  # The library has many ways to refuse an address.
        channel.send(Failure.NO_RELAY)
        return

    def take_work() -> None:
        while True:
            reactor.callFromThread(delegate.do, channel.inbox.get())

    threading.Thread(target=take_work, daemon=True).start()
    reactor.run(installSignalHandlers=False)


if __name__ == "__main__":
    try:
        main()
    finally:
        os._exit(0)

"""Links between sittings with no network, whose deliveries a test can hold back and repeat."""

from random import Random
from typing import ClassVar

from voicemind.peer import invitation
from voicemind.peer.link import CloseLink, Failure, FromLink, Invited, OpenLink, Status
from voicemind.peer.messages import Bye, encode


class Wire:
    """Stands where `FriendLink` does. tests/online plays the same matches through a real relay."""

    hosts: ClassVar[dict[str, "Wire"]] = {}

    def __init__(self, post):
        self._post, self._random = post, Random(0)
        self.other, self.opened, self.received = None, [], []
        self.held = None  # While it is a list, what arrives waits in it.

    def do(self, work):
        if isinstance(work, OpenLink | CloseLink):
            self.close()
        if isinstance(work, OpenLink):
            self._open(work)
        elif self.other:
            self.other.arrive(work.data)

    def close(self):
        other, self.other = self.other, None
        Wire.hosts = {number: host for number, host in Wire.hosts.items() if host is not self}
        if other:
            other.other = None
            other.arrive(encode(Bye()))

    def arrive(self, data):
        if self.held is not None:
            self.held.append(data)
        else:
            self.received.append(data)
            self.report(data)

    def report(self, report):
        self._post(FromLink(self.opened[-1].serial, report))

    def cut(self):
        self.held = []
        self.report(Status.LOST)

    def mend(self):
        held, self.held = self.held, None
        self.report(Status.BACK)
        for data in held:
            self.arrive(data)

    def _open(self, work):
        self.opened.append(work)
        if not work.invitation:
            number = invitation.drawn(self._random.randrange)
            Wire.hosts[number] = self
            self.report(Invited(number))
        elif host := Wire.hosts.pop(work.invitation, None):
            self.other, host.other = host, self
            self.report(Status.PAIRED)
            host.report(Status.PAIRED)
        else:
            self.report(Failure.NOBODY_THERE)

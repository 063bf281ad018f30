"""Test hosts: network namespaces, joined to a relay's by links that delay, lose and can be cut."""

import fcntl
import os
import select
import struct
import subprocess
import threading
import time
from collections import deque
from contextlib import ExitStack, contextmanager
from random import Random

RELAY_ADDRESS = "10.99.0.1"
DELAY_SECONDS, LOSS = 0.15, 0.1  # Each way, on each link.

_TUNSETIFF, _TUN_WITHOUT_HEADER = 0x400454CA, 0x1001


class Link:
    """It carries each packet between two hosts' devices, by hand."""

    def __init__(self, ends, seed):
        self.is_cut, self.lost = False, 0
        self._ends, self._random, self._closed = ends, Random(seed), False
        self._thread = threading.Thread(target=self._carry)
        self._thread.start()

    def close(self):
        self._closed = True
        self._thread.join()

    def _carry(self):
        on_the_way = deque()
        while not self._closed:
            for end in select.select(self._ends, [], [], 0.005)[0]:
                packet, other = os.read(end, 65536), self._ends[end == self._ends[0]]
                if self.is_cut or self._random.random() < LOSS:
                    self.lost += 1
                else:
                    on_the_way.append((time.monotonic() + DELAY_SECONDS, other, packet))
            while on_the_way and on_the_way[0][0] <= time.monotonic():
                os.write(*on_the_way.popleft()[1:])


@contextmanager
def hosts(count):
    """The command that runs another on the relay's host, and then each host's with its link."""
    with ExitStack() as stack:
        relay, *others = (_host(stack, number) for number in range(count + 1))
        linked = []
        for number, host in enumerate(others, 2):
            address = f"10.99.0.{number}"
            ends = (
                _device(stack, relay, f"vmr{number}", RELAY_ADDRESS, address),
                _device(stack, host, f"vmh{number}", address, RELAY_ADDRESS),
            )
            link = Link(ends, number)
            stack.callback(link.close)
            linked.append((_within(host), link))
        yield _within(relay), linked


def _ip(*words):
    subprocess.run(["ip", *words], check=True)


def _within(host):
    return "nsenter", f"--net=/run/netns/{host}"


def _host(stack, number):
    name = f"voicemind-{os.getpid()}-{number}"
    _ip("netns", "add", name)
    stack.callback(_ip, "netns", "delete", name)
    return name


def _device(stack, host, name, address, peer):
    device = os.open("/dev/net/tun", os.O_RDWR)
    stack.callback(os.close, device)
    fcntl.ioctl(device, _TUNSETIFF, struct.pack("16sH", name.encode(), _TUN_WITHOUT_HEADER))
    _ip("link", "set", name, "netns", host)
    _ip("-n", host, "address", "add", address, "peer", peer, "dev", name)
    _ip("-n", host, "link", "set", name, "up")
    return device

"""What the fault tests share: a game with a fault built in, and a view of its workers."""

import sys
from contextlib import suppress

import psutil
import pytest

from tests.support.soundcard import wait_until

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and pipes")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits and devices")

WENT_WRONG = "Something went wrong in VoiceMind"
_PRELUDE = """
import sys
from pkgutil import resolve_name

def fails(target, when=lambda *arguments: True, times=10**9, error=ValueError("a planted fault")):
    owner, name = target.rsplit(".", 1)
    owner, left = resolve_name("voicemind." + owner), [times]
    sound = getattr(owner, name)

    def faulty(*arguments, **named):
        if left[0] and when(*arguments):
            left[0] -= 1
            raise error
        return sound(*arguments, **named)

    setattr(owner, name, faulty)
"""


def with_fault(code):
    """The real command, run after this code, which may call `fails("package.function")`."""
    return (
        sys.executable,
        "-c",
        f"{_PRELUDE}\n{code}\nfrom voicemind.cli import launch\nlaunch()",
    )


def an_hour_on_waking(*clocks):
    """Code for `with_fault`, by which SIGCONT puts these clocks of `time` an hour on."""
    return f"""
import signal, time

def wake(*_):
    for name in {clocks}:
        setattr(time, name, lambda real=getattr(time, name): real() + 3600)

signal.signal(signal.SIGCONT, wake)
"""


def workers(pid, *words):
    """The game's worker processes whose command lines hold all these words."""
    found = []
    for child in psutil.Process(pid).children(recursive=True):
        with suppress(psutil.Error):
            if all(word in " ".join(child.cmdline()) for word in ("_worker", *words)):
                found.append(child)
    return found


def all_end(processes):
    def ended(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() == psutil.STATUS_ZOMBIE
        return True

    return wait_until(lambda: all(map(ended, processes)), "the workers to end")


def talk_fast(home):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text("rate = 500\ncue_volume = 0\nverbosity = terse\n")


def is_answered_aloud(game, speaker, guess):
    """With `talk_fast` there are no cues, so any sound is words."""
    game.type("stop")
    speaker.wait_for_quiet(0.2)
    since = speaker.seconds
    game.type(guess)
    speaker.wait_for_sound(since)
    return game.log.next("feedback")["guess"] == guess

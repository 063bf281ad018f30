"""A Windows build of Python on a console of its own, under Wine."""

import os

import pytest

from tests.support.installed import run
from tests.support.live import Log
from tests.support.rigs import windows_python_rig
from tests.support.shared import ROOT

pytestmark = [pytest.mark.live, pytest.mark.xdist_group("wine")]
pexpect = pytest.importorskip("pexpect")

# Wine leaves the character out of Escape's record, so a "!" has one written as Windows writes it.
GAME = """
import ctypes, struct
from voicemind.cli import main
from voicemind.frontends.keys import KeyReader

kernel, pass_on = ctypes.windll.kernel32, KeyReader._pass_on
console, count = ctypes.c_void_p(kernel.GetStdHandle(-10)), ctypes.c_ulong()
escape = struct.pack("HiHHHHI", 1, True, 1, 0x1B, 1, 0x1B, 0)

def with_escape(reader, name, data):
    if name == "!":
        kernel.WriteConsoleInputW(console, escape, 1, ctypes.byref(count))
    pass_on(reader, name, data)

def mode():
    kernel.GetConsoleMode(console, ctypes.byref(count))
    return count.value

KeyReader._pass_on, before = with_escape, mode()
status = main()
raise SystemExit(status if mode() == before else 99)
"""


def test_the_keys_work_and_the_console_is_put_back(tmp_path):
    windows_python = windows_python_rig()
    run(windows_python, "--install", "--requirements", ROOT / "pyproject.toml")
    (tmp_path / "game.py").write_text(GAME)
    log = Log(tmp_path / "Zoë's log")
    words = ["game.py", "--mode", "reader", "-c", "1234", "--log", log.path.name]
    env = os.environ | {"LC_ALL": "C.UTF-8", "PYTHONPATH": f"Z:{ROOT}"}
    with pexpect.spawn(str(windows_python), words, cwd=tmp_path, env=env, timeout=90) as child:
        child.expect(r"guess\?")
        for keys, answer in {
            "5x\x7f566\r": "5 5 6 6. None well placed",
            "7700\n": "7 7 0 0. None well placed",  # Control and Enter.
            "\x1b[A": "Row two was",
            "\x1bOR": "Eight attempts left",
            "change my name to Zoë 𠀀\r": "Zoë 𠀀.",
        }.items():
            child.send(keys.encode())
            log.next("say", containing=answer)
        child.send("99!")
        child.expect(r"!\S*\s*\n")
        child.send("1234\r")
        log.next("won")
        child.send("\x03")
        child.expect(pexpect.EOF)
        assert child.wait() == 130

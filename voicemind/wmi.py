"""Keeps libraries away from Windows Management Instrumentation.

From Python 3.12, `platform.system()` asks WMI, and the echo canceller and ONNX Runtime call it as
they load. That can hang or crash the process (CPython's issues 112278 and 125315).
"""

import sys
from typing import NoReturn


def avoid_wmi() -> None:
    """`platform` then reads the same facts from the system's version and the environment."""
    if sys.platform == "win32":
        import platform

        vars(platform)["_wmi_query"] = _refuse


def _refuse(*_query: str) -> NoReturn:
    raise OSError("WMI is not used")

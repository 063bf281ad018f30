"""Windows 10 lists a Bluetooth headset twice: as stereo headphones, and as a hands-free headset.

While the hands-free microphone is open, the stereo output is silent. Windows 11 joins the two.
"""

import re
from collections.abc import Iterable

# As in "Headset (Buds Hands-Free AG Audio)". Windows translates only what is before the bracket.
_HANDS_FREE = re.compile(r"\((.+) Hands-Free", re.IGNORECASE)


def headset_of(microphone: str) -> str:
    """The headset's own name if this is a hands-free microphone, and otherwise ""."""
    found = _HANDS_FREE.search(microphone)
    return found[1] if found else ""


def audible_output(chosen: str, headset: str, outputs: Iterable[str]) -> str:
    """The chosen output or, if the headset's microphone silences it, the hands-free one."""
    if not headset or f"({headset} Stereo" not in chosen:
        return chosen
    return next((name for name in outputs if headset_of(name) == headset), chosen)

"""The parts of `make_sounds.py`."""

import voicemind  # noqa: F401  It turns the libraries' telemetry off, before Piper loads them.

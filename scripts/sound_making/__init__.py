"""The parts of `make_sounds.py`."""

"""The protocol between two games, with no I/O. docs/formats.md describes it.

`messages` is what travels, `session` what it means, and `link` what the dialogue asks of the
network and hears back.
"""

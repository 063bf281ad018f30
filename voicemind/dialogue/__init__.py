"""Decides what happens, with no I/O, no thread, no clock and no words.

`step(state, input)` returns the next `State` and its outputs: events to tell, and effects for the
runtime to carry out. What comes of an effect returns as another input. What the player says goes
down `layers`, and time goes through `timers`. A module in `features` holds one feature's events,
questions and commands. A handler takes a state and returns the next.
"""

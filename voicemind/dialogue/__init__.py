"""Decides what happens, with no I/O, no thread and no clock.

`step(state, input)` returns the next `State` and its outputs: events to tell, and effects for the
runtime to carry out. What comes of an effect returns as another input. The state has one activity,
and `intents.TAKEN` says which intents each stage of an activity takes. A module in `features` holds
one feature's events, questions and handlers. A handler takes a state and returns the next.
"""

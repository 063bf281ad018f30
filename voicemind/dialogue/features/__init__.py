"""One module for each feature: its events, its questions, and the `routes` to its handlers.

A handler takes the state and returns the next, so it changes nothing. It need not mind a question
that is open: `step` puts that again or withdraws it, by what the handler did.
"""

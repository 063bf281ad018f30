"""The state machine of play: intents in, events and effects out, and no I/O."""

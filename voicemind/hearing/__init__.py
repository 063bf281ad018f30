"""From microphone to intent.

The `listener` cuts sound into 20 ms frames. `echo` removes the game's own voice, and `activity`
detects voice activity. `barge_in` decides which frames reach the `endpointer`, which finds where an
utterance ends and has one of the `engines` read it. `room_checks` allows for the room's talk. The
reading is accepted, confirmed or ignored, and reaches the game as one of the `reports`.
`recordings` sends a file down the same path. Words that a player has `taught` are weighed against
the engine's reading.
"""

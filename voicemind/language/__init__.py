"""All wording, in both directions, with no I/O.

The table in `commands` declares each command once. `understand` matches a line against it to give
an intent, and `vocabulary` turns it into what the recognisers listen for. `narration` words each
event as an `Utterance`, which is data that a voice, the console and the board each render.
"""

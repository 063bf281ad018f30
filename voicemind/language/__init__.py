"""All wording, in both directions, with no I/O.

The table in `commands` declares each command once. `understand` gives a line's intent: by `exact`,
which matches it against the table and the closed grammars, or failing that by `loose`. `vocabulary`
turns the table into what the recognisers listen for. `narration` words each event as an
`Utterance`, which is data that a voice, the console and the board each render.
"""

"""Runs the game: the one loop, turn-taking, and the effects that the dialogue asks for.

Other threads only put messages on the queue of `Loop`, which takes them one at a time. Its
`EffectRunner` steps the dialogue and carries out what comes back, through `Persistence`, `AudioIO`
and `BackgroundJobs`. `turns` decides when the game gives way and when it hands over the turn.
"""

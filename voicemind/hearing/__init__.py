"""From microphone to intent.

The `listener` takes 20 ms frames, from which `audio.echo` has removed the game's own voice.
`barge_in` decides which reach the `endpointer`, which finds where an utterance ends. One of the
`engines` gives scored words, and `weighing` makes an opinion of them and of any that were `taught`.
`decide` accepts, confirms or ignores it, and it reaches the game as one of the `reports`.
`recordings` sends a file down the same path.
"""

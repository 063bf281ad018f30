"""All that the game sounds. The `Announcer` cuts an utterance into sentences and cues, the
`SpeechQueue` has each sentence rendered in its turn, and the `Mixer` makes blocks for the speaker.
The microphone's sound goes through `framing`, `echo` and `activity` on its way to `hearing`.
Native libraries run in `workers`. Importing the package, or `reports`, does not load NumPy.
"""

"""The benchmarks behind `voicemind bench NAME`. Nothing in the game imports them.

Each is a module with `configure(parser)` and `run(arguments)`, like a subcommand. `latency` and
`live` play the real game as a child process (`live_game`) on a virtual `sound_card`. The others
call the game's parts directly, or time its start, beside a baseline measured in the same run.
"""

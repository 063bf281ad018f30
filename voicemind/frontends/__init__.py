"""The ways to meet the game: the console, the board in a browser, and the classic game.

The console and the board send lines and intents to the loop, and are shown a `View` with the lines
just told. They decide nothing, and read nothing else.
"""

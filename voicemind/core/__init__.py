"""The rules of the game, its one scoring function, and a game as rules, secret and moves.

A code is a string of digits, whatever it is called aloud. `Rules` says which codes are legal,
`score` compares two, and `Game` works out all else from those.
"""

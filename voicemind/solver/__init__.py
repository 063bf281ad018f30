"""The codes still possible, the strategies that choose a guess, and proofs of what the rows show.

It sees rules and rows, never the secret. `constraints` turns each row into conditions on the two
halves of a code, and `possible` joins the halves, so that codes are counted without being listed.
A strategy takes a stored guess from `trees`, or rates guesses by how they split the possible codes.
`proofs` finds the few rows that prove a fact. The game sends `requests` to `answers`.

The coach keeps `facts` as bits, and `knowledge` says which are certain and which the player has.
`limits` are the rules of thumb, `chains` searches them, and `steps` numbers what it finds. `hints`,
`questions`, `review` and `puzzles` are built on those.
"""

"""The codes still possible, the strategies that choose a guess, and proofs of what the rows show.

It sees rules and rows, never the secret. `constraints` turns each row into conditions on the two
halves of a code, and `possible` joins the halves, so that codes are counted without being listed.
A strategy takes a stored guess from `trees`, or rates guesses by how they split the possible codes.
`deductions` finds a certain fact, and `proofs` the few rows that prove it. The game calls `api`.
"""

"""The rules of the game, its one scoring function, and a game as rules, secret and moves."""

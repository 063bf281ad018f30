"""The ways to meet the game: console, classic and board."""

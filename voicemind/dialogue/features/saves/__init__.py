"""Saved games, players and their scores."""

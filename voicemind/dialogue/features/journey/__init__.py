"""The journey's locks, and what a player has to show for their time."""

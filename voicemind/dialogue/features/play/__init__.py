"""The games that can be played, how each starts and ends, and the clock."""

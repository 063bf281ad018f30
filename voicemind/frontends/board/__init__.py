"""The game as a page in a browser, for low vision and for the friend beside you."""

"""The menu, and reading it in turn for one switch."""

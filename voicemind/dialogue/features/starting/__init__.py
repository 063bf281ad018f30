"""The start of a sitting, the first run and the practice."""

"""What outlives a run: the settings file, the database and save files."""

"""What outlives a run: the settings file, the database and save files.

`Store` is the database as the game sees it, with a module for each table. `Database` runs each
call as one transaction, and stands in from memory while the disk cannot be used. Every format
carries a version, and every file is replaced whole or not at all.
"""

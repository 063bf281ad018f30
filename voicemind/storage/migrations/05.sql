-- Version 4 is in use, so all that the journey and friends store is added here.
ALTER TABLE players ADD COLUMN achievements BLOB;  -- As JSON: stars, trophies and the like.
ALTER TABLE players ADD COLUMN rivals BLOB;  -- As JSON: rivals, and the rounds against them.

CREATE TABLE secrets (
    id INTEGER PRIMARY KEY,             -- higher was dealt later
    key TEXT NOT NULL UNIQUE,
    number TEXT,                        -- its secret, in disguise
    borrowed INTEGER NOT NULL DEFAULT 0,  -- 1 if it may be another game's secret
    day TEXT,
    shown INTEGER NOT NULL,
    cost INTEGER                        -- of a match's turn, when it first ended
);
CREATE INDEX secrets_by_number ON secrets (number);
INSERT INTO secrets (key, shown)
   SELECT key, 1 FROM results UNION SELECT 'voicemind-daily-' || day, 1 FROM dailies;
CREATE INDEX clues_by_key ON clues (key);
-- Suggestions were only numbered. Each game records its own again, by what they told.
DELETE FROM clues WHERE clue LIKE 'suggestion %';
CREATE TABLE missed (
    player INTEGER NOT NULL,
    day TEXT NOT NULL,                  -- a daily code that can add nothing to a streak
    PRIMARY KEY (player, day)
);
ALTER TABLE players ADD COLUMN draft TEXT NOT NULL DEFAULT '';  -- In the unfinished game.
ALTER TABLE players ADD COLUMN to_share BLOB;  -- A finished game, as a save file.
ALTER TABLE players ADD COLUMN shared_won INTEGER;  -- That game's figures, over all its copies.
ALTER TABLE players ADD COLUMN shared_guesses INTEGER;
ALTER TABLE players ADD COLUMN shared_hints INTEGER;
ALTER TABLE saves ADD COLUMN is_match INTEGER;  -- Null for saves made before this column.
ALTER TABLE exports RENAME TO first_exports;
CREATE TABLE exports (
    path BLOB,
    player INTEGER,                     -- 0, with no path, once they are removed
    fingerprint BLOB,
    UNIQUE (path, player)
);
-- Nobody knows whose the earlier paths are, so they all go once any player is removed.
INSERT INTO exports (path) SELECT path FROM first_exports
   WHERE NOT EXISTS (SELECT 1 FROM players WHERE removed) ORDER BY rowid;
DROP TABLE first_exports;

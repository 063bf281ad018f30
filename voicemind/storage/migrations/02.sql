ALTER TABLE players ADD COLUMN last_copy TEXT;  -- The running copy that last played.
ALTER TABLE players ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE saves ADD COLUMN day TEXT;
ALTER TABLE saves ADD COLUMN branch_of TEXT;  -- The key of the game that it was kept from.
ALTER TABLE results RENAME TO first_results;
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL,
    player INTEGER NOT NULL,
    preset TEXT NOT NULL,
    won INTEGER NOT NULL,
    guesses INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    points INTEGER NOT NULL,
    UNIQUE (player, key)
);
INSERT INTO results SELECT * FROM first_results;
DROP TABLE first_results;
CREATE TABLE clues (
    player INTEGER NOT NULL,
    key TEXT NOT NULL,
    clue TEXT NOT NULL,                 -- a guess or a hint, in any copy of that game
    PRIMARY KEY (player, key, clue)
);
CREATE TABLE exports (path BLOB NOT NULL UNIQUE);

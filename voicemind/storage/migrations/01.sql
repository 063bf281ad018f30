CREATE TABLE players (
    number INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    chosen INTEGER NOT NULL DEFAULT 0,  -- 1 for the player last chosen
    unfinished TEXT                     -- the key of the save to go on with
);
CREATE TABLE saves (
    id INTEGER PRIMARY KEY,             -- higher is newer
    player INTEGER NOT NULL,
    key TEXT NOT NULL,                  -- the game's own key, or a snapshot's
    number INTEGER,                     -- given when the save is first listed
    name TEXT,
    preset TEXT NOT NULL,
    row_count INTEGER NOT NULL,
    game BLOB NOT NULL,
    UNIQUE (player, key),
    UNIQUE (player, number)
);
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    player INTEGER NOT NULL,
    preset TEXT NOT NULL,
    won INTEGER NOT NULL,
    guesses INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    points INTEGER NOT NULL
);
CREATE TABLE totals (
    preset TEXT NOT NULL,               -- empty for all presets together
    player INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    points INTEGER NOT NULL,
    winning_guesses INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (preset, player)
);
INSERT INTO players (number, name) VALUES (1, 'Player 1');

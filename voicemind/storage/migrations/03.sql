ALTER TABLE players ADD COLUMN knows_hint_cost INTEGER NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN best INTEGER NOT NULL DEFAULT 0;  -- Points, in one game.
ALTER TABLE totals ADD COLUMN run INTEGER NOT NULL DEFAULT 0;  -- As in `Progress`.
UPDATE totals SET best = (
    SELECT coalesce(max(points), 0) FROM results
    WHERE player = totals.player AND totals.preset IN (preset, '')
);
CREATE TABLE dailies (
    player INTEGER NOT NULL,
    day TEXT NOT NULL,                  -- the code's own day, whenever it was finished
    won INTEGER NOT NULL,
    guesses INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    PRIMARY KEY (player, day)
);

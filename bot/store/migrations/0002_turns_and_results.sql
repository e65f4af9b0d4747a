-- Who made the entries after `start` up to `stop`: a `TurnPart` of bot/model/. Entries from before an
-- import, or from before this format, have none.
CREATE TABLE turns (
    table_id INTEGER NOT NULL REFERENCES tables,
    start INTEGER NOT NULL,
    stop INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    played_by TEXT NOT NULL,
    user INTEGER,
    at REAL NOT NULL,
    PRIMARY KEY (table_id, start)
) WITHOUT ROWID;

-- Each seat of each finished game: a `SeatResult`.
CREATE TABLE results (
    table_id INTEGER NOT NULL REFERENCES tables,
    seat INTEGER NOT NULL,
    user INTEGER,
    points INTEGER NOT NULL,
    place INTEGER NOT NULL,
    resigned INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;

-- When a table closed. NULL while it is open, and for one that closed before this format.
ALTER TABLE tables ADD COLUMN closed_at REAL;

UPDATE tables
SET body = json_set(json_remove(body, '$.motion'), '$.votes', json_array(json(json_extract(body, '$.motion'))))
WHERE CASE WHEN json_valid(body) THEN json_type(body, '$.motion') = 'object' END;

-- A notice's `body` is now only its fact, one of bot/notices.py. `request` is the command that caused it.
ALTER TABLE notices ADD COLUMN request INTEGER;
ALTER TABLE notices ADD COLUMN attempts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE notices ADD COLUMN personal INTEGER NOT NULL DEFAULT 0;

-- The message of each `Prompt` that has been posted and not yet closed.
CREATE TABLE prompts (
    table_id INTEGER NOT NULL REFERENCES tables,
    prompt TEXT NOT NULL,
    message INTEGER NOT NULL,
    PRIMARY KEY (table_id, prompt)
) WITHOUT ROWID;

-- The Discord application that first ran on this database.
ALTER TABLE host ADD COLUMN application INTEGER;

ALTER TABLE standings RENAME TO stats;
DROP INDEX standings_by_user;
CREATE INDEX stats_by_user ON stats (user);

-- When a running game counts as stalled, in table time. NULL for any other table.
ALTER TABLE tables ADD COLUMN stalls_at REAL;
UPDATE tables SET stalls_at = CASE
    WHEN NOT json_valid(body) THEN 0
    WHEN coalesce(json_extract(body, '$.paused_at'), json_extract(body, '$.deserted_at')) IS NOT NULL THEN 0
    WHEN coalesce(json_extract(body, '$.setup.pace'), 'relaxed') = 'relaxed'
        THEN coalesce(json_extract(body, '$.last_progress'), json_extract(body, '$.last_action'), 0) + 7 * 86400
    ELSE coalesce(json_extract(body, '$.turn_started'), 0)
        + CAST(json_extract(body, '$.setup.pace') AS INTEGER) * 86400
END WHERE status = 'running';

-- A game in which hints are allowed is unrated.
UPDATE tables SET body = json_set(body, '$.rated', json('false'))
WHERE status = 'running' AND CASE WHEN json_valid(body) THEN json_extract(body, '$.setup.hints') = 'always' END;

CREATE INDEX lobbies_by_server ON tables (guild, id) WHERE status = 'lobby';
CREATE INDEX running_by_server ON tables (guild, stalls_at) WHERE status = 'running';
CREATE INDEX finished_by_server ON tables (guild, closed_at) WHERE status = 'finished';

-- What a server last had becomes its defaults.
ALTER TABLE setups RENAME TO server_defaults;

-- `body` is an `Announcing` of bot/model/.
CREATE TABLE announcing (
    guild INTEGER PRIMARY KEY,
    body TEXT NOT NULL
);

-- The channels that have a card of a table. `message` is NULL until it is posted.
CREATE TABLE cards (
    table_id INTEGER NOT NULL REFERENCES tables,
    channel INTEGER NOT NULL,
    message INTEGER,
    PRIMARY KEY (table_id, channel)
) WITHOUT ROWID;

-- The last day's invitations, offers and seats in imports that were not taken up, which count against limits.
-- `sender` is NULL once erased.
CREATE TABLE invitations (
    table_id INTEGER NOT NULL REFERENCES tables,
    sender INTEGER,
    user INTEGER NOT NULL,
    is_import INTEGER NOT NULL,
    at REAL NOT NULL
);
CREATE INDEX invitations_by_table ON invitations (table_id);
CREATE INDEX invitations_by_sender ON invitations (sender);
CREATE INDEX invitations_by_age ON invitations (at);

-- `body` is a `League` of bot/league.py. `due` is when its outbox next has work, in Unix time.
CREATE TABLE leagues (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    body TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    due REAL,
    attempts INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX leagues_by_channel ON leagues (channel);
CREATE INDEX leagues_by_due ON leagues (due) WHERE due IS NOT NULL;

-- Everyone whom a league names, so that erasure finds them.
CREATE TABLE league_members (
    league_id INTEGER NOT NULL REFERENCES leagues,
    user INTEGER NOT NULL,
    PRIMARY KEY (league_id, user)
) WITHOUT ROWID;
CREATE INDEX league_members_by_user ON league_members (user);

ALTER TABLE tables ADD COLUMN league_id INTEGER;
CREATE INDEX tables_by_league ON tables (league_id) WHERE league_id IS NOT NULL;

-- `body` is a `Progress` of bot/model/.
CREATE TABLE lessons (
    user INTEGER NOT NULL,
    game TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (user, game)
) WITHOUT ROWID;

-- `body` is a `Review` of engine/coach/, as far as it has been worked out. `asked_by` is NULL once it is done.
CREATE TABLE reviews (
    table_id INTEGER PRIMARY KEY REFERENCES tables,
    asked_by INTEGER,
    asked_at REAL NOT NULL,
    done INTEGER NOT NULL DEFAULT 0,
    body TEXT
);
CREATE INDEX reviews_to_do ON reviews (asked_at) WHERE NOT done;

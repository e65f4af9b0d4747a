-- `body` columns hold the JSON of a model in bot/model/.

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    game TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('lobby', 'running', 'finished', 'abandoned', 'cancelled')),
    body TEXT NOT NULL,
    -- The table's agenda.
    person INTEGER,
    computer INTEGER NOT NULL DEFAULT 0,
    alarm REAL,
    -- Delivery: the message with the lobby or live board, the notice that last set it, and whether
    -- Discord refuses the channel.
    board_message INTEGER,
    board_notice INTEGER NOT NULL DEFAULT 0,
    blocked INTEGER NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX one_open_table_a_channel ON tables (channel) WHERE status IN ('lobby', 'running');
CREATE INDEX tables_by_channel ON tables (channel, id);
CREATE INDEX tables_by_alarm ON tables (alarm) WHERE alarm IS NOT NULL;
CREATE INDEX tables_for_computer ON tables (id) WHERE computer;

CREATE TABLE entries (
    table_id INTEGER NOT NULL REFERENCES tables,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- Everyone whom a table's body names.
CREATE TABLE members (
    user INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables,
    seated INTEGER NOT NULL,
    PRIMARY KEY (user, table_id)
) WITHOUT ROWID;
CREATE INDEX members_by_table ON members (table_id);

-- The commands applied to a channel's latest table, so that a repeated delivery is known.
CREATE TABLE requests (
    channel INTEGER NOT NULL,
    id INTEGER NOT NULL,
    PRIMARY KEY (channel, id)
) WITHOUT ROWID;

CREATE TABLE notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables,
    user INTEGER,
    -- NULL while it waits for a blocked channel's next command.
    due REAL,
    body TEXT NOT NULL
);
CREATE INDEX notices_by_table ON notices (table_id);
CREATE INDEX notices_by_due ON notices (due) WHERE due IS NOT NULL;
CREATE INDEX notices_by_user ON notices (user) WHERE user IS NOT NULL;

CREATE TABLE setups (
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (guild, game)
) WITHOUT ROWID;

CREATE TABLE preferences (
    user INTEGER PRIMARY KEY,
    body TEXT NOT NULL
);

CREATE TABLE standings (
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    user INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    turns INTEGER NOT NULL,
    seconds REAL NOT NULL,
    mu REAL,
    sigma REAL,
    PRIMARY KEY (guild, game, user)
) WITHOUT ROWID;
CREATE INDEX standings_by_user ON standings (user);

CREATE TABLE host (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    -- When the bot was last known to be up, and all the time that it has been down.
    last_seen REAL,
    downtime REAL NOT NULL DEFAULT 0,
    -- A digest of the slash commands that Discord was last given.
    commands TEXT NOT NULL DEFAULT ''
);
INSERT INTO host (id) VALUES (1);

-- `body` is an `Exploration` of bot/model/. `command` is the id of the last command or tap that changed it.
CREATE TABLE explorations (
    table_id INTEGER NOT NULL REFERENCES tables,
    user INTEGER NOT NULL,
    command INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, user)
) WITHOUT ROWID;
CREATE INDEX explorations_by_user ON explorations (user);

-- A seat's plan becomes its player's first line. The table drops its own copy when it is next saved.
INSERT OR IGNORE INTO explorations
SELECT tables.id, json_extract(seat.value, '$.user'), 0, json_object(
    'lines', json_object('1', json_object(
        'commands', json(coalesce(json_extract(seat.value, '$.plan.commands'), '[]'))
    )),
    'plan_number', 1,
    'version', coalesce(json_extract(seat.value, '$.plan.version'), 0),
    'outcome', json(coalesce(json_extract(seat.value, '$.plan.outcome'), '[]')),
    'played', json(json_extract(seat.value, '$.plan.played'))
)
FROM tables, json_each(iif(json_valid(body), body, '{}'), '$.seats') AS seat
WHERE status = 'running' AND CASE WHEN seat.type = 'object' THEN
    json_type(seat.value, '$.user') = 'integer' AND (
        json_array_length(seat.value, '$.plan.commands') OR json_array_length(seat.value, '$.plan.played')
    )
END;

-- One person's tries at one day's puzzle. `day` counts from 1970, and `body` is an `Attempt` of bot/model/.
CREATE TABLE puzzle_attempts (
    user INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (user, game, day)
) WITHOUT ROWID;
CREATE INDEX puzzle_attempts_by_day ON puzzle_attempts (day);

-- The first tries on each server's list, in the order in which they came.
CREATE TABLE puzzle_results (
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    lead INTEGER NOT NULL,
    UNIQUE (guild, game, day, user)
);
CREATE INDEX puzzle_results_by_user ON puzzle_results (user);
CREATE INDEX puzzle_results_by_day ON puzzle_results (day);

-- Where a server gets each day's puzzle. `posted` is the last day that it got, and `retry_at` is in Unix time.
CREATE TABLE puzzle_channels (
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    channel INTEGER NOT NULL,
    posted INTEGER NOT NULL DEFAULT 0,
    retry_at REAL NOT NULL DEFAULT 0,
    attempts INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, game)
) WITHOUT ROWID;

-- When a channel that has refused a post is tried again, in Unix time. 0 if it has refused none.
ALTER TABLE tables RENAME COLUMN blocked TO retry_at;
UPDATE notices SET due = 0 WHERE due IS NULL AND table_id IN (SELECT id FROM tables WHERE retry_at);
UPDATE tables SET retry_at = 0 WHERE retry_at;

-- How often a notice has had to wait for a refusing channel.
ALTER TABLE notices ADD COLUMN refusals INTEGER NOT NULL DEFAULT 0;

-- Whether the person has or had a seat at the table, and a place in the league.
ALTER TABLE members ADD COLUMN had_seat INTEGER NOT NULL DEFAULT 0;
UPDATE members SET had_seat = seated;
ALTER TABLE league_members ADD COLUMN had_place INTEGER NOT NULL DEFAULT 0;

-- Whether the seat comes last because the computer played most of its turns. Games that are
-- over keep the verdict that they were given.
ALTER TABLE results ADD COLUMN stood_in INTEGER NOT NULL DEFAULT 0;
UPDATE results SET stood_in = (
    SELECT 2 * total(played_by IN ('stand-in', 'computer')) > count(*) FROM turns
    WHERE turns.table_id = results.table_id AND turns.seat = results.seat AND played_by != 'table'
) WHERE table_id IN (SELECT id FROM tables WHERE league_id IS NOT NULL);

-- `body` is a `TypedTable` of bot/model/. `id` is that of the command that was refused.
CREATE TABLE typed_tables (
    id INTEGER PRIMARY KEY,
    user INTEGER NOT NULL,
    at REAL NOT NULL,
    body TEXT NOT NULL
);

-- Reviews now tell mistakes apart and give reasons, so each is worked out again when it is next asked for.
DELETE FROM reviews WHERE done;
UPDATE reviews SET body = '{}';

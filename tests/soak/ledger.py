"""The database as an outsider reads it: by plain SQL and the rules, with none of the bot's own code."""

import json
import sqlite3
from functools import cached_property, lru_cache
from typing import NamedTuple

from engine.game import MIN_PLAYERS, is_chance_due
from engine.history import History
from engine.registry import GAMES


@lru_cache(maxsize=256)
def _replayed(game, players, options, log):
    return History.replay(GAMES[game], players, dict(options), log)


class Stored(NamedTuple):
    id: int
    channel: int
    game: str
    status: str
    body: dict
    person: int | None
    computer: bool
    board_message: int | None
    log: tuple[str, ...]

    @property
    def history(self):
        options = tuple(self.body["setup"]["options"].items())
        return _replayed(self.game, max(MIN_PLAYERS, len(self.body["seats"])), options, self.log)

    def log_after(self, entries):
        """The log once the seat to move has typed these entries."""
        return tuple(self.history.played(*map(self.history.game.parse, entries)).log())

    @property
    def chance(self):
        """(number, entry) of every draw."""
        return [(n, self.log[n]) for n, step in enumerate(self.history.steps) if is_chance_due(step.before)]


class Ledger:
    def __init__(self, path):
        self._path = path

    @cached_property
    def _db(self):
        """Not before the first question, or it would leave an empty file, which the bot refuses."""
        db = sqlite3.connect(self._path, isolation_level=None)
        db.execute("PRAGMA query_only = ON")
        return db

    def close(self):
        if "_db" in vars(self):
            self._db.close()

    def rows(self, query, *values):
        return self._db.execute(query, values).fetchall()

    def tables(self, condition="1", *values):
        columns = "id, channel, game, status, body, person, computer, board_message"
        found = []
        for row in self.rows(f"SELECT {columns} FROM tables WHERE {condition} ORDER BY id", *values):
            entries = self.rows("SELECT number, entry FROM entries WHERE table_id = ? ORDER BY 1", row[0])
            assert [number for number, _ in entries] == list(range(1, len(entries) + 1)), "a log has a gap"
            found.append(Stored(*row[:4], json.loads(row[4]), *row[5:], tuple(entry for _, entry in entries)))
        return found

    def latest(self, channel):
        condition = "id = (SELECT max(id) FROM tables WHERE channel = ? AND status != 'cancelled')"
        return next(iter(self.tables(condition, channel)), None)

    def latest_id(self, channel):
        """Also of a lobby that was cancelled."""
        return self.rows("SELECT max(id) FROM tables WHERE channel = ?", channel)[0][0]

    def logs(self):
        return self.rows("SELECT * FROM entries")

    def leagues(self):
        return self.rows("SELECT id, body FROM leagues")

    def changes(self):
        """A value that changes whenever a game or a league does."""
        return self.rows("SELECT status, channel, body FROM tables"), self.leagues()

    def was_applied(self, request):
        return bool(self.rows("SELECT 1 FROM requests WHERE id = ?", request))

    def notices(self):
        """(table, body) of all that has yet to be announced."""
        rows = self.rows("SELECT table_id, body FROM notices ORDER BY id")
        return [(table, json.loads(body)) for table, body in rows]

    def is_call_pending(self, table):
        """Whether the ping for the table's present turn is still stored."""
        return any(
            (number, notice.get("turn")) == (table.id, table.body["turn"])
            and notice["kind"] in ("handover", "ping")
            for number, notice in self.notices()
        )

    def snapshot(self):
        """All that a command can change, other than delivery."""
        kept = (
            "entries",
            "members",
            "requests",
            "server_defaults",
            "preferences",
            "stats",
            "turns",
            "results",
            "invitations",
        )
        tables = self.rows("SELECT id, status, body, person, computer, alarm FROM tables")
        return [tables, *(self.rows(f"SELECT * FROM {name}") for name in kept)]

    def audit(self):
        """The file is sound, every game replays, and what is stored beside a log agrees with it."""
        assert self.rows("PRAGMA integrity_check") == [("ok",)], "the file is damaged"
        assert self.rows("PRAGMA foreign_key_check") == [], "a row belongs to no table"
        tables = self.tables()
        for table in tables:
            seats, state = table.body["seats"], table.history.state
            assert state.over == (table.status == "finished"), f"a {table.status} table, by {table.log[-3:]}"
            assert (table.person, bool(table.computer)) == _awaited(table), f"a wrong agenda: {table.body}"
            seated = self.rows("SELECT user FROM members WHERE table_id = ? AND seated ORDER BY 1", table.id)
            users = sorted(seat["user"] for seat in seats if seat["user"])
            assert [user for (user,) in seated] == users, f"the members are not the seats: {table.body}"
            self._audit_turns_and_result(table)
        return tables

    def _audit_turns_and_result(self, table):
        steps = table.history.steps
        parts = self.rows("SELECT start, stop, seat FROM turns WHERE table_id = ? ORDER BY 1", table.id)
        played = [n for n, step in enumerate(steps) if step.seat is not None and "resign" not in table.log[n]]
        credited = [(n, seat) for start, stop, seat in parts for n in played if start <= n < stop]
        # An imported game has no parts for the entries that it came with.
        expected = played[len(played) - len(credited) :] if table.body["imported"] else played
        assert credited == [(n, steps[n].seat) for n in expected], f"game {table.id} credits {parts[-3:]}"
        assert all(stop <= len(steps) for _, stop, _ in parts), "a part reaches past the log"
        points = self.rows("SELECT points FROM results WHERE table_id = ? ORDER BY seat", table.id)
        scores = table.history.state.scores if table.status == "finished" else ()
        assert points == [(score,) for score in scores], f"game {table.id} has the result {points}"


def _awaited(table):
    """Who must act, and whether that is the computer."""
    if table.status != "running" or "paused" in table.body["clock"]["halts"]:
        return None, False
    seats, state = table.body["seats"], table.history.state
    assert state.to_move is not None and state.to_move not in state.resigned, "nobody can move"
    if not seats[state.to_move]["level"]:
        assert seats[state.to_move]["user"], "the seat to move is empty"
        return seats[state.to_move]["user"], False
    playing = (seat for index, seat in enumerate(seats) if index not in state.resigned)
    return None, any(seat["user"] and not seat["level"] for seat in playing)

"""Upgrading a large database from format 1."""

import json
from contextlib import closing
from itertools import cycle
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from benchmarks.figures import Figure, Mismeasured
from bot.store import schema, tables
from bot.store.migrations import MIGRATIONS
from engine.registry import GAMES
from harness.population import strangers
from harness.sample_games import four_players


def _fill(db: Connection, games: int, finished: int) -> None:
    """Four-player games: first so many that are finished, and then others at every stage."""
    wholes = cycle([(whole, whole.log()) for whole in map(four_players, GAMES)])
    for number, seating in zip(range(1, games + 1), strangers(), strict=False):
        history, log = next(wholes) if number <= finished else seating.position[:2]
        seats = [{"name": name, "user": user, "owner": user} for user, name in seating.people]
        body = json.dumps({"setup": {"options": {}}, "seats": seats, "motion": None})
        status = "finished" if history.state.over else "running"
        db.execute(
            "INSERT INTO tables (id, guild, channel, game, status, body) VALUES (?, ?, ?, ?, ?, ?)",
            (number, seating.guild, seating.channel, history.game.key, status, body),
        )
        tables.extend_log(db, number, 0, log)
        db.executemany("INSERT INTO members VALUES (?, ?, 1)", [(user, number) for user, _ in seating.people])


def measure(games: int = 100_000, finished: int = 50_000) -> list[Figure]:
    with TemporaryDirectory(prefix="sacbe-bench-") as folder:
        path = Path(folder) / "sacbe.db"
        with closing(schema.connect(path)) as db:
            db.executescript(
                f"PRAGMA journal_mode = OFF; PRAGMA application_id = {schema.APPLICATION_ID}; BEGIN"
            )
            MIGRATIONS[0](db)
            _fill(db, games, finished)
            db.execute("PRAGMA user_version = 1")
            db.execute("COMMIT")
        began: dict[str, tuple[float, float]] = {}
        with closing(schema.connect(path)) as db:

            def note(statement: str) -> None:
                if statement.startswith("BEGIN"):
                    began["migration"] = perf_counter(), process_time()
                    db.set_trace_callback(None)

            db.set_trace_callback(note)
            start = perf_counter()
            schema.prepare(db, path)
            (wall, cpu), now = began["migration"], process_time()
            (with_results,) = db.execute("SELECT count(DISTINCT table_id) FROM results").fetchone()
        if with_results != finished:
            raise Mismeasured(f"{finished} games were finished, and {with_results} have a result.")
        each = f"{finished:,} finished, {(now - cpu) / finished * 1000:.1f} ms each"
        return [
            Figure(
                f"The backup of {games:,} games",
                wall - start,
                "{:.1f} s",
                f"{path.stat().st_size / 1e6:,.0f} MB",
            ),
            Figure(f"The migration of {games:,} games", now - cpu, "{:.0f} s of CPU", each),
        ]

"""What takes a database from each format to the next. A released one never changes."""

from collections.abc import Callable
from functools import partial
from importlib.resources import files
from sqlite3 import Connection

from bot.store.migrations import format_1_notices, format_1_results, format_3_bodies


def _run_script(name: str, db: Connection) -> None:
    # Not with `executescript`, which would commit.
    for statement in (files(__name__) / name).read_text("utf-8").split(";\n"):
        db.execute(statement)


def _to_format_2(db: Connection) -> None:
    _run_script("0002_turns_and_results.sql", db)
    format_1_notices.turn_into_facts(db)
    format_1_results.work_out(db)


def _to_format_3(db: Connection) -> None:
    _run_script("0003_clubs.sql", db)


def _to_format_4(db: Connection) -> None:
    _run_script("0004_fair_play.sql", db)
    format_3_bodies.reshape(db)


MIGRATIONS: list[Callable[[Connection], None]] = [
    partial(_run_script, "0001_tables.sql"),
    _to_format_2,
    _to_format_3,
    _to_format_4,
    partial(_run_script, "0005_study.sql"),
]

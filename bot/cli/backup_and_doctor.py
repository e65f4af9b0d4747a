"""`sacbe backup` and `sacbe doctor`. Both only read, so they are safe beside a running bot."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import fail, with_progress
from bot.config import Settings
from bot.store import host, schema, tables
from bot.tables.errors import Damaged
from bot.tables.replay_cache import ReplayCache


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    if not path.is_file():
        fail(f"There is no database at {path}. SACBE_DATABASE says where it is; `sacbe run` creates it.")
    try:
        with closing(schema.connect(path, read_only=True)) as db:
            db.execute("BEGIN")
            if not schema.version(db):
                raise schema.Unusable("it is empty")
            yield db
    except (schema.Unusable, sqlite3.Error) as cause:
        fail(f"Can't use the database {path}: {cause}.")


def backup(target: Annotated[Path, typer.Argument(help="The new file to write.")]) -> None:
    """Copy the database safely, even while the bot runs."""
    if target.exists():
        fail(f"{target} already exists, and is left as it is. Name a new file.")
    source, partial = Settings().database, target.with_name(f"{target.name}.partial")
    with _reading(source) as db:
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            partial.unlink(missing_ok=True)
            with closing(schema.connect(partial)) as copy:
                db.backup(copy)
            partial.replace(target)
        except (OSError, sqlite3.Error) as error:
            fail(f"Can't write {target}: {error}.")
    typer.echo(f"Copied {source} to {target}.")


def doctor() -> None:
    """Check the settings and the database, and replay every game."""
    settings, problems = Settings(), []
    if settings.token:
        typer.echo("Token: set. Only Discord can tell whether it is right.")
    else:
        typer.echo("Token: not set. `sacbe run` needs DISCORD_TOKEN.")
    if settings.token_problem:
        problems.append(settings.token_problem)
    with _reading(settings.database) as db:
        typer.echo(f"Database: {settings.database}, version {schema.version(db)}.")
        problems += [f"SQLite reports: {fault}" for fault in host.faults(db)]
        everywhere, loader = tables.everywhere(db), ReplayCache()
        for where in with_progress(everywhere, "Replaying", len(everywhere)):
            row = tables.find(db, where)
            assert row is not None
            try:
                loader.load(db, row)
            except Damaged as damage:
                problems.append(f"{damage} (channel {where.channel})")
    typer.echo(f"Games replayed: {len(everywhere)}. Problems: {len(problems)}.")
    if problems:
        fail("\n".join(problems))

"""`sacbe backup` and `sacbe doctor`. Both only read, so they are safe beside a running bot."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.settings import read_settings
from bot.cli.terminal import fail, with_progress
from bot.cli.token import kept_token, token_file, with_token
from bot.config import Settings
from bot.errors import Unusable
from bot.tables import daily_backups
from bot.tables.backup_and_check import Snapshot, snapshot


@contextmanager
def _reading(path: Path) -> Iterator[Snapshot]:
    if not path.is_file():
        fail(f"There is no database at {path}. SACBE_DATABASE says where it is; `sacbe run` creates it.")
    try:
        with snapshot(path) as taken:
            yield taken
    except Unusable as cause:
        fail(f"Can't use the database {path}: {cause}.")


def backup(target: Annotated[Path, typer.Argument(help="The new file to write.")]) -> None:
    """Copy the database and check the copy, even while the bot runs."""
    if target.exists():
        fail(f"{target} already exists, and is left as it is. Name a new file.")
    source = read_settings().database
    with _reading(source) as database:
        try:
            database.copy_to(target)
        except OSError as error:
            fail(f"Can't write {target}: {error.strerror or error}.")
    typer.echo(f"Copied {source} to {target}.")


def _backups(settings: Settings) -> str:
    if not settings.sacbe_backups:
        return "off"
    kept = daily_backups.kept_in(settings.backup_folder)
    return f"{len(kept)}, the latest {kept[-1].file}" if kept else "none yet"


def doctor() -> None:
    """Check the settings and the database, and replay every game."""
    settings, problems, source = read_settings(), [], "set"
    if not settings.token:
        settings, source = with_token(settings, kept_token()), f"set, in {token_file()}"
    if settings.token:
        typer.echo(f"Token: {source}. Only Discord can tell whether it is right.")
    else:
        typer.echo("Token: not set. `sacbe run` asks for it, or reads DISCORD_TOKEN.")
    if settings.token_problem:
        problems.append(settings.token_problem)
    with _reading(settings.database) as database:
        typer.echo(f"Database: {settings.database}, version {database.version}.")
        typer.echo(f"Daily backups: {_backups(settings)}.")
        problems += [f"SQLite reports: {fault}" for fault in database.file_faults()]
        everywhere = database.tables()
        for where in with_progress(everywhere, "Replaying", len(everywhere)):
            if damage := database.damage(where):
                problems.append(f"{damage} (channel {where.channel})")
    typer.echo(f"Games replayed: {len(everywhere)}. Problems: {len(problems)}.")
    if problems:
        fail("\n".join(problems))

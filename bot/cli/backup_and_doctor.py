"""`sacbe backup`, `doctor` and `rescue`. They only read, so they are safe beside a running bot."""

import time
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.database_file import reading, writing
from bot.cli.settings import read_settings
from bot.cli.showing import progress_bar
from bot.cli.terminal import fail
from bot.cli.token import kept_token, token_file, with_token
from bot.config import Settings
from bot.errors import Unusable
from bot.upkeep import host_alerts
from bot.upkeep.backup_folder import BackupFolder, kept_in
from bot.upkeep.daily_backups import IS_SPARED, irreplaceable
from bot.upkeep.database_snapshot import rescue_to, snapshot
from engine.words import ENGLISH, listed

NewFile = Annotated[Path, typer.Argument(help="The new file to write.")]


def backup(target: NewFile) -> None:
    """Copy the database and check the copy, even while the bot runs."""
    source = read_settings().database
    with writing(target), reading(source), snapshot(source) as database:
        database.copy_to(target)
    typer.echo(f"Copied {source} to {target.absolute()}.")


def rescue(target: NewFile) -> None:
    """Save what can still be read of a damaged database, in a new file."""
    source = read_settings().database
    with writing(target), reading(source):
        lost = rescue_to(source, target)
    found = f"Some rows are lost, of: {ENGLISH.plain(listed(lost))}" if lost else "Every row could be read"
    typer.echo(f"Wrote {target}. {found}. Restore it as you would a backup, and run: sacbe doctor")


def _show_backups(settings: Settings, application: int | None) -> list[str]:
    """Returns the problems."""
    if not settings.sacbe_backups:
        typer.echo("Daily backups: off.")
        return []
    folder = BackupFolder(settings, application)
    try:
        folder.require_ready()
        ours, disk = folder.backups(), "the database's disk" if folder.shares_the_disk else "another disk"
    except (Unusable, OSError) as cause:
        typer.echo("Daily backups: failing.")
        return [f"No daily backup can be taken: {cause}."]
    found = f"{len(ours)}, the latest {ours[-1].file}" if ours else f"none yet, in {folder.path}"
    typer.echo(f"Daily backups: {found}, on {disk}.")
    for backup in irreplaceable(ours, [settings.database]):
        typer.echo(f"{backup.file} {IS_SPARED}")
    for place in {folder.path, settings.default_backup_folder.absolute()}:
        if others := [backup for backup in kept_in(place) if backup not in ours]:
            latest = max(others, key=lambda backup: backup.taken).file
            typer.echo(
                f"Backups of another database or an earlier setting: {len(others)}, the latest {latest}. "
                "This bot never deletes them."
            )
    return []


def _show_what_to_restore(settings: Settings) -> None:
    """In a shared folder, nothing tells which backups were those of a database that is gone."""
    latest = {backup.mark: backup.file for backup in kept_in(settings.backup_folder.absolute())}
    for file in latest.values():
        typer.echo(f"A database's latest daily backup is {file}.")
    if latest:
        typer.echo(f"To restore a backup, copy it to {settings.database}.")


def _unsent_alerts(settings: Settings) -> list[str]:
    return [
        f"A DM could not be sent to the application's owner: {entry.alert.cause.value} "
        f"({datetime.fromtimestamp(entry.alert.noticed, UTC):%Y-%m-%d %H:%M} UTC). {entry.failure}."
        for entry in host_alerts.unsent(settings.database, time.time())
    ]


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
    if not settings.database.exists():
        _show_what_to_restore(settings)
    # At once, since a damaged database ends the check.
    for line in (unsent := _unsent_alerts(settings)):
        typer.echo(line, err=True)
    with reading(settings.database), snapshot(settings.database) as database:
        typer.echo(f"Database: {settings.database}, version {database.version}.")
        problems += _show_backups(settings, database.application())
        problems += [f"SQLite reports: {fault}" for fault in database.file_faults()]
        everywhere = database.tables()
        with progress_bar("Replaying") as show:
            for number, where in enumerate(everywhere, 1):
                if damage := database.damage(where):
                    problems.append(f"{damage} (channel {where.channel})")
                show(number / len(everywhere))
    typer.echo(f"Games replayed: {len(everywhere)}. Problems: {len(problems) + len(unsent)}.")
    if problems:
        fail("\n".join(problems))
    if unsent:
        raise typer.Exit(1)

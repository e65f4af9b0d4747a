"""`sacbe health`"""

import time

import typer

from bot.cli.settings import read_settings
from bot.cli.terminal import fail
from bot.upkeep.health import complaint_about

#: This command without the others.
alone = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@alone.command()
def health() -> None:
    """Exit with 0 if a bot runs on this database, is connected and has swept lately; or else say why."""
    database = read_settings().database
    if complaint := complaint_about(database, time.time()):
        fail(complaint)
    typer.echo(f"The bot on {database} is connected, and has swept lately.")

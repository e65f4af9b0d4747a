"""Every subcommand of `sacbe`."""

from importlib import metadata
from typing import Annotated

import typer

from bot.cli import (
    arena,
    backup_and_doctor,
    demo,
    erase_and_export,
    health,
    replay_and_hint,
    review,
    run,
    token,
)

# Rich tracebacks show local variables, among which the token could be.
app = typer.Typer(
    help="Mexica and Tikal, played in Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"sacbe {metadata.version('sacbe')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


for command in (
    run.run,
    token.token,
    demo.demo,
    replay_and_hint.replay,
    replay_and_hint.hint,
    review.review,
    arena.arena,
    health.health,
    backup_and_doctor.backup,
    backup_and_doctor.doctor,
    backup_and_doctor.rescue,
    erase_and_export.export,
    erase_and_export.erase,
):
    app.command()(command)

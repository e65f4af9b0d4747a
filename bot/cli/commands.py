"""Every subcommand of `sacbe`."""

import typer

from bot.cli import arena, demo, records, run, upkeep

# Rich tracebacks show local variables, among which the token could be.
app = typer.Typer(
    help="Mexica and Tikal, played in Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (run.run, demo.demo, records.replay, records.hint, arena.arena, upkeep.backup, upkeep.doctor):
    app.command()(command)

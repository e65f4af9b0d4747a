"""Every subcommand of `sacbe`."""

import typer

from bot.cli import arena, backup_and_doctor, demo, replay_and_hint, run

# Rich tracebacks show local variables, among which the token could be.
app = typer.Typer(
    help="Mexica and Tikal, played in Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    run.run,
    demo.demo,
    replay_and_hint.replay,
    replay_and_hint.hint,
    arena.arena,
    backup_and_doctor.backup,
    backup_and_doctor.doctor,
):
    app.command()(command)

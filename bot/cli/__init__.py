"""The `sacbe` command."""

import io
import sys


def main() -> None:
    # Imported here, since each of the computer's worker processes imports this module again.
    from bot.cli.commands import app

    if isinstance(sys.stdout, io.TextIOWrapper):
        # As standard error does, for a name that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    app(prog_name="sacbe")

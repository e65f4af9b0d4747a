"""The `sacbe` command."""

import io
import sys


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # As standard error does, for a name that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    # Imported here, since each of the computer's worker processes imports this module again.
    if (arguments := sys.argv[1:]) == ["health"]:
        # It runs every half minute, and the other commands take several times as long to import.
        from bot.cli.health import alone as app

        arguments = []
    else:
        from bot.cli.commands import app
    app(arguments, prog_name="sacbe")

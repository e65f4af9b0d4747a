"""The `sacbe` command."""


def main() -> None:
    # Imported here, since each of the computer's worker processes imports this module again.
    from bot.cli.commands import app

    app(prog_name="sacbe")

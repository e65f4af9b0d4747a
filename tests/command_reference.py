"""Writes docs/commands.md from the bot's real commands."""

from pathlib import Path

from discord import app_commands

from bot.app import create_bot

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"
_HEAD = """# Commands

Every slash command, as the bot registers it. Options in brackets may be left out. The
[player's guide](playing.md) says how they fit together.
"""


def _row(command):
    options = []
    for option in command.parameters:
        name = f"`{option.display_name}`" if option.required else f"[`{option.display_name}`]"
        values = ", ".join(f"`{choice.value}`" for choice in option.choices)
        options.append(f"{name} {option.description}{values and f' ({values})'}")
    return f"| `/{command.qualified_name}` | {command.description} | {'<br>'.join(options)} |"


def reference():
    sections = {}
    for command in create_bot().tree.walk_commands():
        if isinstance(command, app_commands.Command):
            loose = "On a server" if command.guild_only else "Anywhere, also in a DM"
            sections.setdefault(f"/{command.parent.name}" if command.parent else loose, []).append(
                _row(command)
            )
    table = "| command | what it does | options |\n| --- | --- | --- |"
    return "\n".join(
        [_HEAD, *("\n".join([f"## {title}\n", table, *rows, ""]) for title, rows in sections.items())]
    )


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")

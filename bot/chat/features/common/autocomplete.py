"""Autocomplete. It only suggests: whatever is sent is judged again."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from discord import AppCommandOptionType, app_commands

from bot.chat.client import Interaction
from bot.chat.features.common import finding_games
from bot.chat.features.common.interactions import caller_of, look
from bot.chat.messages import markup
from bot.errors import StorageFailed
from bot.model import Status
from bot.tables.errors import Damaged
from bot.tables.loaded_table import LoadedTable
from engine.errors import Refusal, listed
from engine.guide import MENU_SIZE
from engine.guide.typed_text import folded
from engine.registry import GAMES

Choices = list[app_commands.Choice[Any]]
_VALUE_TYPES: dict[AppCommandOptionType, type[str | int]] = {
    AppCommandOptionType.string: str,
    AppCommandOptionType.integer: int,
}


def choices(pairs: Iterable[tuple[str | int, str]]) -> Choices:
    """From (value, what is shown)."""
    return [app_commands.Choice(name=markup.clipped(name, 100), value=value) for value, name in pairs][
        :MENU_SIZE
    ]


async def _running(interaction: Interaction) -> LoadedTable | None:
    with suppress(Refusal, Damaged, StorageFailed):
        loaded = await look(interaction)
        return loaded if loaded.table.status is Status.RUNNING else None
    return None


def complete_all(group: app_commands.Group) -> None:
    """Gives every text and number option of a game's actions its legal values."""
    for command in group.walk_commands():
        if isinstance(command, app_commands.Command) and command.name != "new":
            for option in command.parameters:
                if option.type in _VALUE_TYPES:
                    completer = _completer(group.name, command.name, option.name, _VALUE_TYPES[option.type])
                    command.autocomplete(option.name)(completer)


def _completer(game: str, verb: str, option: str, value_type: type[str | int]) -> Any:
    async def complete(interaction: Interaction, typed: str) -> Choices:
        loaded = await _running(interaction)
        if loaded is None or loaded.table.game != game or not loaded.mover:
            return []
        if loaded.mover.person != caller_of(interaction).user:
            return []
        found = loaded.game.guide.complete(loaded.state, verb, option, picked(typed), filled_in(interaction))
        names = loaded.table.names
        return choices((value_type(value), f"{value} · {note.format(*names)}") for value, note in found)

    return complete


async def proposable(interaction: Interaction, typed: str) -> Choices:
    """The numbers of the entries that anyone may put to the vote, whoever is to move."""
    loaded = await _running(interaction)
    entries = map(loaded.game.spell, loaded.game.guide.proposable(loaded.state)) if loaded else ()
    numbers = (entry.split()[-1] for entry in entries)
    return choices((int(number), number) for number in numbers if number.startswith(picked(typed)))


async def players(interaction: Interaction, typed: str) -> Choices:
    loaded = await _running(interaction)
    seats = enumerate(loaded.table.names if loaded else (), 1)
    shown = [(str(number), f"{number} · {name}") for number, name in seats]
    return choices((value, name) for value, name in shown if typed.strip().casefold() in name.casefold())


async def places(interaction: Interaction, typed: str) -> Choices:
    """Any square or hex, legal or not, for zooming in."""
    with suppress(Refusal, Damaged, StorageFailed):
        names, wanted = (await look(interaction)).game.guide.places, folded(typed).strip().upper()
        return choices((name, name) for name in names if name.startswith(wanted))
    return []


async def games(interaction: Interaction, typed: str) -> Choices:
    """The caller's own that can be shown here."""
    with suppress(StorageFailed):
        rows = await interaction.client.services.queries.tables_of(interaction.user.id, 4 * MENU_SIZE, 0)
        tables = (finding_games.readable(row) for row in rows if row.status != Status.LOBBY)
        shown = (
            (
                table.id,
                f"{table.id} · {GAMES[table.game].title}: {table.setup.name or listed(table.names)}",
            )
            for table in tables
            if finding_games.is_own(interaction, table)
        )
        return choices(
            (number, name) for number, name in shown if picked(typed).casefold() in name.casefold()
        )
    return []


def filled_in(interaction: Interaction) -> dict[str, str]:
    return {name: picked(value) for name, value in interaction.namespace}


def picked(value: object) -> str:
    """An option as text. A phone that edits a picked suggestion sends all of its line, note and all."""
    return "" if value is None else str(value).split("·")[0].strip()

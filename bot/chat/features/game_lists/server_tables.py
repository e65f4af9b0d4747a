"""/tables: a server's games."""

from collections.abc import Sequence
from itertools import groupby

from discord import app_commands
from discord.app_commands import describe, guild_only

from bot.chat.client import Interaction
from bot.chat.feature import Feature
from bot.chat.features.common import finding_games
from bot.chat.features.common.command_options import PUBLIC_HELP
from bot.chat.gateway.bot_permissions import can_open_thread
from bot.chat.messages import markup, table_descriptions
from bot.chat.messages.controls import BLUE, GREEN, Control, Tap, button, in_rows, menu
from bot.chat.messages.post import PANEL_LIMIT, Post
from bot.chat.replies.reply import reply_to
from bot.model import DAY, Status, Table, TableRow
from bot.tables.deadlines import due_times
from bot.tables.lobby import seating
from engine.registry import GAMES
from engine.words import clipped, listed

TABLES_A_PAGE = 8
FINISHED_DAYS = 14
#: The list ends early rather than look past more tables that are hidden from its reader.
MOST_HIDDEN = 2000
_BATCH = 25
#: It leaves room for the headings.
_LONGEST_LINE = PANEL_LIMIT // TABLES_A_PAGE - 12


def look_menu(tables: Sequence[Table]) -> list[Control]:
    """A row, which is empty if there is nothing to look at."""
    games = [
        (
            str(table.id),
            f"{GAMES[table.game].title}, {table_descriptions.number(table)}",
            ", ".join(table.names),
        )
        for table in tables
    ]
    return [menu("Look at a game", Tap("look"), games)] if games else []


async def _in_sight(interaction: Interaction, wanted: int, public: bool) -> list[tuple[TableRow, Table]]:
    assert interaction.guild_id is not None
    services, found, offset = interaction.client.services, dict[int, tuple[TableRow, Table]](), 0
    since = services.time.wall() - FINISHED_DAYS * DAY
    while len(found) < wanted and offset < len(found) + MOST_HIDDEN:
        limit = max(_BATCH, wanted - len(found))
        rows = await services.queries.tables_on(interaction.guild_id, since, limit, offset)
        for row in rows:
            if len(found) < wanted and await finding_games.is_in_sight(
                interaction, table := finding_games.readable(row), public
            ):
                found[row.id] = row, table
        if len(rows) < limit:
            break
        offset += limit
    return list(found.values())


def _section(interaction: Interaction, row: TableRow, table: Table) -> str:
    if table.status is not Status.RUNNING:
        return "Open" if table.status is Status.LOBBY else f"Finished in the last {FINISHED_DAYS} days"
    return (
        "Stalled"
        if (due_times.stalls_at(table) or 0) <= interaction.client.services.time.now()
        else "Running"
    )


async def _state(interaction: Interaction, row: TableRow, table: Table) -> str:
    time, names = interaction.client.services.time, table.names
    if not table.seats and table.status is not Status.LOBBY:
        return "It can't be loaded."
    if table.status is Status.LOBBY:
        return f"{table_descriptions.room(table).capitalize()}; pace {table.setup.pace}."
    if table.is_void:
        return "Its result does not count."
    if table.status is Status.FINISHED:
        winners = [
            names[each.seat]
            for each in await interaction.client.services.queries.results(table.id)
            if each.place == 1
        ]
        return f"Won by {listed(winners)}." if winners else ""
    if table.clock.refused_since is not None:
        return "I can't post in its channel, so its clock stands still."
    if row.person is not None and (seat := table.seat_of(row.person)) is not None:
        overdue = ", who is **overdue**" * table.clock.is_overdue(table.setup.pace, time.now())
        return f"Waiting for {names[seat]}{overdue}, since {markup.timestamp(time.to_wall(table.clock.started))}."
    if table.clock.is_paused:
        return "Paused."
    return "Nobody is playing." if table.vacancy else "The computer is to move."


def _controls(
    interaction: Interaction, shown: list[Table], page: int, has_more: bool
) -> list[Sequence[Control]]:
    joins = [
        button(f"Join {table.id}", Tap("join-there", table.id), BLUE)
        for table in shown
        if seating.is_open_to_all(table)
    ]
    turning = [button("Previous", Tap("tables", 0, page - 1))] if page else []
    turning += [button("Next", Tap("tables", 0, page + 1))] if has_more else []
    opening = [button(f"New {game.title}", Tap("new", 0, 0, key), GREEN) for key, game in GAMES.items()]
    if can_open_thread(interaction):
        opening += [
            button(f"{game.title} in a thread", Tap("new-thread", 0, 0, key)) for key, game in GAMES.items()
        ]
    more = [
        button("My games", Tap("games")),
        button("Stats", Tap("stats")),
        button("Server", Tap("server")),
        button("Show to all", Tap("tables", 0, 0, "public")),
    ]
    started = [table for table in shown if table.status is not Status.LOBBY]
    return [*in_rows(joins + turning), look_menu(started), opening[:5], more]


async def _show_tables(interaction: Interaction, page: int = 0, public: bool = False) -> None:
    await reply_to(interaction).defer(public=public)
    found = await _in_sight(interaction, (page + 1) * TABLES_A_PAGE + 1, public)
    page = min(page, max(0, len(found) - 1) // TABLES_A_PAGE)
    shown, lines = found[page * TABLES_A_PAGE :][:TABLES_A_PAGE], []
    for section, entries in groupby(shown, lambda entry: _section(interaction, *entry)):
        lines.append(f"**{section}**")
        for row, table in entries:
            players = clipped(table_descriptions.players(table), 150)
            state = await _state(interaction, row, table)
            line = f"- {table_descriptions.title(table)} in <#{table.channel}>: {players}. {state}"
            lines.append(clipped(line, _LONGEST_LINE))
    whose = "that all here can see" if public else "that you can see"
    head = f"This server's tables {whose}{f', page {page + 1}' if page else ''}:"
    rows = _controls(
        interaction, [table for _, table in shown], page, len(found) > (page + 1) * TABLES_A_PAGE
    )
    post = Post(
        head if shown else f"This server has no tables {whose}. Open one:", rows=rows, panel="\n".join(lines)
    )
    await reply_to(interaction).show(post, public=public)


@app_commands.command(description="List this server's open, running, stalled and lately finished games")
@describe(public=PUBLIC_HELP)
@guild_only()
async def tables(interaction: Interaction, public: bool = False) -> None:
    await _show_tables(interaction, public=public)


FEATURE = Feature(
    commands=[tables],
    taps={
        "tables": lambda interaction, tap: _show_tables(interaction, tap.stamp, tap.argument == "public"),
    },
)

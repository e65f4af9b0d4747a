"""/games: one person's games, across channels."""

from discord import app_commands

from bot.chat.client import Interaction
from bot.chat.feature import Feature
from bot.chat.features.common import finding_games
from bot.chat.features.common.interactions import chosen
from bot.chat.features.game_lists.server_tables import look_menu
from bot.chat.features.records.exporting import send_record
from bot.chat.messages import markup, table_descriptions, who_played
from bot.chat.messages.controls import Tap, button, menu
from bot.chat.messages.post import PANEL_LIMIT, Post
from bot.chat.replies.reply import reply_to
from bot.model import Status, TableRow, Where
from bot.tables.errors import Refused
from engine.registry import GAMES
from engine.words import clipped, lines, listed

GAMES_A_PAGE, INVITATIONS_SHOWN = 8, 4


def _describe(interaction: Interaction, row: TableRow) -> str:
    title = f"{table_descriptions.title(finding_games.readable(row))} {markup.link(row.guild, row.channel, row.board_message)}"
    try:
        table = row.table()
    except ValueError:
        return f"{title}: can't be loaded."
    time, mine = interaction.client.services.time, table.seat_of(interaction.user.id)
    is_overdue = table.clock.is_overdue(table.setup.pace, time.now())
    if mine is None:
        state = "still being played" if table.is_open else table.status
        said = f"{state}. {who_played.gave_up_seat(table, interaction.user.id)}"
    elif row.person == interaction.user.id:
        said = f"**your turn**, since {markup.timestamp(time.to_wall(table.clock.started))}"
        said += ", **overdue**" if is_overdue else ""
    elif row.person is not None and (seat := table.seat_of(row.person)) is not None:
        said = f"waiting for {table.names[seat]}"
        said += ", who is **overdue**: you may use /game skip" if is_overdue else ""
    elif table.status is Status.RUNNING:
        said = "waiting for /game reclaim" if table.vacancy else "waiting for the computer"
        said = "paused" if table.clock.is_paused else said
    elif table.channel_gone:
        said = "closed, as its channel is gone"
    else:
        said = "in the lobby" if table.status is Status.LOBBY else table.status
    if table.status is Status.RUNNING and mine is not None and table.seats[mine].level:
        said += ". **The computer stands in for you**, until you use /game reclaim"
    others = [name for seat, name in enumerate(table.names) if seat != mine]
    company = f" With {listed(others)}." if others else ""
    is_refused = table.clock.refused_since is not None or (table.is_open and row.retry_at > time.wall())
    return f"{title}: {said}.{company}{' I cannot post in its channel.' * is_refused}"


async def _show_games(interaction: Interaction, page: int) -> None:
    await reply_to(interaction).defer()
    queries, user = interaction.client.services.queries, interaction.user.id
    rows = await queries.tables_of(user, GAMES_A_PAGE + 1, page * GAMES_A_PAGE)
    invitations = [
        f"You are **invited** to {table_descriptions.title(table)}: {markup.link(table.guild, table.channel)}"
        for table in ([] if page else await queries.lobbies_of(user))
        if user not in table.seated
    ][:INVITATIONS_SHOWN]
    to_tables = [button("All tables", Tap("tables"))] if interaction.guild_id else []
    if not rows:
        none = "You have no games. /help shows how to begin one."
        await reply_to(interaction).show(Post(lines(*invitations, none), rows=[to_tables]))
        return
    shown = rows[:GAMES_A_PAGE]
    started = [
        (f"{row.channel} {row.id}", f"{GAMES[row.game].title}, game {row.id}", "")
        for row in shown
        if row.status != Status.LOBBY
    ]
    turning = [button("Previous", Tap("games", 0, page - 1))] if page else []
    turning += [button("Next", Tap("games", 0, page + 1))] if len(rows) > GAMES_A_PAGE else []
    tables = [finding_games.readable(row) for row in shown if row.status != Status.LOBBY]
    controls = [
        look_menu([table for table in tables if finding_games.is_own(interaction, table)]),
        [menu("Export a game", Tap("export-mine"), started)] if started else [],
        turning + to_tables,
    ]
    panel = "\n".join(
        clipped(f"- {_describe(interaction, row)}", PANEL_LIMIT // GAMES_A_PAGE - 1) for row in shown
    )
    head = lines(*invitations, "Your games, those that wait for you first:")
    await reply_to(interaction).show(Post(head, rows=controls, panel=panel))


@app_commands.command(description="List your games, those that wait for you first")
async def games(interaction: Interaction) -> None:
    await _show_games(interaction, 0)


async def _export_mine(interaction: Interaction, tap: Tap) -> None:
    channel, table = map(int, chosen(interaction).split())
    if not await interaction.client.services.queries.had_seat(interaction.user.id, table):
        raise Refused("That game is no longer one of yours.")
    await send_record(interaction, Where(channel, table))


FEATURE = Feature(
    commands=[games],
    taps={
        "games": lambda interaction, tap: _show_games(interaction, tap.stamp),
        "export-mine": _export_mine,
    },
)

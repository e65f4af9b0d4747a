"""/stats"""

import discord
from discord import app_commands
from discord.app_commands import describe

from bot.chat.client import Interaction
from bot.chat.feature import Feature
from bot.chat.features.common import finding_games
from bot.chat.features.common.command_options import PUBLIC_HELP
from bot.chat.features.common.interactions import chosen
from bot.chat.features.game_lists.server_tables import look_menu
from bot.chat.messages import markup, table_descriptions
from bot.chat.messages.controls import Menu, Tap, button
from bot.chat.messages.post import Post
from bot.chat.replies.reply import reply_to
from bot.model import DAY, HOUR, MINUTE, NO_SERVER, SeatResult, Stats, Table
from bot.people.results_and_ratings import rating
from bot.tables.errors import Refused
from engine.registry import GAMES
from engine.words import listed

LEADERS, RECENT = 10, 5


def _duration(seconds: float) -> str:
    unit, name = (
        (DAY, "days") if seconds >= 2 * DAY else (HOUR, "hours") if seconds >= HOUR else (MINUTE, "minutes")
    )
    return f"{seconds / unit:.1f} {name}"


def _results(stats: Stats) -> str:
    rated = rating(stats)
    parts = [
        "unrated" if rated is None else f"rating {rated:.1f}",
        f"won {stats.wins} of {stats.games}",
    ]
    if stats.turns:
        parts.append(f"{_duration(stats.seconds / stats.turns)} a turn")
    return ", ".join(parts)


async def _totals(interaction: Interaction, user: int) -> list[str]:
    client, here, lines = interaction.client, interaction.guild_id, []
    for guild, game, stats in await client.services.queries.stats_of(user):
        if here is None:
            server = client.get_guild(guild)
            place = (
                f"on {markup.plain(server.name)}"
                if server
                else "on a server I have left"
                if guild
                else "in this DM"
            )
            lines.append(f"- {GAMES[game].title} {place}: {_results(stats)}")
        elif here == guild:
            lines.append(f"- {GAMES[game].title}: {_results(stats)}")
    return lines or ["No finished game yet."]


async def _head_to_head(interaction: Interaction, guild: int, user: int, rival: int) -> list[str]:
    counts = await interaction.client.services.queries.head_to_head(guild, user, rival)
    lines = [
        f"- {GAMES[game].title}: ahead in {ahead}, level in {level}, behind in {behind}"
        for game, ahead, level, behind in counts
    ]
    return [f"**Against <@{rival}>**", *(lines or ["They have finished no game together."])]


def _past_game(table: Table, results: list[SeatResult], user: int) -> str:
    own = next(result for result in results if result.user == user)
    others = listed(name for seat, name in enumerate(table.names) if seat != own.seat)
    outcome = (
        "resigned" if own.resigned else "won" if own.place == 1 else f"place {own.place} of {len(results)}"
    )
    if table.is_void:
        return f"- {table_descriptions.title(table)}: it does not count, with {others}"
    if table.seats[own.seat].user != user:
        outcome = f"{table.names[own.seat]} took over the seat; {'they ' * own.resigned}{outcome}"
    return f"- {table_descriptions.title(table)}: {outcome}, {count(own.points, 'point')}, with {others}"


async def _recent(
    interaction: Interaction, user: int, rival: int | None, public: bool
) -> list[tuple[Table, str]]:
    """Only games that the readers may see."""
    queries, found = interaction.client.services.queries, list[tuple[Table, str]]()
    for row, results in await queries.past_games(interaction.guild_id or NO_SERVER, user, rival, 5 * RECENT):
        table = finding_games.readable(row)
        is_own = not public and finding_games.is_own(interaction, table)
        if (
            len(found) < RECENT
            and table.seats
            and (is_own or await finding_games.is_in_sight(interaction, table, public))
        ):
            found.append((table, _past_game(table, results, user)))
    return found


async def _leaderboards(interaction: Interaction, guild: int) -> list[str]:
    lines = []
    for key, rules in GAMES.items():
        if leaders := await interaction.client.services.queries.leaderboard(guild, key):
            lines.append(f"**{rules.title} leaderboard**")
            lines += [
                f"{place}. <@{leader.user}>: {_results(leader)}"
                for place, leader in enumerate(leaders[:LEADERS], 1)
            ]
    return lines


async def _show_stats(
    interaction: Interaction, user: int, rival: int | None = None, public: bool = False
) -> None:
    guild = interaction.guild_id
    if guild is None and (user != interaction.user.id or rival):
        raise Refused("Other people's results belong to a server. Ask there.")
    if rival == user:
        raise Refused("Name someone else to compare with.")
    await reply_to(interaction).defer(public=public)
    lines = [f"**<@{user}>**", *await _totals(interaction, user)]
    if guild and rival:
        lines += await _head_to_head(interaction, guild, user, rival)
    if recent := await _recent(interaction, user, rival, public):
        lines += ["**Recent games**", *(line for _, line in recent)]
    if guild and not rival:
        lines += await _leaderboards(interaction, guild)
    rows = [look_menu([table for table, _ in recent])]
    if guild:
        rows += [
            [Menu("Someone else's results", Tap("stats"), "members")],
            [Menu("Head to head with", Tap("stats-against", 0, 0, str(user)), "members")],
            [] if public else [button("Show to all", Tap("stats-public", 0, 0, f"{user} {rival or 0}"))],
        ]
    *first, last = paged(lines)
    await reply_to(interaction).show(*map(Post, first), Post(last, rows=rows), public=public)


@app_commands.command(description="Games, wins, time a turn and rating, with this server's leaderboard")
@describe(
    member="Whose results on this server (yours if left out)",
    public=PUBLIC_HELP,
    against="Someone to compare with, head to head",
)
async def stats(
    interaction: Interaction,
    member: discord.User | None = None,
    public: bool = False,
    against: discord.User | None = None,
) -> None:
    user = member if member and interaction.guild_id else interaction.user
    await _show_stats(interaction, user.id, against.id if against else None, public)


async def _show_to_all(interaction: Interaction, tap: Tap) -> None:
    user, rival = map(int, tap.argument.split())
    await _show_stats(interaction, user, rival or None, public=True)


FEATURE = Feature(
    commands=[stats],
    taps={
        "stats": lambda interaction, tap: _show_stats(
            interaction, int(chosen(interaction) or interaction.user.id)
        ),
        "stats-against": lambda interaction, tap: _show_stats(
            interaction, int(tap.argument), int(chosen(interaction))
        ),
        "stats-public": _show_to_all,
    },
)

"""/stats"""

import discord
from discord import app_commands
from discord.app_commands import describe

from bot.chat import text
from bot.chat.client import Command, Interaction
from bot.chat.interactions import defer, show
from bot.chat.post import Post
from bot.model import DAY, HOUR, MINUTE, Stats
from bot.tables.results_and_ratings import rating
from engine.registry import GAMES
from render.wording.prose import paged

LEADERS = 10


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


@app_commands.command(description="Games, wins, time a turn and rating, with this server's leaderboard")
@describe(member="Whose results on this server (yours if left out)")
async def stats(interaction: Interaction, member: discord.User | None = None) -> None:
    await defer(interaction)
    client, here = interaction.client, interaction.guild_id
    user = member if member and here else interaction.user
    lines = []
    for guild, game, stats in await client.tables.queries.stats_of(user.id):
        if here is None:
            server = client.get_guild(guild)
            name = text.plain(server.name) if server else "a server I have left"
            lines.append(f"- {GAMES[game].title} on {name}: {_results(stats)}")
        elif here == guild:
            lines.append(f"- {GAMES[game].title}: {_results(stats)}")
    lines = [f"**{text.plain(user.display_name)}**", *(lines or ["No finished game yet."])]
    for key, rules in GAMES.items():
        if here and (leaders := await client.tables.queries.leaderboard(here, key)):
            lines.append(f"**{rules.title} leaderboard**")
            lines += [
                f"{place}. <@{leader.user}>: {_results(leader)}"
                for place, leader in enumerate(leaders[:LEADERS], 1)
            ]
    await show(interaction, *map(Post, paged(lines)))


COMMANDS: list[Command] = [stats]

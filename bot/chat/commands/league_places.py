"""Giving someone's place in a league to a newcomer, who must accept."""

from functools import partial

import discord

from bot.chat import league_posts, league_wording, text
from bot.chat.client import Interaction, TapHandler
from bot.chat.commands import league_finding
from bot.chat.controls import GREEN, Tap, button
from bot.chat.interactions import Named, as_player, caller_of, show
from bot.chat.post import Post
from bot.league import League
from bot.tables import absences
from bot.tables.errors import Refused
from bot.tables.leagues import games, organising
from bot.tables.loaded_table import LoadedTable
from bot.tables.quiet_hours import next_reachable


async def offer(interaction: Interaction, league: League, index: int, newcomer: Named) -> None:
    """The command's answer asks the newcomer, and pings them unless it is their quiet time."""
    tables, guest = interaction.client.tables, as_player(interaction, newcomer)
    channel = interaction.guild and interaction.guild.get_channel(league.channel)
    if (
        channel
        and isinstance(newcomer, discord.Member)
        and not channel.permissions_for(newcomer).view_channel
    ):
        raise Refused(f"{guest.name} can't see this channel. Let them in first.")
    act = partial(organising.offer, caller=caller_of(interaction), index=index, newcomer=guest)
    league, now = (await tables.leagues.change(league.id, act)).league, tables.time.wall()
    is_pinged = next_reachable(await tables.queries.preferences(guest.user), now) <= now
    answers = [
        button("Take the place", league_posts.tap("accept", league, str(index)), GREEN),
        button("No, thanks", league_posts.tap("decline", league, str(index))),
    ]
    said = league_wording.offer(league, index, is_pinged)
    await show(interaction, Post(said, rows=[answers], pings=[guest.user] * is_pinged), public=True)


async def offer_seat(
    interaction: Interaction, loaded: LoadedTable, player: str | None, newcomer: Named
) -> None:
    """For the organiser's /game replace at a league's table."""
    assert loaded.table.league is not None
    loaded.require_running()
    if player is None:
        raise Refused("Say whose place it is, as the option “player”.")
    seat = absences.find(loaded, player)
    league = (await interaction.client.tables.leagues.look(loaded.table.league.league)).league
    await offer(interaction, league, games.fixture_of(league, loaded.table.league).entrants[seat], newcomer)


async def _answer(interaction: Interaction, tap: Tap, accept: bool) -> None:
    league, caller, index = (
        await league_finding.tapped(interaction, tap),
        caller_of(interaction),
        int(tap.argument),
    )
    act = partial(organising.answer, caller=caller, index=index, accept=accept)
    await interaction.client.tables.leagues.change(league.id, act)
    place = f"the place of {text.plain(league.names[index])} in {league_wording.title(league)}"
    post = Post(
        f"{text.plain(caller.name)} takes over {place}." if accept else f"The offer of {place} is closed."
    )
    if interaction.response.is_done():
        await show(interaction, post)
    else:
        await interaction.response.edit_message(**post.as_edit())


TAPS: dict[str, TapHandler] = {
    "league-accept": partial(_answer, accept=True),
    "league-decline": partial(_answer, accept=False),
}

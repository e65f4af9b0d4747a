"""/league"""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range, autocomplete, choices, describe

from bot.chat.client import Interaction
from bot.chat.feature import Feature, TapHandler
from bot.chat.features.common.command_options import (
    GAME_CHOICES,
    GAME_OPTION_HELP,
    PUBLIC_HELP,
    GameNumber,
    Title,
    Word,
    game_options,
)
from bot.chat.features.common.interactions import Named, caller_of
from bot.chat.features.leagues import finding_leagues, place_offers, standings_posts, voiding_and_ending
from bot.chat.features.leagues import wording as league_wording
from bot.chat.features.leagues.finding_leagues import meant
from bot.chat.features.leagues.standings_csv import standings_csv
from bot.chat.gateway.bot_permissions import require_permissions
from bot.chat.messages import labels
from bot.chat.messages.controls import RED, Tap, button
from bot.chat.messages.post import Post, Upload
from bot.chat.replies.reply import reply_to
from bot.leagues import sign_up_and_start
from bot.model import ANONYMOUS, Setup
from bot.model.league import MOST_ROUNDS, EndLeague, League, LeaguePace, Season, Stage, VoidGame
from bot.model.names import clean_title
from bot.tables.errors import Refused
from bot.tables.loaded_table import Caller
from bot.tables.lobby import table_options
from engine.game import MAX_PLAYERS, MIN_PLAYERS
from engine.words import Text, say

group = app_commands.Group(name="league", description="A season of games that runs itself", guild_only=True)

_NAME = "Which league, if this channel has several"

NEEDS_TEXT_CHANNEL = say(
    "A league opens a thread for each game, so it needs an ordinary text channel. Use one."
)
NEUTRAL_TEMPLES_FOR_TWO = say("Neutral temples are for two players. Add size:2, or leave them out.")
IS_OPEN = say("{league} is open. Tap Start on its sign-up when all have joined.")
YOU_ARE_IN = say("You are in {league}. I ping you when a game needs your move.")
YOU_ARE_BACK = say("You are back in {league}. In a game that is on, use /game reclaim.")
WITHDRAW_QUESTION = say(
    "Withdraw from {league}? You are left out of later rounds, and your points stay. The computer finishes "
    "your game; if no other person is playing in it, you resign it."
)
YOU_HAVE_LEFT = say("You have left {league}.")
BEGINS = say("{league} begins. I open its games now, and each later round by myself.")
STANDINGS_OF, CSV_ALT_TEXT = say("The standings of {league}."), say("The standings, for a spreadsheet")
HAS_NO_PLACE = say("{name} has no place in {league}. /league standings lists who has.")


def _require_hosting(interaction: Interaction) -> None:
    if not isinstance(interaction.channel, discord.TextChannel):
        raise Refused(NEEDS_TEXT_CHANNEL)
    require_permissions(interaction, new_thread=True)
    require_permissions(interaction)


async def _opened(interaction: Interaction, league: League) -> None:
    said = IS_OPEN(league=league_wording.title(league))
    await reply_to(interaction).show(Post(said))


@group.command(description="Open a league for sign-up (needs Manage Channels)")
@describe(
    name="What to call it",
    game="What is played",
    size="Seats at a table (4 if left out)",
    rounds="Games for each person, one after another (4 if left out)",
    pace="Time for a turn, after which the computer stands in (1 day if left out)",
    **GAME_OPTION_HELP,
)
@choices(game=GAME_CHOICES)
async def new(
    interaction: Interaction,
    name: Title,
    game: str,
    size: Range[int, MIN_PLAYERS, MAX_PLAYERS] = MAX_PLAYERS,
    rounds: Range[int, 1, MOST_ROUNDS] = 4,
    pace: LeaguePace = "1 day",
    rules: Literal["house", "printed"] | None = None,
    boat_fare: Literal["flat", "per_bridge"] | None = None,
    palace_bonus: Literal["final", "both"] | None = None,
    neutral_temples: bool | None = None,
    auction: bool | None = None,
) -> None:
    assert interaction.guild_id and interaction.channel_id
    services, caller = interaction.client.services, caller_of(interaction)
    sign_up_and_start.require_organiser(caller, sign_up_and_start.ONLY_ORGANISER_OPENS)
    _require_hosting(interaction)
    if neutral_temples and size != MIN_PLAYERS:
        raise Refused(NEUTRAL_TEMPLES_FOR_TWO)
    chosen = game_options(
        game,
        rules,
        boat_fare=boat_fare,
        palace_bonus=palace_bonus,
        neutral_temples=neutral_temples,
        auction=auction,
    )
    await reply_to(interaction).defer()
    options = table_options.changed(
        game, await services.queries.defaults(interaction.guild_id, game), chosen
    ).options
    league = League(
        guild=interaction.guild_id,
        channel=interaction.channel_id,
        name=clean_title(name),
        game=game,
        setup=Setup(options=options, pace=pace, order="joined", hints="never", overdue="computer"),
        size=size,
        rounds=rounds,
        organiser=ANONYMOUS,
    )
    await _opened(interaction, await services.leagues.open(league, caller))


async def _change(
    interaction: Interaction, league: League, act: Callable[[Season, Caller], None], said: Text
) -> None:
    await reply_to(interaction).defer()
    await interaction.client.services.leagues.change(
        league.id, lambda season: act(season, caller_of(interaction))
    )
    await reply_to(interaction).show(Post(said))


async def _ask(interaction: Interaction, question: Text, label: Text, tap: Tap) -> None:
    await reply_to(interaction).show(
        Post(question, rows=[[button(label, tap, RED), button(labels.NO, Tap("dismiss"))]])
    )


async def _join(interaction: Interaction, league: League) -> None:
    said = (YOU_ARE_IN if league.stage is Stage.SIGN_UP else YOU_ARE_BACK)(
        league=league_wording.title(league)
    )
    await _change(interaction, league, sign_up_and_start.join, said)


async def _leave(interaction: Interaction, league: League, is_sure: bool = False) -> None:
    sign_up_and_start.entrant_of(league, caller_of(interaction))
    if league.stage is Stage.RUNNING and not is_sure:
        question = WITHDRAW_QUESTION(league=league_wording.title(league))
        await _ask(interaction, question, league_wording.WITHDRAW, standings_posts.tap("withdraw", league))
    else:
        leave = partial(sign_up_and_start.leave, is_sure=is_sure)
        await _change(interaction, league, leave, YOU_HAVE_LEFT(league=league_wording.title(league)))


async def _start(interaction: Interaction, league: League) -> None:
    sign_up_and_start.require_organiser(caller_of(interaction), sign_up_and_start.ONLY_ORGANISER_STARTS)
    if league.stage is Stage.SIGN_UP:
        _require_hosting(interaction)
    said = BEGINS(league=league_wording.title(league))
    await _change(interaction, league, sign_up_and_start.start, said)


async def _export(interaction: Interaction, league: League) -> None:
    await reply_to(interaction).defer_new_message()
    season = await interaction.client.services.leagues.look(league.id)
    upload = Upload(
        f"league-{league.id}.csv", standings_csv(reply_to(interaction).words, season), CSV_ALT_TEXT
    )
    await reply_to(interaction).show(Post(STANDINGS_OF(league=league_wording.title(league)), [upload]))


async def _next_season(interaction: Interaction, league: League) -> None:
    caller = caller_of(interaction)
    sign_up_and_start.require_organiser(caller, sign_up_and_start.ONLY_ORGANISER_OPENS_SEASON)
    _require_hosting(interaction)
    await reply_to(interaction).defer()
    await _opened(interaction, await interaction.client.services.leagues.open_next_season(league.id, caller))


@group.command(description="Sign up for a league")
@describe(name=_NAME)
@autocomplete(name=finding_leagues.names)
async def join(interaction: Interaction, name: Word | None = None) -> None:
    await _join(interaction, await meant(interaction, name, lambda league: league.stage is Stage.SIGN_UP))


@group.command(description="Leave a league, or withdraw from one that has begun")
@describe(name=_NAME)
@autocomplete(name=finding_leagues.names)
async def leave(interaction: Interaction, name: Word | None = None) -> None:
    await _leave(interaction, await meant(interaction, name))


@group.command(description="Close the sign-up and open the first round (for the organiser)")
@describe(name=_NAME)
@autocomplete(name=finding_leagues.names)
async def start(interaction: Interaction, name: Word | None = None) -> None:
    await _start(interaction, await meant(interaction, name, lambda league: league.stage is Stage.SIGN_UP))


@group.command(description="See how a league stands")
@describe(name=_NAME, public=PUBLIC_HELP)
@autocomplete(name=finding_leagues.names)
async def standings(interaction: Interaction, name: Word | None = None, public: bool = False) -> None:
    league, client = await meant(interaction, name), interaction.client
    await reply_to(interaction).defer(public=public)
    season = await client.services.leagues.look(league.id)
    post = await standings_posts.overview(reply_to(interaction).words, client.painter, season)
    await reply_to(interaction).show(post, public=public)
    if season.attempts:
        # The organiser may have mended what kept it waiting.
        client.services.leagues.wake(league.id)


@group.command(description="Get a league's standings as a CSV file")
@describe(name=_NAME)
@autocomplete(name=finding_leagues.names)
async def export(interaction: Interaction, name: Word | None = None) -> None:
    await _export(interaction, await meant(interaction, name, lambda league: bool(league.fixtures)))


@group.command(description="End a league now, with the standings as they are (for the organiser)")
@describe(name=_NAME)
@autocomplete(name=finding_leagues.names)
async def end(interaction: Interaction, name: Word | None = None) -> None:
    await voiding_and_ending.ask(interaction, (await meant(interaction, name)).id, EndLeague())


@group.command(description="Offer someone's place, with its points, to a newcomer (for the organiser)")
@describe(member="Whose place", newcomer="Who is asked to take it", name=_NAME)
@autocomplete(name=finding_leagues.names)
async def replace(interaction: Interaction, member: Named, newcomer: Named, name: Word | None = None) -> None:
    league = await meant(interaction, name, lambda league: league.stage is Stage.RUNNING)
    index = league.entrant_of(member.id)
    if index is None:
        raise Refused(HAS_NO_PLACE(name=Caller(member.id, member.display_name).called, league=league.title))
    await place_offers.offer(interaction, league, index, newcomer)


@group.command(description="Take a game out of the standings, and stop it if it is on (for the organiser)")
@describe(game="Its number, as its card and /tables give it", name=_NAME)
@autocomplete(name=finding_leagues.names)
async def void(interaction: Interaction, game: GameNumber, name: Word | None = None) -> None:
    league = await meant(interaction, name, lambda league: league.fixture_at(game) is not None)
    await voiding_and_ending.ask(interaction, league.id, VoidGame(table=game))


def _on_league(handle: Callable[[Interaction, League], Awaitable[None]]) -> TapHandler:
    async def tapped(interaction: Interaction, tap: Tap) -> None:
        await handle(interaction, await finding_leagues.tapped(interaction, tap))

    return tapped


FEATURE = Feature(
    commands=[group],
    taps={
        "league-join": _on_league(_join),
        "league-leave": _on_league(_leave),
        "league-withdraw": _on_league(partial(_leave, is_sure=True)),
        "league-start": _on_league(_start),
        "league-export": _on_league(_export),
        "league-next": _on_league(_next_season),
    },
)

"""/game: seats, absences and records."""

import discord
from discord import app_commands
from discord.app_commands import Range, autocomplete, describe

from bot.chat.client import Interaction, TapHandler
from bot.chat.features.common import autocomplete as suggestions
from bot.chat.features.common import finding_games
from bot.chat.features.common.command_options import GAME_HELP, SETUP_HELP, GameNumber, Word
from bot.chat.features.common.interactions import Named, act, caller_of, look, show
from bot.chat.features.leagues import place_offers, voiding_and_ending
from bot.chat.features.lobby.opening_tables import as_guest
from bot.chat.features.lobby.options_panel import guest_here
from bot.chat.features.records.exporting import send_record
from bot.chat.features.records.importing import import_game
from bot.chat.features.votes import commands as voting
from bot.chat.messages.controls import Tap
from bot.chat.messages.post import Post
from bot.model import Hints, Level, Pace, Setup, read_level
from bot.model.league import VoidGame
from bot.tables.absences import seat_offers, skips_and_stand_ins, votes
from bot.tables.errors import Damaged
from bot.tables.lobby import seating

group = app_commands.Group(name="game", description="The table in this channel")

_WHOSE = "Whose seat. If left out: the player who is overdue, or else you, after a question"


@group.command(description="Take a seat in the lobby")
async def join(interaction: Interaction) -> None:
    await act(interaction, seating.join)


@group.command(description="Leave the lobby")
async def leave(interaction: Interaction) -> None:
    await act(interaction, seating.leave)


@group.command(description="Invite someone to the lobby, and keep a seat for them")
@describe(member="Who is asked to play")
async def invite(interaction: Interaction, member: Named) -> None:
    await act(interaction, seating.invite, await guest_here(interaction, member))


@group.command(description="Remove someone from the lobby, or withdraw their invitation")
@describe(member="Who is to go")
async def kick(interaction: Interaction, member: Named) -> None:
    await act(interaction, seating.kick, member.id)


@group.command(description="Begin the game")
async def start(interaction: Interaction) -> None:
    await act(interaction, seating.start)


@group.command(description="Add a computer to the lobby, or let one stand in for a player")
@describe(level="How well it plays (normal if left out)", player=_WHOSE)
@autocomplete(player=suggestions.players)
async def computer(interaction: Interaction, level: Level = "normal", player: Word | None = None) -> None:
    await act(interaction, skips_and_stand_ins.call_computer, level, player)


@group.command(description="Take your seat back from the computer, or say that you are back")
async def reclaim(interaction: Interaction) -> None:
    await act(interaction, skips_and_stand_ins.reclaim)


@group.command(description="Offer a seat to someone else, who must accept")
@describe(newcomer="Who is to play on", player=_WHOSE)
@autocomplete(player=suggestions.players)
async def replace(interaction: Interaction, newcomer: Named, player: Word | None = None) -> None:
    loaded = await look(interaction)
    if loaded.table.league and caller_of(interaction).moderator:
        await place_offers.offer_seat(interaction, loaded, player, newcomer)
        return
    guest = await as_guest(interaction, newcomer, loaded.table)
    await act(interaction, seat_offers.offer, guest.user, player)


@group.command(description="Skip the present turn: your own, or one that is overdue")
async def skip(interaction: Interaction) -> None:
    await act(interaction, skips_and_stand_ins.skip)


@group.command(description="Give up. It counts as a loss, and the others play on")
async def resign(interaction: Interaction) -> None:
    await act(interaction, skips_and_stand_ins.resign, is_sure=False)


@group.command(description="Stop the clocks, if all players agree")
async def pause(interaction: Interaction) -> None:
    await voting.propose(interaction, votes.propose_pause)


@group.command(description="Go back to the start of a turn, if all who are playing agree")
@describe(turn="Its number in /history (your own last turn if left out)")
async def rewind(interaction: Interaction, turn: Range[int, 1] | None = None) -> None:
    await voting.rewind(interaction, turn)


@group.command(description="Go on with a paused game")
async def resume(interaction: Interaction) -> None:
    await act(interaction, votes.resume)


@group.command(description="End the game without a result, if all players agree")
async def abandon(interaction: Interaction) -> None:
    try:
        table = (await look(interaction)).table
        if table.league and table.is_open and caller_of(interaction).moderator:
            await voiding_and_ending.ask(interaction, table.league.league, VoidGame(table=table.id))
        else:
            await voting.propose(interaction, votes.propose_abandoning)
    except Damaged as damage:
        await interaction.client.tables.abandon_damaged(caller_of(interaction), damage.table)
        await show(interaction, Post("The damaged game is put away, and this channel is free."), public=True)


@group.command(description="Get a game as a file")
@describe(game=GAME_HELP)
@autocomplete(game=suggestions.games)
async def export(interaction: Interaction, game: GameNumber | None = None) -> None:
    await send_record(interaction, await finding_games.to_look_at(interaction, game))


@group.command(name="import", description="Go on with an exported game, unrated")
@describe(
    file="The exported record",
    pace=SETUP_HELP["pace"],
    hints=SETUP_HELP["hints"],
    **{
        f"player{number}": f"Who takes seat {number}. A computer's stays its own if left out"
        for number in range(1, 5)
    },
)
async def import_(
    interaction: Interaction,
    file: discord.Attachment,
    player1: Named | None = None,
    player2: Named | None = None,
    player3: Named | None = None,
    player4: Named | None = None,
    pace: Pace = "relaxed",
    hints: Hints = "solo",
) -> None:
    await import_game(interaction, file, [player1, player2, player3, player4], Setup(pace=pace, hints=hints))


async def _stand_in_for(interaction: Interaction, tap: Tap) -> None:
    level, player = tap.argument.split()
    await act(interaction, skips_and_stand_ins.call_computer, read_level(level), player)


async def _offer_for(interaction: Interaction, tap: Tap) -> None:
    newcomer, player = tap.argument.split()
    await act(interaction, seat_offers.offer, int(newcomer), player)


async def _export(interaction: Interaction, tap: Tap) -> None:
    await send_record(interaction, await finding_games.by_number(interaction, tap.table))


TAPS: dict[str, TapHandler] = {
    "resign": lambda interaction, tap: act(interaction, skips_and_stand_ins.resign),
    "skip": lambda interaction, tap: act(interaction, skips_and_stand_ins.skip, tap.stamp, is_sure=True),
    "stand-in": lambda interaction, tap: act(interaction, skips_and_stand_ins.stand_in_for_turn, tap.stamp),
    "stand-in-own": lambda interaction, tap: act(
        interaction, skips_and_stand_ins.stand_in_for_caller, read_level(tap.argument)
    ),
    "reclaim": lambda interaction, tap: act(interaction, skips_and_stand_ins.reclaim),
    "offer-own": lambda interaction, tap: act(interaction, seat_offers.offer_own, int(tap.argument)),
    "accept": lambda interaction, tap: act(interaction, seat_offers.answer_offer, tap.stamp, accept=True),
    "decline": lambda interaction, tap: act(interaction, seat_offers.answer_offer, tap.stamp, accept=False),
    "stand-in-for": _stand_in_for,
    "offer-for": _offer_for,
    "export": _export,
}

"""/game: seats, absences and records."""

import asyncio
from collections.abc import Callable
from functools import partial
from itertools import compress

import discord
from discord import app_commands
from discord.app_commands import Range, autocomplete, describe

from bot.chat import finding
from bot.chat.client import Interaction, TapHandler
from bot.chat.commands import league_rulings, suggestions
from bot.chat.commands.export_record import send_record
from bot.chat.commands.import_record import import_game
from bot.chat.commands.lobby import guest_here
from bot.chat.commands.new_table import as_guest
from bot.chat.commands.verbs_and_options import GAME_HELP, SETUP_HELP, GameNumber, Word
from bot.chat.controls import RED, Tap, button
from bot.chat.discord_failures import DISCORD_FAILURES
from bot.chat.finding import ASKING_SECONDS
from bot.chat.interactions import Named, act, caller_of, look, show
from bot.chat.post import Post
from bot.model import ABANDON, PAUSE, Hints, Level, Pace, Setup, read_level
from bot.tables.absences import absent_players, votes
from bot.tables.errors import Damaged
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.lobby import seating

group = app_commands.Group(name="game", description="The table in this channel")

_WHOSE = "Whose seat. If left out: the player who is overdue, or else you, after a question"
_UNKNOWN_MEMBER = 10007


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
    await act(interaction, absent_players.call_computer, level, player)


@group.command(description="Take your seat back from the computer")
async def reclaim(interaction: Interaction) -> None:
    await act(interaction, absent_players.reclaim)


@group.command(description="Offer a seat to someone else, who must accept")
@describe(newcomer="Who is to play on", player=_WHOSE)
@autocomplete(player=suggestions.players)
async def replace(interaction: Interaction, newcomer: Named, player: Word | None = None) -> None:
    loaded = await look(interaction)
    if loaded.table.league and caller_of(interaction).moderator:
        await league_rulings.offer_seat(interaction, loaded, player, newcomer)
        return
    guest = await as_guest(interaction, newcomer, loaded.table)
    await act(interaction, absent_players.offer, guest.user, player)


@group.command(description="Skip the present turn: your own, or one that is overdue")
async def skip(interaction: Interaction) -> None:
    await act(interaction, absent_players.skip)


@group.command(description="Give up. It counts as a loss, and the others play on")
async def resign(interaction: Interaction) -> None:
    loaded = await look(interaction)
    loaded.seat_of(caller_of(interaction))
    answers = [button("Resign", Tap("resign", loaded.table.id), RED), button("Keep playing", Tap("dismiss"))]
    question = (
        "Resign for good? It counts as a loss. If you only need a break, /game computer stands in for you."
    )
    await show(interaction, Post(question, rows=[answers]))


async def _has_left(interaction: Interaction, user: int) -> bool:
    """The bot is not told who leaves a server, so it asks. No answer in time means no."""
    assert interaction.guild_id is not None
    try:
        async with asyncio.timeout(ASKING_SECONDS):
            await interaction.client.http.get_member(interaction.guild_id, user)
    except DISCORD_FAILURES as error:
        return isinstance(error, discord.NotFound) and error.code == _UNKNOWN_MEMBER
    return False


async def _propose(interaction: Interaction, ask: Callable[[LoadedTable, Caller], None]) -> None:
    absent = votes.absent_people(await look(interaction)) if interaction.guild_id else []
    answers = await asyncio.gather(*(_has_left(interaction, user) for user in absent))

    def propose(loaded: LoadedTable, caller: Caller) -> None:
        votes.note_left(loaded, list(compress(absent, answers)))
        ask(loaded, caller)

    await act(interaction, propose)


@group.command(description="Stop the clocks, if all players agree")
async def pause(interaction: Interaction) -> None:
    await _propose(interaction, partial(votes.propose, question=PAUSE))


@group.command(description="Go back to the start of a turn, if all who are playing agree")
@describe(turn="Its number in /history (the last that a person finished if left out)")
async def rewind(interaction: Interaction, turn: Range[int, 1] | None = None) -> None:
    await _propose(interaction, partial(votes.propose_rewind, turn=turn))


@group.command(description="Go on with a paused game")
async def resume(interaction: Interaction) -> None:
    await act(interaction, votes.resume)


@group.command(description="End the game without a result, if all players agree")
async def abandon(interaction: Interaction) -> None:
    try:
        table = (await look(interaction)).table
        if table.league and table.is_open and caller_of(interaction).moderator:
            await league_rulings.ask_to_void(interaction, table.league.league, table.id)
        else:
            await _propose(interaction, partial(votes.propose, question=ABANDON))
    except Damaged as damage:
        await interaction.client.tables.abandon_damaged(caller_of(interaction), damage.table)
        await show(interaction, Post("The damaged game is put away, and this channel is free."), public=True)


@group.command(description="Get a game as a file")
@describe(game=GAME_HELP)
@autocomplete(game=suggestions.games)
async def export(interaction: Interaction, game: GameNumber | None = None) -> None:
    await send_record(interaction, await finding.to_look_at(interaction, game))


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


async def _vote(interaction: Interaction, tap: Tap) -> None:
    await act(interaction, votes.vote, tap.argument, tap.action == "agree", tap.stamp)


async def _export(interaction: Interaction, tap: Tap) -> None:
    await send_record(interaction, await finding.by_number(interaction, tap.table))


TAPS: dict[str, TapHandler] = {
    "resign": lambda interaction, tap: act(interaction, absent_players.resign),
    "skip": lambda interaction, tap: act(interaction, absent_players.skip, tap.stamp),
    "stand-in": lambda interaction, tap: act(interaction, absent_players.stand_in_for_turn, tap.stamp),
    "stand-in-own": lambda interaction, tap: act(
        interaction, absent_players.stand_in_for_caller, read_level(tap.argument)
    ),
    "reclaim": lambda interaction, tap: act(interaction, absent_players.reclaim),
    "offer-own": lambda interaction, tap: act(interaction, absent_players.offer_own, int(tap.argument)),
    "accept": lambda interaction, tap: act(interaction, absent_players.answer_offer, tap.stamp, accept=True),
    "decline": lambda interaction, tap: act(
        interaction, absent_players.answer_offer, tap.stamp, accept=False
    ),
    "agree": _vote,
    "object": _vote,
    "export": _export,
}

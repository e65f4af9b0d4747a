"""/next, Next game and Play: the console of a game that waits for its player."""

from dataclasses import replace

from discord import app_commands

from bot.chat.client import Interaction
from bot.chat.feature import Feature
from bot.chat.features.common import finding_games
from bot.chat.features.common.interactions import caller_of, look
from bot.chat.features.console import screens, showing
from bot.chat.features.deadlines import threats
from bot.chat.features.turns.wording import (
    LONG_RECAP_IN_HISTORY,
    SINCE_YOUR_LAST_TURN,
    SO_FAR,
    YOUR_LAST_TURN,
)
from bot.chat.gateway.discord_errors import DISCORD_FAILURES
from bot.chat.messages import catching_up, labels, who_played
from bot.chat.messages.console_screen import Screen
from bot.chat.messages.controls import Tap, button, in_rows
from bot.chat.messages.play_buttons import play_button
from bot.chat.replies.playing_from_elsewhere import NO_LONGER_YOURS, visit_to
from bot.chat.replies.reply import reply_to
from bot.model import Table, TurnPart, View
from bot.tables.absences import skips_and_stand_ins
from bot.tables.errors import Damaged, Refused
from bot.tables.loaded_table import Caller, LoadedTable
from engine.words import Joint, Text, as_fits, bold, bullet, lines, paragraphs, say

NO_GAME_WAITS = say("No game waits for your move.")
CANNOT_BE_LOADED = say("Game {number} waits for you, but can't be loaded.")
COULD_NOT_OPEN = say("Game {number} waits for you, but Discord did not let me open it. Please try again.")
COMPUTER_STANDS_IN = say("The computer stands in for you in these, until you take your seat back:")
GAME = say("Game {number}", context="a button")
_MOST_BUTTONS = 20
#: The most characters of the others' turns, which leaves the picture in sight on a phone.
_RECAP = {"picture": 420, "text": 1500}


def _arrival(loaded: LoadedTable, caller: Caller, parts: list[TurnPart], view: View) -> Screen:
    """The first page of the turn, under all that a ping in the game's own channel tells."""
    if not loaded.is_move_of(caller.user):
        return screens.present(loaded, caller, view)
    seat, screen = loaded.table.seats[loaded.to_move], screens.turn(loaded, view)
    turns = who_played.tell_turns(loaded, parts, seat.seen, loaded.history.turns(seat.seen))
    since = as_fits(
        (bullet(turn) for turn in turns if turn), Joint.LINES, _RECAP[view], "start", LONG_RECAP_IN_HISTORY
    )
    own, prospects = catching_up.own_last_turn(loaded), catching_up.change_of_prospects(loaded)
    head = lines(
        threats.deadline(loaded, is_warning=False),
        since and bold(SINCE_YOUR_LAST_TURN if seat.turns else SO_FAR),
        since and own and bullet(YOUR_LAST_TURN(deeds=own)),
        since,
        prospects and bullet(prospects),
    )
    own_lines = lines(screens.own_note(seat), bool(seat.holiday.until) and screens.MOVE_ENDS_HOLIDAY)
    head = paragraphs(head, screen.head if view == "text" else own_lines)
    assert screen.scene is not None
    tried = screen.scene.trail[len(loaded.history.turn_so_far()) :]
    return replace(
        screen, head=head, scene=replace(screen.scene, trail=loaded.history.steps[seat.seen :] + tried)
    )


async def _open(interaction: Interaction, table: Table) -> None:
    reply, client = reply_to(interaction), interaction.client
    reply.visit = await visit_to(interaction, client.visibility, table)
    loaded, caller = await look(interaction), caller_of(interaction)
    loaded.require_started()
    parts = await client.services.queries.turns(table.id)
    await showing.show(interaction, lambda view: _arrival(loaded, caller, parts, view))


async def _open_next(interaction: Interaction) -> None:
    """A game that can't be played from here is passed over, and is named if no other waits."""
    reply, causes = reply_to(interaction), list[Text]()
    queries, user = interaction.client.services.queries, interaction.user.id
    await reply.defer()
    for table in await queries.waiting_for(user):
        try:
            await _open(interaction, table)
            return
        except Refused as refusal:
            causes.append(refusal.message)
        except Damaged:
            causes.append(CANNOT_BE_LOADED(number=table.id))
        except DISCORD_FAILURES:
            causes.append(COULD_NOT_OPEN(number=table.id))
    reply.visit = None
    stood_in = [
        play_button(table.id, GAME(number=table.id))
        for table in await queries.running_games(user)
        if any(seat.user == user and seat.level for seat in table.seats)
    ]
    foot = [button(labels.MY_GAMES, Tap("games")), button(labels.CLOSE, Tap("dismiss"))]
    head = lines(lines(*causes[:5]) or NO_GAME_WAITS, bool(stood_in) and COMPUTER_STANDS_IN)
    screen = Screen(head, blocks=[*in_rows(stood_in[:_MOST_BUTTONS])], foot=foot)
    await showing.show(interaction, lambda view: screen)


@app_commands.command(
    name="next", description="Play the game that most needs you, in private and from anywhere"
)
async def next_command(interaction: Interaction) -> None:
    await _open_next(interaction)


async def _play(interaction: Interaction, tap: Tap) -> None:
    await reply_to(interaction).defer()
    row = await interaction.client.services.queries.numbered(int(tap.argument))
    if row is None:
        raise Refused(NO_LONGER_YOURS)
    await _open(interaction, finding_games.readable(row))


async def _take_seat_back(interaction: Interaction, tap: Tap) -> None:
    caller = caller_of(interaction)
    await showing.act_and_show(
        interaction,
        lambda loaded: skips_and_stand_ins.reclaim(loaded, caller),
        lambda loaded: lambda view: screens.present(loaded, caller, view),
    )


FEATURE = Feature(
    commands=[next_command],
    taps={
        "next-game": lambda interaction, tap: _open_next(interaction),
        "play": _play,
        "take-back": _take_seat_back,
    },
)

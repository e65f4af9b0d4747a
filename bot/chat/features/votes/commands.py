"""Proposing to pause, abandon or rewind, and answering."""

import asyncio
from collections.abc import Callable
from functools import partial
from itertools import compress

import discord

from bot.chat.client import Interaction, TapHandler
from bot.chat.features.common.finding_games import ASKING_SECONDS
from bot.chat.features.common.interactions import act, caller_of, look, show
from bot.chat.features.votes import buttons, wording
from bot.chat.gateway.discord_errors import DISCORD_FAILURES
from bot.chat.messages import markup
from bot.chat.messages.controls import RED, Control, Tap, button
from bot.chat.messages.post import Post
from bot.model import Rewind
from bot.tables.absences import votes
from bot.tables.authority import Verdict
from bot.tables.errors import Refused, Unconfirmed
from bot.tables.loaded_table import Caller, LoadedTable

_UNKNOWN_MEMBER = 10007


async def _has_left(interaction: Interaction, user: int) -> bool:
    """The bot is not told who leaves a server, so it asks. No answer in time means no."""
    assert interaction.guild_id is not None
    try:
        async with asyncio.timeout(ASKING_SECONDS):
            await interaction.client.http.get_member(interaction.guild_id, user)
    except DISCORD_FAILURES as error:
        return isinstance(error, discord.NotFound) and error.code == _UNKNOWN_MEMBER
    return False


async def _who_has_left(interaction: Interaction, loaded: LoadedTable) -> list[int]:
    absent = votes.absent_people(loaded) if interaction.guild_id else []
    return list(compress(absent, await asyncio.gather(*(_has_left(interaction, user) for user in absent))))


async def propose(interaction: Interaction, ask: Callable[[LoadedTable, Caller], None]) -> None:
    gone = await _who_has_left(interaction, await look(interaction))

    def change(loaded: LoadedTable, caller: Caller) -> None:
        votes.note_left(loaded, gone)
        ask(loaded, caller)

    await act(interaction, change)


async def rewind(interaction: Interaction, turn: int | None) -> None:
    try:
        await propose(interaction, partial(votes.propose_rewind, turn=turn))
    except Unconfirmed:
        await _ask_about_rewind(interaction, turn)


async def _ask_about_rewind(interaction: Interaction, turn: int | None) -> None:
    """Shows what would be taken back. If no turn is named, that goes for the latest open vote too."""
    loaded, caller = await look(interaction), caller_of(interaction)
    loaded.seat_of(caller)
    votes.note_left(loaded, await _who_has_left(interaction, loaded))
    table, parts = loaded.table, await interaction.client.tables.queries.turns(loaded.table.id)
    others = [] if turn else votes.unanswered_rewinds(loaded, caller)[-1:]
    asked = [f"**A vote is open.** {wording.vote(loaded, vote, parts, ())}" for vote in others]
    answers: list[Control] = [buttons.answers(table, vote, "Yes, agree to that")[0] for vote in others]
    try:
        own: Rewind | None = votes.rewind_meant(loaded, caller, turn)
    except Refused:
        if not others:
            raise
        own = None
    panel = ""
    if own and all(vote.motion != own for vote in others):
        is_alone = votes.verdict_on(loaded, caller, own) is not Verdict.VOTE
        question = markup.lines(
            f"**{'Or go' if others else 'Go'} back to the start of turn {own.turn}?** "
            + wording.taken_back(loaded, own.turn, parts, [caller.user]),
            "It can't be undone." if is_alone else "It happens once all who are playing have agreed.",
        )
        # Two such lists can be too long for a message's own text.
        asked, panel = (asked, question) if others else ([question], "")
        label = f"Ask for turn {own.turn}" if others else "Rewind" if is_alone else "Ask the others"
        answers.append(button(label, Tap("rewind", table.id, table.revision, str(own.turn)), RED))
    answers += [
        button("Another turn", Tap("history", table.id, own.turn if own else 0)),
        button("Keep playing", Tap("dismiss")),
    ]
    await show(interaction, Post(markup.lines(*asked), rows=[answers], panel=panel))


async def _answer(interaction: Interaction, tap: Tap) -> None:
    motion, basis = buttons.read(tap.argument)
    await act(interaction, votes.answer, motion, tap.action == "agree", tap.stamp, basis)


TAPS: dict[str, TapHandler] = {
    "agree": _answer,
    "object": _answer,
    "abandon": lambda interaction, tap: propose(
        interaction, partial(votes.propose_abandoning, revision=tap.stamp)
    ),
    "rewind-ask": lambda interaction, tap: _ask_about_rewind(interaction, tap.stamp or None),
    "rewind": lambda interaction, tap: propose(
        interaction, partial(votes.propose_rewind, turn=int(tap.argument), revision=tap.stamp)
    ),
}

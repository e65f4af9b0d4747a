"""/history"""

from dataclasses import replace

from discord import app_commands
from discord.app_commands import Range, autocomplete, describe

from bot.chat.client import Interaction
from bot.chat.feature import Feature
from bot.chat.features.board_score_history.game_heading import heading_of, other_views
from bot.chat.features.common import autocomplete as suggestions
from bot.chat.features.common import finding_games
from bot.chat.features.common.command_options import GAME_HELP, PUBLIC_HELP, GameNumber
from bot.chat.messages import game_status, who_played
from bot.chat.messages.controls import BLUE, GREY, Tap, button
from bot.chat.messages.post import PANEL_LIMIT, Post
from bot.chat.messages.scenes import scene_of
from bot.chat.replies.reply import reply_to
from bot.tables.errors import Refused
from engine.words import clipped, lines

#: So many of the longest turns fit an embed.
TURNS_A_PAGE = 4


async def _show_history(
    interaction: Interaction, game: int | None, number: int | None, public: bool = False
) -> None:
    loaded = await finding_games.started(interaction, game, public)
    table, turns = loaded.table, loaded.history.turns()
    number = len(turns) if number is None else number
    if not 1 <= number <= len(turns):
        raise Refused(f"There is no turn {number}; this game has had {len(turns)}.")
    await reply_to(interaction).defer(public=public)
    first = number - (number - 1) % TURNS_A_PAGE
    page = range(first, min(first + TURNS_A_PAGE, len(turns) + 1))
    parts, start = (
        await interaction.client.services.queries.turns(table.id),
        sum(map(len, turns[: first - 1])),
    )
    paragraphs = who_played.tell_turns(loaded, parts, start, turns[first - 1 : page.stop - 1])
    told = (
        f"**{turn}.** {'(Played again after a rewind.) ' * (turn in table.rewinds)}{paragraph}"
        for turn, paragraph in zip(page, paragraphs, strict=True)
    )
    to_turns = [
        button(f"Turn {turn}", Tap("history", table.id, turn), BLUE if turn == number else GREY)
        for turn in page
    ]
    jumps = {"First": 1, "Earlier": first - 1, "Later": page.stop, "Latest": len(turns)}
    to_pages = [
        button(
            label, Tap("history", table.id, turn, label), disabled=turn in page or not 1 <= turn <= len(turns)
        )
        for label, turn in jumps.items()
    ]
    scene = replace(scene_of(loaded, turns[number - 1]), caption=f"After turn {number}")
    picture = await interaction.client.painter.board(scene)
    content = lines(
        heading_of(interaction, loaded),
        f"The board after turn {number} of {len(turns)}.",
        f"This game was rewound to the start of {numbered('turn', table.rewinds[-10:])}."
        if table.rewinds
        else "",
        game_status.condition(loaded),
    )
    more = other_views(loaded, "History")
    if (
        loaded.mover
        and table.channel == interaction.channel_id
        and table.seat_of(interaction.user.id) is not None
    ):
        more.append(button(f"Rewind to before turn {number}", Tap("rewind-ask", table.id, number)))
    await reply_to(interaction).show(
        Post(content, [picture], [to_turns, to_pages, more], clipped("\n\n".join(told), PANEL_LIMIT)),
    )


@app_commands.command(description="Read through the turns so far, with the board after any of them")
@describe(turn="The turn to show (the latest if left out)", public=PUBLIC_HELP, game=GAME_HELP)
@autocomplete(game=suggestions.games)
async def history(
    interaction: Interaction,
    turn: Range[int, 1] | None = None,
    public: bool = False,
    game: GameNumber | None = None,
) -> None:
    await _show_history(interaction, game, turn, public)


FEATURE = Feature(
    commands=[history],
    taps={"history": lambda interaction, tap: _show_history(interaction, tap.table, tap.stamp or None)},
)

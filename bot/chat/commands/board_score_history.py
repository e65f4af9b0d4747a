"""/board, /score and /history."""

from dataclasses import replace

from discord import app_commands
from discord.app_commands import Range, autocomplete, describe
from render.wording.prose import numbered

from bot.chat import board_buttons, credits, finding, notice_wording, table_wording, text
from bot.chat.client import Command, Interaction, TapHandler
from bot.chat.commands import suggestions
from bot.chat.commands.verbs_and_options import GAME_HELP, GameNumber, Word
from bot.chat.controls import BLUE, GREY, Control, Tap, button
from bot.chat.interactions import act, chosen, defer, show
from bot.chat.painter import for_chat, scene_of
from bot.chat.post import PANEL_LIMIT, Post
from bot.model import Status, View
from bot.tables.errors import Refused
from bot.tables.loaded_table import LoadedTable
from bot.tables.turns import play
from render.wording import scores, text_view

PUBLIC_HELP = "Show it to the whole channel"
#: So many of the longest turns fit an embed.
TURNS_A_PAGE = 4


def _heading(interaction: Interaction, loaded: LoadedTable) -> str:
    """Names a game, unless it is plainly the one that is being played here."""
    table = loaded.table
    if table.channel != interaction.channel_id:
        return f"{table_wording.title(table)}: {text.link(table.guild, table.channel, loaded.board_message)}"
    return "" if table.is_open else table_wording.title(table)


async def _view_of(interaction: Interaction) -> View:
    return (await interaction.client.tables.queries.preferences(interaction.user.id)).view


@app_commands.command(description="See the board")
@describe(
    view="A picture, or text for a screen reader (as in your /settings if left out)",
    zoom="A square or hex to see close up",
    public=PUBLIC_HELP,
    game=GAME_HELP,
)
@autocomplete(zoom=suggestions.places, game=suggestions.games)
async def board(
    interaction: Interaction,
    view: View | None = None,
    zoom: Word | None = None,
    public: bool = False,
    game: GameNumber | None = None,
) -> None:
    await _show_board(interaction, game, view, zoom, public)


async def _show_board(
    interaction: Interaction,
    game: int | None,
    view: View | None = None,
    zoom: str | None = None,
    public: bool = False,
) -> None:
    loaded = await finding.started(interaction, game, public)
    mover = loaded.mover
    view = view or ("picture" if public else await _view_of(interaction))
    is_here = loaded.table.channel == interaction.channel_id
    is_mover = is_here and mover is not None and mover.person == interaction.user.id
    if public and is_mover and view == "picture" and zoom is None:
        await act(interaction, play.repost_board)
        return
    scene = scene_of(loaded, loaded.history.steps[mover.seen :] if mover and is_mover else None)
    if zoom is not None:
        scene = replace(scene, zoom=loaded.game.guide.read_place(zoom))
    await defer(interaction, public=public)
    heading = _heading(interaction, loaded)
    if view == "text":
        first, *more = await interaction.client.painter.run(
            text_view.text_view, for_chat(scene), loaded.table.seat_of(interaction.user.id)
        )
        posts = [Post(text.lines(notice_wording.condition(loaded), first)), *map(Post, more)]
        posts[:0] = [Post(heading)] if heading else []
    else:
        has_no_result = loaded.table.status is Status.ABANDONED or loaded.table.is_void
        status = "" if has_no_result else scores.status(for_chat(scene))
        content = text.lines(heading, notice_wording.condition(loaded), status)
        posts = [Post(content, [await interaction.client.painter.board(scene)])]
    if is_mover and not public:
        posts[-1] = replace(posts[-1], rows=board_buttons.board_rows(loaded))
    elif heading:
        posts[-1] = replace(posts[-1], rows=[_more_of(loaded, "Board")])
    await show(interaction, *posts, public=public)


def _more_of(loaded: LoadedTable, shown: str) -> list[Control]:
    actions = {"Board": "look", "History": "history", "Export": "export"}
    return [
        button(label, Tap(action, loaded.table.id, 0, "more"))
        for label, action in actions.items()
        if label != shown
    ]


async def _show_score(interaction: Interaction, game: int | None, public: bool = False) -> None:
    pages = notice_wording.score_pages(await finding.started(interaction, game, public))
    await show(interaction, *map(Post, pages), public=public)


@app_commands.command(description="See everyone's points, now and if scored now")
@describe(public=PUBLIC_HELP, game=GAME_HELP)
@autocomplete(game=suggestions.games)
async def score(interaction: Interaction, public: bool = False, game: GameNumber | None = None) -> None:
    await _show_score(interaction, game, public)


async def _show_history(
    interaction: Interaction, game: int | None, number: int | None, public: bool = False
) -> None:
    loaded = await finding.started(interaction, game, public)
    table, turns = loaded.table, loaded.history.turns()
    number = len(turns) if number is None else number
    if not 1 <= number <= len(turns):
        raise Refused(f"There is no turn {number}; this game has had {len(turns)}.")
    await defer(interaction, public=public)
    first = number - (number - 1) % TURNS_A_PAGE
    page = range(first, min(first + TURNS_A_PAGE, len(turns) + 1))
    parts, start = await interaction.client.tables.queries.turns(table.id), sum(map(len, turns[: first - 1]))
    paragraphs = credits.tell_turns(loaded, parts, start, turns[first - 1 : page.stop - 1])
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
    content = text.lines(
        _heading(interaction, loaded),
        f"The board after turn {number} of {len(turns)}.",
        f"This game was rewound to the start of {numbered('turn', table.rewinds[-10:])}."
        if table.rewinds
        else "",
        notice_wording.condition(loaded),
    )
    more = _more_of(loaded, "History")
    if (
        loaded.mover
        and table.channel == interaction.channel_id
        and table.seat_of(interaction.user.id) is not None
    ):
        more.append(button(f"Rewind to before turn {number}", Tap("rewind-ask", table.id, number)))
    await show(
        interaction,
        Post(content, [picture], [to_turns, to_pages, more], text.clipped("\n\n".join(told), PANEL_LIMIT)),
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


COMMANDS: list[Command] = [board, score, history]
TAPS: dict[str, TapHandler] = {
    "score": lambda interaction, tap: _show_score(interaction, tap.table),
    "history": lambda interaction, tap: _show_history(interaction, tap.table, tap.stamp or None),
    "look": lambda interaction, tap: _show_board(interaction, tap.table or int(chosen(interaction))),
}

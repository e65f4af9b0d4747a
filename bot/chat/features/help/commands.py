"""/help, and the supply with the table of costs."""

from contextlib import suppress

from discord import app_commands
from discord.app_commands import choices, describe

from bot.chat.client import Interaction
from bot.chat.feature import Feature
from bot.chat.features.common.command_options import GAME_CHOICES, PUBLIC_HELP
from bot.chat.features.common.interactions import look
from bot.chat.messages.controls import BLUE, GREEN, Control, Tap, button
from bot.chat.messages.post import Post
from bot.chat.messages.scenes import scene_of
from bot.chat.replies.reply import reply_to
from bot.model import Where
from bot.tables.errors import Damaged, Refused
from engine.registry import GAMES
from render.wording import help_pages, text_view

_OVERVIEW = """**Sacbe** hosts board games that you play with friends, a turn whenever you have a minute.
- **New to the games?** /learn teaches either in ten minutes, in private.
- **Begin:** {openers} opens a table in this channel. Friends tap Join, or you add a computer; then Start. \
`player2:` invites a friend, and /tables shows where a seat is free. In a DM with me, you can play computers.
- **Play:** tap any button under the board for your private console, or type the game's commands. Undo takes \
a move back until you end your turn, and /game rewind after that. I ping you when it is your turn.
- **Look:** /board (also as text), /score and /history. /plan tries out a turn in private, and \
/review goes through a finished game.
- **Yours:** /games lists your games, /settings says when I may ping you and whether in words, and /stats \
keeps your results.
- **Someone missing?** /game skip, computer, replace, pause, resign or abandon.
- **For a club:** /server sets defaults and announcements, and /league runs a season."""


def learn_buttons() -> list[Control]:
    return [button(f"Learn {game.title}", Tap("learn", 0, 0, key), BLUE) for key, game in GAMES.items()]


async def game_here(interaction: Interaction) -> str | None:
    """That of this channel's open table."""
    with suppress(Refused, Damaged):
        table = (await look(interaction)).table
        return table.game if table.is_open else None
    return None


async def _show_overview(interaction: Interaction, public: bool = False) -> None:
    buttons = learn_buttons()
    buttons += [button(f"Rules of {game.title}", Tap("lesson", 0, 0, key)) for key, game in GAMES.items()]
    content = _OVERVIEW.format(openers=" or ".join(f"/{key} new" for key in GAMES))
    opening = [button(f"New {game.title}", Tap("new", 0, 0, key), GREEN) for key, game in GAMES.items()]
    opening += [button("All tables", Tap("tables"))] if interaction.guild_id else []
    await reply_to(interaction).show(Post(content, rows=[buttons, opening]), public=public)


async def _show_page(interaction: Interaction, game: str, page: int, public: bool = False) -> None:
    await reply_to(interaction).defer(public=public)
    pages = await interaction.client.painter.run(help_pages.pages, game)
    page = min(page, len(pages) - 1)
    shown = pages[page]
    buttons = [
        button("Previous", Tap("lesson", 0, max(0, page - 1), game), disabled=page == 0),
        button("Next", Tap("lesson", 0, page + 1, game), BLUE, disabled=page == len(pages) - 1),
        button("Using the bot", Tap("overview")),
        button("Learn by playing", Tap("learn", 0, 0, game), GREEN),
    ]
    uploads = [await interaction.client.painter.board(shown.scene)] if shown.scene else []
    title = f"**{GAMES[game].title}, {page + 1} of {len(pages)}: {shown.title}**"
    in_force = await _options_here(interaction, game) if shown.tells_options else ""
    await reply_to(interaction).show(Post(f"{title}\n{shown.text}{in_force}", uploads, [buttons]))


async def _options_here(interaction: Interaction, game: str) -> str:
    """A paragraph on the options of this channel's open table, if it is one of that game."""
    assert interaction.channel_id is not None
    with suppress(Refused, Damaged):
        table = (await interaction.client.services.tables.look(Where(interaction.channel_id))).table
        if table.is_open and table.game == game:
            return f"\n\n**At this table:** {' '.join(help_pages.options(game, table.setup.options))}"
    return ""


@app_commands.command(name="help", description="Look up a game's rules, or how the bot works")
@describe(game="The game to look up (this channel's if left out)", public=PUBLIC_HELP)
@choices(game=GAME_CHOICES)
async def help_command(interaction: Interaction, game: str | None = None, public: bool = False) -> None:
    game = game or await game_here(interaction)
    if game is None:
        await _show_overview(interaction, public)
    else:
        await _show_page(interaction, game, 0, public)


async def _show_costs(interaction: Interaction, tap: Tap) -> None:
    loaded = await look(interaction)
    game, supply = loaded.game, text_view.supply(scene_of(loaded))
    rules = button(f"Rules of {game.title}", Tap("lesson", 0, 0, game.key), BLUE)
    await reply_to(interaction).show(Post(f"{supply}\n\n{help_pages.ap_table(game.key)}", rows=[[rules]]))


FEATURE = Feature(
    commands=[help_command],
    taps={
        "lesson": lambda interaction, tap: _show_page(interaction, tap.argument, tap.stamp),
        "overview": lambda interaction, tap: _show_overview(interaction),
        "costs": _show_costs,
    },
)

"""`sacbe demo`"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer
from discord import Permissions, app_commands

from bot.app import create_bot
from bot.chat.client import Interaction
from bot.chat.feature import Command
from bot.chat.replies.reply import reply_to
from bot.cli.settings import read_settings
from bot.cli.terminal import fail, start_logging, stop_signal
from bot.config import Settings
from bot.model import DAY, MINUTE
from engine.words import ENGLISH, either, say

if TYPE_CHECKING:
    import simcord
    from simcord.preview import Preview

USERS = ("Jaguar", "Quetzal", "Tapir", "Axolotl")
MODERATOR = "Moderator"
#: The simulator answers a command once the bot is idle, which three hard computers can put off.
SETTLE_SECONDS = 120

_WELCOME = """Sacbe is running on a simulated server. Nothing here touches Discord. Open:

    {url}

In the message box, type  /mexica new  or  /tikal new , press Enter, and click the send arrow.
Then add a computer and click Start. To play among people, switch "Viewing as" at the top
to {others}, and click Join. {moderator} can also use /server and
/league. To try deadlines and reminders,  /wait  lets a day pass.
/learn  teaches a game. This page can't open threads, where its last button and leagues put their
games: open a table as above instead.
Ctrl-C stops the demo, and its games are thrown away."""

TIME_PASSES = say("Time passes: {n} day.", "Time passes: {n} days.")


def _wait_command(ask: Callable[[int], None]) -> Command:
    @app_commands.command(description="Let time pass, so that deadlines come (only in the demo)")
    @app_commands.describe(days="How many (1 if left out)")
    async def wait(interaction: Interaction, days: app_commands.Range[int, 1, 7] = 1) -> None:
        await interaction.response.send_message(reply_to(interaction).words.markdown(TIME_PASSES(n=days)))
        ask(days)

    return wait


async def _pass_time(env: "simcord.Env", preview: "Preview", asked: asyncio.Queue[int]) -> None:
    """Advances the clock outside the command, since the simulator does one thing at a time."""
    from simcord import SetupError

    while True:
        days = await asked.get()
        for step in (partial(env.advance_time, days * DAY + MINUTE), preview.refresh):
            for _ in range(10 * SETTLE_SECONDS):
                with suppress(SetupError):
                    await step()
                    break
                await asyncio.sleep(0.1)
            else:
                await step()


async def _serve(settings: Settings, port: int | None) -> None:
    import simcord

    start_logging(logging.WARNING)
    bot, asked = create_bot(settings), asyncio.Queue[int]()
    bot.tree.add_command(_wait_command(asked.put_nowait))
    async with simcord.run(bot, shard_count=1, settle_timeout=SETTLE_SECONDS, check_errors=False) as env:
        env.backend.edit_bot_profile("Sacbe")
        guild = env.create_guild("Sacbe demo")
        channel = guild.create_text_channel("games")
        members = [guild.add_member(env.create_user(name)) for name in USERS]
        role = guild.create_role(
            "Moderators", permissions=Permissions(manage_channels=True, manage_guild=True)
        )
        members.append(guild.add_member(env.create_user(MODERATOR), roles=[role]))
        await env.settle()
        async with env.preview(channel, viewers=members, layout="channel", port=port) as preview:
            others = ENGLISH.plain(either(USERS[1:]))
            typer.echo(_WELCOME.format(url=preview.url, others=others, moderator=MODERATOR))
            clock = asyncio.create_task(_pass_time(env, preview, asked))
            endings = [stop_signal(), asyncio.create_task(preview.wait_closed()), clock]
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
            if not clock.cancel():
                clock.result()


def demo(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="By default, any free one.")] = None,
) -> None:
    """Try the bot in a browser, on a simulated server: no token needed."""
    if find_spec("simcord") is None:
        fail('The demo needs the extra "demo". In the repository, run: pip install ".[demo]"')
    with TemporaryDirectory(prefix="sacbe-demo-") as folder:
        settings = read_settings().model_copy(
            update={"sacbe_database": Path(folder) / "demo.db", "sacbe_backups": 0}
        )
        try:
            asyncio.run(_serve(settings, port))
        except OSError as error:
            fail(f"Can't start the demo: {error}.")

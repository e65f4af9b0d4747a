"""`sacbe demo`"""

import asyncio
import logging
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.app import create_bot
from bot.cli.settings import read_settings
from bot.cli.terminal import fail, start_logging, stop_signal
from bot.config import Settings
from engine.errors import listed

USERS = ("Jaguar", "Quetzal", "Tapir", "Axolotl")
#: The simulator answers a command once the bot is idle, which three hard computers can put off.
SETTLE_SECONDS = 120

_WELCOME = """Sacbe is running on a simulated server. Nothing here touches Discord. Open:

    {url}

In the message box, type  /mexica new  or  /tikal new , press Enter, and click the send arrow.
Then add a computer and click Start. To play among people, switch "Viewing as" at the top
to {others}, and click Join.
Ctrl-C stops the demo, and its games are thrown away."""


async def _serve(settings: Settings, port: int | None) -> None:
    import simcord

    start_logging(logging.WARNING)
    bot = create_bot(settings)
    async with simcord.run(bot, shard_count=1, settle_timeout=SETTLE_SECONDS, check_errors=False) as env:
        env.backend.edit_bot_profile("Sacbe")
        guild = env.create_guild("Sacbe demo")
        channel = guild.create_text_channel("games")
        members = [guild.add_member(env.create_user(name)) for name in USERS]
        await env.settle()
        async with env.preview(channel, viewers=members, layout="channel", port=port) as preview:
            typer.echo(_WELCOME.format(url=preview.url, others=listed(USERS[1:], "or")))
            endings = [stop_signal(), asyncio.create_task(preview.wait_closed())]
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)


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

"""The demo's side in the terminal: its option, its welcome, and why it can't start."""

import asyncio
import errno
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
from engine.words import ENGLISH, either

_WELCOME = """Sacbe is running on a simulated server. Nothing here touches Discord. Open:

    {url}

In the message box, type  /mexica new  or  /tikal new , press Enter, and click the send arrow.
Then add a computer and click Start. To play among people, switch "Viewing as" at the top
to {others}, and click Join.  /learn  teaches a game.
{moderator} can also use  /server , and  /league new , which four people must join.

Two commands exist only here:
    /goto   opens a thread, your DM with the bot, or the main channel
            (use it in place of the bot's links, which point to the real Discord)
    /wait   lets a day pass, to try deadlines and reminders

Ctrl-C stops the demo, and its games are thrown away."""


async def _serve(settings: Settings, port: int | None) -> None:
    # This imports simcord, which the other subcommands must do without.
    from bot.cli.demo.server import MODERATOR, USERS, open_demo

    start_logging(logging.WARNING)
    async with open_demo(create_bot(settings), port) as page:
        endings = [stop_signal(), asyncio.create_task(page.wait_closed())]
        others = ENGLISH.plain(either(USERS[1:]))
        typer.echo(_WELCOME.format(url=page.url, others=others, moderator=MODERATOR))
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
            if error.errno == errno.EADDRINUSE:
                fail(f"Port {port} is in use. Name another, or leave out --port to get a free one.")
            fail(f"Can't start the demo: {error}.")

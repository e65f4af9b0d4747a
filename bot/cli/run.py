"""`sacbe run`"""

import asyncio
import logging

import discord

from bot.app import create_bot
from bot.chat.discord_failures import DISCORD_FAILURES
from bot.cli.terminal import fail, start_logging, stop_signal
from bot.cli.token import TOKEN_ADVICE, settings_with_token
from bot.config import Settings
from bot.errors import Unusable
from render.drawing import pictures


async def serve(settings: Settings) -> None:
    """Runs the bot until SIGTERM or Ctrl-C."""
    async with create_bot(settings) as bot:
        bot.tables.jobs.start(bot.painter.run(pictures.warm_up))
        running, stopping = asyncio.create_task(bot.start(settings.token)), stop_signal()
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if running.done():
            running.result()
    running.cancel()
    await asyncio.gather(running, stopping, return_exceptions=True)


def run() -> None:
    """Start the bot, with the token in DISCORD_TOKEN."""
    settings = settings_with_token()
    start_logging(logging.INFO, settings.token)
    try:
        asyncio.run(serve(settings))
    except discord.LoginFailure:
        fail(f"Discord rejected the token. {TOKEN_ADVICE}")
    except Unusable as cause:
        fail(f"Can't use the database {settings.database}: {cause}.")
    except (*DISCORD_FAILURES, discord.GatewayNotFound, discord.ConnectionClosed) as error:
        fail(f"Can't reach Discord: {error}. Check the network, and start again.")

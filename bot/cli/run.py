"""`sacbe run`"""

import asyncio
import logging

import discord

from bot.app import create_bot
from bot.chat.gateway.discord_errors import DISCORD_FAILURES
from bot.cli.terminal import fail, start_logging, stop_signal
from bot.cli.token import TOKEN_ADVICE, settings_with_token
from bot.config import Settings
from bot.errors import StorageFailed, Unusable
from render.drawing import pictures

_BAD_TOKEN = f"Discord rejected the token. {TOKEN_ADVICE}"
_UPDATE = "Update Sacbe, and start again."
#: The gateway's close codes after which connecting again is of no use.
_FATAL_CLOSES = {
    4004: _BAD_TOKEN,
    4010: "Discord rejected the bot's shard (close code 4010). Start again, which asks Discord for new ones.",
    4011: "The bot has too many servers for its shards (close code 4011). Start again, which adds some.",
    4012: f"Discord no longer speaks this version of its gateway (close code 4012). {_UPDATE}",
    4013: f"Discord does not know the intents that the bot asks for (close code 4013). {_UPDATE}",
    4014: f"Discord does not allow the intents that the bot asks for (close code 4014). {_UPDATE}",
}


async def serve(settings: Settings) -> None:
    """Runs the bot until SIGTERM or Ctrl-C."""
    async with create_bot(settings) as bot:
        bot.services.jobs.start(bot.painter.run(pictures.warm_up))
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
        fail(_BAD_TOKEN)
    except discord.PrivilegedIntentsRequired:
        fail(_FATAL_CLOSES[4014])
    except discord.ConnectionClosed as closed:
        fail(_FATAL_CLOSES.get(closed.code, f"Discord closed the connection with code {closed.code}."))
    except (Unusable, StorageFailed) as cause:
        fail(f"Can't use the database {settings.database}: {cause}.")
    except (*DISCORD_FAILURES, discord.GatewayNotFound) as error:
        fail(f"Can't reach Discord: {error}. Check the network, and start again.")

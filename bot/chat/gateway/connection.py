"""Getting connected to Discord and staying so, where discord.py by itself would give up or lose track."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import aiohttp
import discord
from discord.gateway import ReconnectWebSocket

from bot.chat.gateway.discord_clock import DiscordTime
from bot.chat.gateway.discord_errors import is_passing
from bot.chat.gateway.private_api import raise_on_long_waits

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 1.0, 60.0


def _will_pass(error: BaseException | None) -> bool:
    """Waiting mends neither a bad token nor a certificate that the host does not trust."""
    if isinstance(error, discord.GatewayNotFound):
        return _will_pass(error.__cause__)
    if isinstance(error, discord.HTTPException):
        return is_passing(error) and error.status != 401
    if isinstance(error, aiohttp.ClientSSLError):
        return False
    return isinstance(error, discord.RateLimited | aiohttp.ClientError | TimeoutError)


async def _until_it_works(call: Callable[[], Awaitable[None]]) -> None:
    wait = FIRST_RETRY
    while True:
        try:
            return await call()
        except Exception as error:
            if not _will_pass(error):
                raise
            log.warning("Can't reach Discord (%s). Trying again in %.0f s.", str(error) or "no answer", wait)
        await asyncio.sleep(wait)
        wait = min(2 * wait, LONGEST_RETRY)


class Connection(discord.AutoShardedClient):
    def __init__(self) -> None:
        self.discord_time = DiscordTime()
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=self.discord_time.trace(),
        )
        raise_on_long_waits(self.http)
        self._connection.parsers["READY"] = self._parse_ready
        self._shards_down: set[int] = set()

    @property
    def is_reachable(self) -> bool:
        """Whether players' commands arrive."""
        return self.is_ready() and not self._shards_down

    async def login(self, token: str) -> None:
        log_in = super().login

        async def afresh() -> None:
            # Each try opens an HTTP session, and closing the one before closes its connector too.
            await self.http.close()
            self.http.connector = discord.utils.MISSING
            await log_in(token)

        await _until_it_works(afresh)

    async def launch_shards(self) -> None:
        await _until_it_works(super().launch_shards)

    async def launch_shard(self, gateway: Any, shard_id: int, *, initial: bool = False) -> None:
        await super().launch_shard(gateway, shard_id, initial=initial)
        # A socket that closes before Hello would end the client, or be opened again without a pause.
        self.shards[shard_id]._parent._handled_exceptions += (ReconnectWebSocket,)

    def _parse_ready(self, ready: Any) -> None:
        """A new session lists all of a shard's servers. discord.py would also keep those of the last one."""
        for guild in self.guilds:
            if guild.shard_id == ready["shard"][0]:
                self._connection._remove_guild(guild)
        self._connection.parse_ready(ready)

    async def on_shard_disconnect(self, shard: int) -> None:
        self._shards_down.add(shard)

    async def on_shard_connect(self, shard: int) -> None:
        self._shards_down.discard(shard)

    on_shard_resumed = on_shard_connect

"""Getting connected to Discord and staying so, where discord.py by itself would give up or lose track."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

import aiohttp
import discord

from bot.chat.gateway.discord_clock import DiscordTime
from bot.chat.gateway.discord_errors import DISCORD_FAILURES, is_bad_token, is_passing
from bot.chat.gateway.login_limit import wait_for_login
from bot.chat.gateway.refused_uploads import UploadGate
from bot.library_internals.of_discord_py import (
    forget_servers_on_new_session,
    raise_on_long_waits,
    wait_before_logging_in_again,
    wait_before_reconnecting,
)
from bot.model import NO_SERVER

log = logging.getLogger(__name__)

T = TypeVar("T")

FIRST_RETRY, LONGEST_RETRY = 1.0, 60.0


def _will_pass(error: BaseException | None) -> bool:
    """Waiting mends neither a bad token nor a certificate that the host does not trust."""
    if isinstance(error, discord.GatewayNotFound):
        return _will_pass(error.__cause__)
    if isinstance(error, discord.HTTPException):
        return is_passing(error) and not is_bad_token(error)
    if isinstance(error, aiohttp.ClientSSLError):
        return False
    return isinstance(error, discord.RateLimited | aiohttp.ClientError | TimeoutError)


async def _until_it_works(
    call: Callable[[], Awaitable[T]], will_pass: Callable[[Exception], bool] = _will_pass
) -> T:
    wait = FIRST_RETRY
    while True:
        try:
            return await call()
        except Exception as error:
            if not will_pass(error):
                raise
            cause = error.__cause__ if isinstance(error, discord.GatewayNotFound) else error
            log.warning("Can't reach Discord (%r). Trying again in %.0f s.", cause, wait)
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
        forget_servers_on_new_session(self)
        self.uploads = UploadGate()
        self._shards_down: set[int] = set()
        #: Whether this is the Discord application that first ran on the database.
        self.owns_database = False

    @property
    def is_reachable(self) -> bool:
        """Whether players' commands arrive."""
        return self.is_ready() and not self._shards_down

    def was_removed_from(self, guild: int) -> bool:
        """No event tells of a removal between sessions. A server that has an outage is still listed; and
        another application's token must not close the games of all the servers that it is not on."""
        is_known = self.owns_database and self.is_reachable
        return is_known and guild != NO_SERVER and self.get_guild(guild) is None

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
        await self._wait_for_login()
        await super().launch_shard(gateway, shard_id, initial=initial)
        wait_before_reconnecting(self.shards[shard_id])
        wait_before_logging_in_again(self.shards[shard_id], self._wait_for_login)

    async def _wait_for_login(self) -> None:
        """Discord has been reached before, so only a bad token is a reason to give up."""
        ask = partial(_until_it_works, self._login_limits, lambda error: isinstance(error, DISCORD_FAILURES))
        await wait_for_login(ask, partial(self.dispatch, "many_logins"))

    async def _login_limits(self) -> discord.SessionStartLimits:
        try:
            return await self.fetch_session_start_limits()
        except discord.GatewayNotFound as error:
            cause = error.__cause__ or error
            raise (discord.LoginFailure() if is_bad_token(cause) else cause) from None

    async def on_shard_disconnect(self, shard: int) -> None:
        self._shards_down.add(shard)
        self.dispatch("reach_change")

    async def on_shard_connect(self, shard: int) -> None:
        self._shards_down.discard(shard)
        self.dispatch("reach_change")

    on_shard_resumed = on_shard_connect

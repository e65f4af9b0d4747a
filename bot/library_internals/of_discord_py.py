"""Where discord.py 2.7 does the wrong thing for us, and offers no public way to change it."""

import time
from collections.abc import Awaitable, Callable, Coroutine
from datetime import datetime, timedelta
from typing import Any, TypeAlias

import aiohttp
import discord
from discord.ext import tasks
from discord.gateway import ReconnectWebSocket
from discord.http import HTTPClient, Ratelimit
from discord.shard import Shard

#: A call that would have to wait longer than this raises. Else one channel would hold up every reminder.
LONGEST_WAIT = 30.0


class _Bucket(Ratelimit):
    """discord.py's own bucket raises whenever its window ends too late, even with requests left."""

    def __init__(self) -> None:
        super().__init__(None)
        self._empty_until = 0.0

    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        super().update(response, use_clock=use_clock)
        if self.reset_after > LONGEST_WAIT:
            if response.headers["X-RateLimit-Remaining"] == "0":
                self._empty_until = time.monotonic() + self.reset_after
            self.reset()  # type: ignore[no-untyped-call]

    async def acquire(self) -> None:
        if (wait := self._empty_until - time.monotonic()) > 0:
            raise discord.RateLimited(wait)
        await super().acquire()


def raise_on_long_waits(http: HTTPClient) -> None:
    """A call raises if it would have to wait long for a rate limit, and only then."""

    def get_ratelimit(key: str) -> Ratelimit:
        if key not in http._buckets:
            http._try_clear_expired_ratelimits()
            http._buckets[key] = _Bucket()
        return http._buckets[key]

    http.max_ratelimit_timeout = LONGEST_WAIT
    http.get_ratelimit = get_ratelimit  # type: ignore[method-assign]


Tick: TypeAlias = Callable[[], Coroutine[Any, Any, None]]


class Ticker(tasks.Loop[Tick]):
    """A plain `tasks.loop` sleeps until a time of day: for hours if the clock is put back, and not at all
    until it has caught up with one that is put forward."""

    def __init__(self, tick: Tick, seconds: float) -> None:
        super().__init__(tick, seconds, 0, 0, discord.utils.MISSING, None, False, None)
        self._interval = timedelta(seconds=seconds)

    def _try_sleep_until(self, dt: datetime) -> Any:
        return super()._try_sleep_until(discord.utils.utcnow() + self._interval)


def forget_servers_on_new_session(client: discord.AutoShardedClient) -> None:
    """A new session lists all of a shard's servers. discord.py would also keep those of the last session,
    and so hide that the bot was removed from one meanwhile."""
    state = client._connection

    def parse_ready(ready: Any) -> None:
        for guild in client.guilds:
            if guild.shard_id == ready["shard"][0]:
                state._remove_guild(guild)
        state.parse_ready(ready)

    state.parsers["READY"] = parse_ready


def wait_before_reconnecting(shard: discord.ShardInfo) -> None:
    """A socket that closes before Hello would end the client, or be opened again without a pause."""
    shard._parent._handled_exceptions += (ReconnectWebSocket,)


def wait_before_logging_in_again(shard: discord.ShardInfo, wait: Callable[[], Awaitable[None]]) -> None:
    """`before_identify_hook` can't wait long: the socket is open by then, and is given up after a minute."""
    parent = shard._parent

    async def reconnect() -> None:
        await wait()
        await Shard.reconnect(parent)

    async def reidentify(exc: ReconnectWebSocket) -> None:
        if not exc.resume:
            # discord.py would say so only after the wait.
            parent._dispatch("shard_disconnect", parent.id)
            await wait()
        await Shard.reidentify(parent, exc)

    parent.reconnect, parent.reidentify = reconnect, reidentify  # type: ignore[method-assign]

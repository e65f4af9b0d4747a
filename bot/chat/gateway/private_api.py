"""Rate limits whose window is too long to wait for."""

import time

import aiohttp
import discord
from discord.http import HTTPClient, Ratelimit

#: A call that would have to wait longer than this raises. Else one channel would hold up every reminder.
LONGEST_WAIT = 30.0


class _Bucket(Ratelimit):
    """discord.py's own raises whenever its window ends too late, even with requests left."""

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
    def get_ratelimit(key: str) -> Ratelimit:
        if key not in http._buckets:
            http._try_clear_expired_ratelimits()
            http._buckets[key] = _Bucket()
        return http._buckets[key]

    http.max_ratelimit_timeout = LONGEST_WAIT
    http.get_ratelimit = get_ratelimit  # type: ignore[method-assign]

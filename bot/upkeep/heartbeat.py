"""Fetching an uptime monitor's address every few minutes. Whoever knows the address can fool the monitor,
and the HTTP client's errors hold it, so only their kind is logged."""

import logging

import aiohttp
from pydantic import SecretStr

from bot.tables.background_jobs import Jobs

log = logging.getLogger(__name__)

MINUTES_BETWEEN, TIMEOUT_SECONDS = 2, 20


class Heartbeat:
    def __init__(self, url: SecretStr, jobs: Jobs) -> None:
        self._url, self._jobs = url, jobs
        self._minutes_left, self._is_fetching, self._failure = 0, False, ""

    def start_if_due(self) -> None:
        """Called every minute in which all is well."""
        self._minutes_left -= 1
        if self._url and self._minutes_left <= 0 and not self._is_fetching:
            self._minutes_left, self._is_fetching = MINUTES_BETWEEN, True
            self._jobs.start(self._beat())

    async def _beat(self) -> None:
        failure = await self._fetch()
        if failure and failure != self._failure:
            log.warning("SACBE_HEARTBEAT_URL could not be fetched (%s), and is tried again.", failure)
        elif self._failure and not failure:
            log.info("SACBE_HEARTBEAT_URL can be fetched again.")
        self._failure, self._is_fetching = failure, False

    async def _fetch(self) -> str:
        """What went wrong, if anything did."""
        timeout, no_cookies = aiohttp.ClientTimeout(total=TIMEOUT_SECONDS), aiohttp.DummyCookieJar()
        try:
            async with (
                aiohttp.ClientSession(timeout=timeout, cookie_jar=no_cookies) as session,
                session.get(self._url.get_secret_value()) as answer,
            ):
                return "" if answer.ok else f"status {answer.status}"
        except Exception as error:
            return type(error).__name__

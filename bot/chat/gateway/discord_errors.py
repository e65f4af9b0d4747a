"""How a call to Discord can fail."""

import aiohttp
import discord

#: discord.py retries 429, 500, 502, 504 and 524 itself, but raises 503, and a reset or time-out as it came.
DISCORD_FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
#: Closed DMs, an archived thread and a locked one, which may come with status 400.
_REFUSING_CODES = (50007, 50083, 160005)
#: Opening DMs too fast, and editing old messages too often. They pass, whatever status they come with.
_PASSING_CODES = (40003, 30046)


def is_refusal(error: Exception) -> bool:
    """Whether the channel or person can't be reached. Repeating such calls can get the host banned."""
    if not isinstance(error, discord.HTTPException) or is_passing(error):
        return False
    return error.status in (403, 404) or error.code in _REFUSING_CODES


def is_passing(error: Exception) -> bool:
    """Whether the same call may well work later."""
    if isinstance(error, discord.HTTPException):
        return error.status in (401, 408, 429) or error.status >= 500 or error.code in _PASSING_CODES
    return isinstance(error, DISCORD_FAILURES)


def was_answered(error: Exception) -> bool:
    """Whether an interaction has its first answer after all, from a call that seemed to fail."""
    return isinstance(error, discord.HTTPException) and error.code == 40060


def is_bad_token(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.status == 401

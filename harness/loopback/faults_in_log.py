"""Tells the faults in the bot's log from the weather."""

import re

from harness.loopback.guard import REFUSAL

_RECORD_START = re.compile(r"^(?=\d{4}-\d\d-\d\d )", re.MULTILINE)
#: discord.py logs these as errors, and then mends them.
_CONNECTING_AGAIN = re.compile(r" discord\.shard: (Attempting a reconnect|Failed to connect for shard_id)")
_OF_THE_NETWORK = re.compile(
    r"(aiohttp\.[\w.]+|discord\.gateway\.ReconnectWebSocket|discord\.errors\.ConnectionClosed"
    r"|Connection\w+Error|TimeoutError)(:|$)"
)


def _is_fault(record):
    first, *_ = lines = record.strip().splitlines() or [""]
    if REFUSAL in record:
        return True
    if " WARNING " in first:
        # A warning must name its cause.
        return bool(re.search(r": None$|\(None\)", first))
    is_weather = _CONNECTING_AGAIN.search(first) and _OF_THE_NETWORK.match(lines[-1])
    return " ERROR " in first and not is_weather


def faults_in(log):
    return [record for record in _RECORD_START.split(log) if _is_fault(record)]

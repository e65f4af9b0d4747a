"""What the tables ask of whoever carries their notices, and how that can fail."""

from typing import Protocol

from bot.tables.due_notices import DueNotice


class Unreachable(Exception):
    """The channel or person refuses messages. Asking again and again can get the host banned."""


class TryLater(Exception):
    """The same message may well arrive later."""


class Overtaken(Exception):
    """The turn passed on while its ping was being made."""


class Messenger(Protocol):
    """Each method returns the id of the message that it made, or raises one of the above."""

    async def post(self, due: DueNotice, *, ping: bool) -> int:
        """To the table's channel. `ping` says whether a handover may notify its player now."""

    async def send_direct(self, due: DueNotice) -> int:
        """To the person whom it is for."""

"""What the tables ask of whoever carries their notices, and how that can fail."""

from collections.abc import Sequence
from typing import Protocol

from bot.tables.due_notices import DueNotice
from bot.tables.loaded_table import LoadedTable


class Unreachable(Exception):
    """The channel or person refuses messages. Asking again and again can get the host banned."""


class Gone(Unreachable):
    """The channel is deleted, or the bot is no longer on its server."""


class TryLater(Exception):
    """The same message may well arrive later."""


class Overtaken(Exception):
    """The turn passed on while its ping was being made."""


class Messenger(Protocol):
    """Each method can raise one of the above. The first two return the id of the message."""

    async def post(self, due: DueNotice, pings: Sequence[int]) -> int:
        """To the table's channel, notifying those users. A prompt that has a message is changed in place."""

    async def send_direct(self, due: DueNotice) -> int:
        """To the person whom it is for."""

    async def post_aside(self, due: DueNotice) -> int | None:
        """Carries out an `Aside`. None if its channel is not to hear of the table."""

    async def stamp_if_ahead(self, loaded: LoadedTable) -> int | None:
        """The newest revision that a table's channel shows, if it has seen more moves than are stored."""

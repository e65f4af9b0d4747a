"""What listeners and callers learn of a change to a table."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from bot.model import Status, Table
from bot.tables.loaded_table import LoadedTable
from engine.words import Text


class Before(NamedTuple):
    """A table as it was before a change, as far as listeners compare it."""

    is_new: bool
    status: Status
    revision: int
    channel: int
    names: tuple[Text, ...]
    is_void: bool
    refused_since: float | None

    @classmethod
    def of(cls, table: Table, is_new: bool) -> "Before":
        refused_since = table.clock.refused_since
        return cls(
            is_new, table.status, table.revision, table.channel, table.names, table.is_void, refused_since
        )


#: Changes a table, or raises a `Refusal`.
Act: TypeAlias = Callable[[LoadedTable], object]


class Change(NamedTuple):
    """A change that has been stored, and whose notices are on their way."""

    loaded: LoadedTable
    #: Its notices go out whether or not this is awaited. False if one for the channel did not arrive.
    delivery: asyncio.Future[bool]

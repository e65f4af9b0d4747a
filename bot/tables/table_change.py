"""What listeners and callers learn of a change to a table."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from bot.model import Status, Table
from bot.tables.loaded_table import LoadedTable
from engine.words import Text


def holidays_at(table: Table) -> list[float | None]:
    return [seat.holiday.until for seat in table.seats]


class Before(NamedTuple):
    """A table as it was before a change, as far as listeners compare it."""

    is_new: bool
    status: Status
    revision: int
    channel: int
    names: tuple[Text, ...]
    is_void: bool
    refused_since: float | None
    holidays: list[float | None]

    @classmethod
    def of(cls, table: Table, is_new: bool) -> "Before":
        return cls(
            is_new,
            table.status,
            table.revision,
            table.channel,
            table.names,
            table.is_void,
            table.clock.refused_since,
            holidays_at(table),
        )


#: Changes a table, or raises a `Refusal`.
Act: TypeAlias = Callable[[LoadedTable], object]


class Change(NamedTuple):
    """A change that has been stored, and whose notices are on their way."""

    loaded: LoadedTable
    #: Its notices go out whether or not this is awaited. False if one for the channel did not arrive.
    delivery: asyncio.Future[bool]

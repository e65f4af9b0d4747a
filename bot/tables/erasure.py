"""Erasing a person."""

from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from sqlite3 import Connection

from bot.model import Kind, Seat, Status, Where
from bot.store import notices, people, tables
from bot.tables import lobby, turn_flow
from bot.tables.errors import Damaged
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.transactions import Transactions

ANONYMOUS = "Anonymous"


def _unseat(loaded: LoadedTable, caller: Caller) -> None:
    table, index = loaded.table, loaded.table.seat_of(caller.user)
    if table.status is Status.LOBBY and index is not None:
        lobby.leave(loaded, caller)
        return
    if table.offer and (table.offer.newcomer == caller.user or table.offer.seat == index):
        table.offer = None
    if table.motion and caller.user in table.motion.ayes:
        table.motion = None
    for seat in table.seats:
        if seat.owner == caller.user:
            seat.owner = None
    if index is None:
        return
    plays_on = table.status is Status.RUNNING and index not in loaded.state.resigned
    table.seats[index] = Seat(
        name=ANONYMOUS, owner=table.seats[index].owner, level="normal" if plays_on else None
    )
    turn_flow.stop_if_deserted(loaded)
    if plays_on and table.is_open:
        text = f"Player {index + 1} has left. The computer plays on; /game replace gives the seat away."
        loaded.announce(Kind.NEWS, text)
        if index == loaded.state.to_move:
            turn_flow.hand_over(loaded)


async def erase(transactions: Transactions, caller: Caller) -> AsyncIterator[LoadedTable]:
    """Removes all that is stored about the caller. Yields each table once it has changed.

    It can be run again if it is cut short.
    """
    for row in await transactions.database.read(tables.naming, caller.user):
        await transactions.database.write(notices.drop_worded, row.id)
        try:
            yield await transactions.change(Where(row.channel, row.id), partial(_unseat, caller=caller))
        except Damaged:
            await transactions.database.write(_blank_damaged, row, caller.user)
    await transactions.database.write(people.forget, caller.user)
    await transactions.database.scrub()


def _blank_damaged(db: Connection, row: tables.Row, user: int) -> None:
    """A table that can't be replayed loses the person all the same; if it can't even be read, everyone."""
    body = None
    with suppress(ValueError):
        body = row.table()
        body.offer = body.motion = None
        for index, seat in enumerate(body.seats):
            owner = None if seat.owner == user else seat.owner
            kept = Seat(name=ANONYMOUS) if seat.user == user else seat
            body.seats[index] = kept.model_copy(update={"owner": owner})
    tables.replace_body(db, row.id, body)

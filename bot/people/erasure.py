"""Erasing a person."""

from contextlib import suppress
from functools import partial
from sqlite3 import Connection
from typing import TYPE_CHECKING

from bot.model import ANONYMOUS, Person, Seat, Status, Table, TableRow, Where
from bot.notices import PlayerErased
from bot.store import invitations, notices, people, reviews, tables
from bot.tables.errors import Damaged
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.lobby import seating
from bot.tables.turns import turn_flow

if TYPE_CHECKING:
    from bot.tables.service import TableService


def _strike_out(table: Table, user: int) -> None:
    """Removes a person from all but a seat."""
    if table.offer and (table.offer.newcomer == user or table.offer.seat == table.seat_of(user)):
        table.offer = None
    for asked in table.votes:
        asked.ayes = [other for other in asked.ayes if other != user]
    table.former_players = [person for person in table.former_players if person.user != user]
    table.removed = [other for other in table.removed if other != user]
    if table.opener == user:
        table.opener = None
    if table.named_by == user:
        table.named_by, table.setup.name = None, ""
    for invitation in table.invitations:
        if invitation.by.user == user:
            invitation.by = ANONYMOUS
        if invitation.person.user == user:
            invitation.person, invitation.state = ANONYMOUS, "withdrawn"
    for seat in table.seats:
        if seat.owner == user:
            seat.owner = None


def _unseat(loaded: LoadedTable, caller: Caller) -> None:
    table, index = loaded.table, loaded.table.seat_of(caller.user)
    _strike_out(table, caller.user)
    if table.status is Status.LOBBY:
        seating.unseat(loaded, caller.user)
        return
    if index is None:
        return
    plays_on = table.status is Status.RUNNING and index not in loaded.state.resigned
    table.seats[index] = Seat(
        name=ANONYMOUS.name, owner=table.seats[index].owner, level="normal" if plays_on else None
    )
    turn_flow.stop_if_deserted(loaded)
    if plays_on and table.is_open:
        loaded.announce(PlayerErased(seat=index))
        if index == loaded.to_move:
            turn_flow.hand_over(loaded)


async def erase(service: "TableService", caller: Caller) -> None:
    """Removes all that is stored about the caller. It can be run again if it is cut short."""
    database, user = service.database, caller.user
    # First, so that no league opens another game for them.
    await service.leagues.erase(user)
    rows = await database.read(tables.naming, user)

    def clear_news_and_turns(db: Connection) -> None:
        notices.anonymise(db, Person(user=user, name=caller.name))
        for row in rows:
            people.forget_at_table(db, user, row.id)

    # First, since the tables forget the person as they change; and last, for what happened meanwhile.
    await database.write(clear_news_and_turns)
    for row in rows:
        try:
            await service.change(Where(row.channel, row.id), partial(_unseat, caller=caller))
        except Damaged:
            await database.write(_blank_damaged, row, user)
    await database.write(clear_news_and_turns)
    await database.write(invitations.forget, user)
    await database.write(reviews.forget, user)
    await database.write(people.forget, user)
    await database.scrub()


def _blank_damaged(db: Connection, row: TableRow, user: int) -> None:
    """A table that can't be replayed loses the person all the same; if it can't even be read, everyone."""
    body = None
    with suppress(ValueError):
        body = row.table()
        _strike_out(body, user)
        if (index := body.seat_of(user)) is not None:
            body.seats[index] = Seat(name=ANONYMOUS.name, owner=body.seats[index].owner)
    tables.replace_body(db, row.id, body)

"""Loading and storing a private board. Its table is read, and never written."""

from collections.abc import Callable
from sqlite3 import Connection

from bot.model import Where
from bot.model.exploration import Exploration
from bot.store import explorations
from bot.tables.errors import Repeated
from bot.tables.exploring.explorer import Explorer
from bot.tables.loaded_table import LoadedTable
from bot.tables.request import UNHURRIED, Request
from bot.tables.service import TableService
from bot.tables.transactions import Transactions
from bot.tables.turns import plans, play

#: Besides the running games in which a person has a seat, so many games keep their lines for them.
GAMES_KEPT = 20


def _plan_button(loaded: LoadedTable) -> tuple[bool, bool]:
    """Whether the live board offers to play the mover's plan, and whether that is marked as final."""
    seat = loaded.mover
    return (
        (True, plans.is_final(loaded, seat)) if seat and plans.is_playable(loaded, seat) else (False, False)
    )


class Explorations:
    def __init__(self, transactions: Transactions, tables: TableService) -> None:
        self._transactions, self._database, self._tables = transactions, transactions.database, tables

    async def change(
        self, where: Where, user: int, act: Callable[[Explorer], object], request: Request = UNHURRIED
    ) -> Explorer:
        """Applies `act` to the person's private board. If that raises, nothing has changed."""
        async with self._transactions.holding(where, request) as loaded:
            loaded.require_started()
            table, button = loaded.table.id, _plan_button(loaded)

            def read(db: Connection) -> Exploration:
                if request.id is not None and request.id == explorations.last_command(db, table, user):
                    raise Repeated
                return explorations.at_table(db, table, [user]).get(user) or Exploration()

            loaded.explorations[user] = exploration = await self._database.read(read)
            version = exploration.version
            act(explorer := Explorer(loaded, user, exploration))

            def write(db: Connection) -> None:
                explorations.save(db, table, user, exploration, request.id or 0)
                explorations.keep_latest(db, user, GAMES_KEPT)

            if exploration.version != version:
                await self._database.write(write)
        if _plan_button(loaded) != button:
            await self._tables.change(loaded.where, play.repost_board)
        return explorer

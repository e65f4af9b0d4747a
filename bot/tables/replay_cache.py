"""From a stored row to a table and its replayed game."""

from sqlite3 import Connection
from threading import Lock

from cachetools import LRUCache

from bot.model import Status, Table, TableRow
from bot.store import tables
from bot.tables.errors import Damaged
from engine.errors import Refusal
from engine.game import MIN_PLAYERS
from engine.history import History
from engine.registry import GAMES

#: Positions of replayed games kept in memory, at 400 to 900 bytes each; a whole game has about 500.
#: Any other game is replayed from its log when it is next needed.
CACHED_POSITIONS = 50_000
#: What a game weighs besides its entries, so that lobbies count too.
_OPENING = 5


class ReplayCache:
    """Used from the database's threads and from the event loop."""

    def __init__(self) -> None:
        #: By table, a revision and its history.
        self._histories: LRUCache[int, tuple[int, History]] = LRUCache(
            CACHED_POSITIONS, lambda kept: min(_OPENING + len(kept[1].steps), CACHED_POSITIONS)
        )
        self._lock = Lock()

    def load(self, db: Connection, row: TableRow) -> tuple[Table, History]:
        """Raises `Damaged`."""
        try:
            table = row.table()
            with self._lock:
                revision, history = self._histories.get(table.id, (None, None))
            if history is None or revision != table.revision:
                players, log = max(len(table.seats), MIN_PLAYERS), tables.log(db, table.id)
                history = History.replay(GAMES[table.game], players, table.setup.options, log)
            if table.status is Status.RUNNING and history.state.to_move is None:
                raise ValueError("its log stops where nobody is to move")
        except (ValueError, KeyError, TypeError, Refusal) as cause:
            raise Damaged(row.id, cause) from cause
        self.remember(table, history)
        return table, history

    def remember(self, table: Table, history: History) -> None:
        with self._lock:
            self._histories[table.id] = (table.revision, history)

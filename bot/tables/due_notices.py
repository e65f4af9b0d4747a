"""Which notice of a table is next, and whether it still matters."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.model import Preferences, Where
from bot.notices import (
    AboutTurn,
    BoardChanged,
    Live,
    Notice,
    Nudge,
    Overdue,
    Replacing,
    SeatOffered,
    TookBack,
    VoteAsked,
    addressee,
)
from bot.store import notices, people, tables
from bot.tables import clocks
from bot.tables.loaded_table import LoadedTable
from bot.tables.transactions import Transactions


class DueNotice(NamedTuple):
    """A notice, with all that is needed to deliver it."""

    id: int
    notice: Notice
    #: The command that caused it, whose reply may carry it.
    request: int | None
    attempts: int
    loaded: LoadedTable
    #: Those of the person whom it is for.
    preferences: Preferences
    #: Whether it calls someone to their first turn ever in this game.
    is_debut: bool

    @property
    def is_current(self) -> bool:
        loaded, table = self.loaded, self.loaded.table
        match self.notice:
            case BoardChanged(revision=revision) | TookBack(revision=revision):
                return table.is_open and revision == table.revision
            case VoteAsked(question=question, opened=opened):
                return table.vote is not None and (table.vote.question, table.vote.opened) == (
                    question,
                    opened,
                )
            case SeatOffered(user=user, seat=seat):
                return table.offer is not None and (table.offer.newcomer, table.offer.seat) == (user, seat)
            case Nudge() if not clocks.is_spent(loaded):
                return False
            case Overdue() if not (clocks.is_overdue(loaded) and len(loaded.people) > 1):
                return False
            case AboutTurn(user=user, turn=turn):
                return turn == table.turn and user == clocks.awaited(loaded)
        return True

    @property
    def replaces_board(self) -> bool:
        """A notice that arrives late leaves a newer board alone."""
        return isinstance(self.notice, Replacing) and self.id > self.loaded.board_notice


def next_due(db: Connection, transactions: Transactions, where: Where) -> DueNotice | None:
    assert where.table is not None
    waiting = notices.first_due(db, where.table, transactions.time.wall())
    if waiting is None:
        return None
    loaded, user = transactions.load(db, where), addressee(waiting.notice)
    if user is None:
        # A board that is shown again before its player has moved is their call once more.
        reader = clocks.awaited(loaded) if isinstance(waiting.notice, Live) else None
        return DueNotice(*waiting, loaded, people.preferences(db, reader) if reader else Preferences(), False)
    is_first_turn = bool(loaded.mover and not loaded.mover.turns)
    is_debut = is_first_turn and not tables.has_played(db, user, loaded.table.game, where.table)
    return DueNotice(*waiting, loaded, people.preferences(db, user), is_debut)

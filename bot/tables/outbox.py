"""The bookkeeping of notices: which is next, which still matter, and what became of each."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.model import HOUR, PERSONAL, Kind, Notice, Preferences, Where
from bot.store import notices, people, tables
from bot.tables import clocks
from bot.tables.loaded_table import LoadedTable
from bot.tables.transactions import Transactions

FIRST_RETRY, LONGEST_RETRY = 30, HOUR
#: The kinds that take the place of the lobby or live board, and of those, the ones that become it.
REPLACING = (Kind.BOARD, Kind.HANDOVER, Kind.SUMMARY, Kind.CLOSING)
LIVE = (Kind.BOARD, Kind.HANDOVER)


class DueNotice(NamedTuple):
    """A notice, with all that is needed to deliver it."""

    notice: Notice
    loaded: LoadedTable
    #: Those of the person whom it is for.
    preferences: Preferences
    #: Whether it calls someone to their first turn ever in this game.
    is_debut: bool

    @property
    def is_current(self) -> bool:
        notice, table = self.notice, self.loaded.table
        if notice.kind is Kind.BOARD:
            return table.is_open and notice.revision == table.revision
        if notice.kind is Kind.MOTION:
            # A notice that comes late may be of an earlier question.
            return table.motion is not None and f"to {table.motion.question} " in notice.text
        if notice.kind is Kind.OFFER:
            return table.offer is not None and (table.offer.newcomer, table.offer.seat) == (
                notice.user,
                notice.start,
            )
        if notice.kind is Kind.NUDGE and not clocks.is_spent(self.loaded):
            return False
        if notice.kind is Kind.OVERDUE and not (
            clocks.is_overdue(self.loaded) and len(self.loaded.people) > 1
        ):
            return False
        if notice.kind in (Kind.HANDOVER, Kind.OVERDUE, *PERSONAL):
            return notice.turn == table.turn and notice.user == clocks.awaited(self.loaded)
        return True

    @property
    def replaces_board(self) -> bool:
        """A notice that arrives late leaves a newer board alone."""
        return self.notice.kind in REPLACING and self.notice.id > self.loaded.board_notice


def next_due(db: Connection, transactions: Transactions, where: Where) -> DueNotice | None:
    assert where.table is not None
    notice = notices.first_due(db, where.table, transactions.uptime.wall())
    if notice is None:
        return None
    loaded = transactions.load(db, where)
    if notice.user is None:
        return DueNotice(notice, loaded, Preferences(), False)
    is_first_turn = bool(loaded.mover and not loaded.mover.turns)
    is_debut = is_first_turn and not tables.has_played(db, notice.user, loaded.table.game, where.table)
    return DueNotice(notice, loaded, people.preferences(db, notice.user), is_debut)


def arrived(db: Connection, due_notice: DueNotice, message: int, ping_due: float | None = None) -> None:
    """`ping_due` is set when a board went out without its ping, which then follows by itself."""
    notice, table = due_notice.notice, due_notice.loaded.table.id
    notices.remove(db, notice.id)
    if notice.kind in PERSONAL:
        # All that piled up during an absence says the same thing, and one ping is enough.
        notices.remove_personal(db, table, notice.user)
    if due_notice.replaces_board:
        notices.set_board_message(db, table, message if notice.kind in LIVE else None, notice.id)
    if ping_due is not None:
        _ping_at(db, due_notice, ping_due)


def failed(db: Connection, due_notice: DueNotice, now: float) -> None:
    notice = due_notice.notice.model_copy(update={"attempts": due_notice.notice.attempts + 1})
    due = now + min(LONGEST_RETRY, FIRST_RETRY * 2 ** min(due_notice.notice.attempts, 10))
    notices.put_off(db, notice, due)
    if notice.kind not in PERSONAL:
        notices.schedule_public(db, due_notice.loaded.table.id, due)


def channel_refused(db: Connection, due_notice: DueNotice, now: float) -> None:
    """The notice waits for the channel's next command; a ping by DM need not."""
    notice, table = due_notice.notice, due_notice.loaded.table.id
    if notice.kind is Kind.HANDOVER and not notice.pinged and due_notice.preferences.notify == "dm":
        _ping_at(db, due_notice, now)
        notice = notice.model_copy(update={"pinged": True})
    notices.block(db, table)
    notices.put_off(db, notice, None)


def _ping_at(db: Connection, due_notice: DueNotice, due: float) -> None:
    ping = Notice(kind=Kind.PING, user=due_notice.notice.user, turn=due_notice.notice.turn)
    notices.add(db, due_notice.loaded.table.id, [ping], due)


def dm_refused(db: Connection, due_notice: DueNotice, now: float) -> None:
    """From now on this person is told in the channel."""
    assert due_notice.notice.user is not None
    people.change_preferences(db, due_notice.notice.user, {"notify": "channel"})
    text = "Your direct messages are closed to me, so I'll tell you here. /settings changes that."
    notices.put_off(db, due_notice.notice.model_copy(update={"text": text}), now)

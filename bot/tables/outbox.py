"""The bookkeeping of notices: which is next, which still matter, and what became of each."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.model import HOUR, PERSONAL, Kind, Notice, Preferences, Where
from bot.store import notices, people, tables
from bot.tables import clocks
from bot.tables.loaded_table import Sitting
from bot.tables.transactions import Desk

FIRST_RETRY, LONGEST_RETRY = 30, HOUR
#: The kinds that take the place of the lobby or live board, and of those, the ones that become it.
REPLACING = (Kind.BOARD, Kind.HANDOVER, Kind.SUMMARY, Kind.CLOSING)
LIVE = (Kind.BOARD, Kind.HANDOVER)


class Errand(NamedTuple):
    """A notice, with all that is needed to deliver it."""

    notice: Notice
    sitting: Sitting
    #: Those of the person whom it is for.
    preferences: Preferences
    #: Whether it calls someone to their first turn ever in this game.
    is_debut: bool

    @property
    def is_current(self) -> bool:
        notice, table = self.notice, self.sitting.table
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
        if notice.kind is Kind.NUDGE and not clocks.is_spent(self.sitting):
            return False
        if notice.kind is Kind.OVERDUE and not (
            clocks.is_overdue(self.sitting) and len(self.sitting.people) > 1
        ):
            return False
        if notice.kind in (Kind.HANDOVER, Kind.OVERDUE, *PERSONAL):
            return notice.turn == table.turn and notice.user == clocks.awaited(self.sitting)
        return True

    @property
    def replaces_board(self) -> bool:
        """A notice that arrives late leaves a newer board alone."""
        return self.notice.kind in REPLACING and self.notice.id > self.sitting.board_notice


def next_errand(db: Connection, desk: Desk, where: Where) -> Errand | None:
    assert where.table is not None
    notice = notices.first_due(db, where.table, desk.uptime.wall())
    if notice is None:
        return None
    sitting = desk.sit(db, where)
    if notice.user is None:
        return Errand(notice, sitting, Preferences(), False)
    is_first_turn = bool(sitting.mover and not sitting.mover.turns)
    is_debut = is_first_turn and not tables.has_played(db, notice.user, sitting.table.game, where.table)
    return Errand(notice, sitting, people.preferences(db, notice.user), is_debut)


def arrived(db: Connection, errand: Errand, message: int, ping_due: float | None = None) -> None:
    """`ping_due` is set when a board went out without its ping, which then follows by itself."""
    notice, table = errand.notice, errand.sitting.table.id
    notices.remove(db, notice.id)
    if notice.kind in PERSONAL:
        # All that piled up during an absence says the same thing, and one ping is enough.
        notices.remove_personal(db, table, notice.user)
    if errand.replaces_board:
        notices.set_board_message(db, table, message if notice.kind in LIVE else None, notice.id)
    if ping_due is not None:
        _ping_at(db, errand, ping_due)


def failed(db: Connection, errand: Errand, now: float) -> None:
    notice = errand.notice.model_copy(update={"attempts": errand.notice.attempts + 1})
    due = now + min(LONGEST_RETRY, FIRST_RETRY * 2 ** min(errand.notice.attempts, 10))
    notices.put_off(db, notice, due)
    if notice.kind not in PERSONAL:
        notices.schedule_public(db, errand.sitting.table.id, due)


def channel_refused(db: Connection, errand: Errand, now: float) -> None:
    """The notice waits for the channel's next command; a ping by DM need not."""
    notice, table = errand.notice, errand.sitting.table.id
    if notice.kind is Kind.HANDOVER and not notice.pinged and errand.preferences.notify == "dm":
        _ping_at(db, errand, now)
        notice = notice.model_copy(update={"pinged": True})
    notices.block(db, table)
    notices.put_off(db, notice, None)


def _ping_at(db: Connection, errand: Errand, due: float) -> None:
    ping = Notice(kind=Kind.PING, user=errand.notice.user, turn=errand.notice.turn)
    notices.add(db, errand.sitting.table.id, [ping], due)


def dm_refused(db: Connection, errand: Errand, now: float) -> None:
    """From now on this person is told in the channel."""
    assert errand.notice.user is not None
    people.change_preferences(db, errand.notice.user, {"notify": "channel"})
    text = "Your direct messages are closed to me, so I'll tell you here. /settings changes that."
    notices.put_off(db, errand.notice.model_copy(update={"text": text}), now)

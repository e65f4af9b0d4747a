"""Delivers each table's notices, in order, until each has arrived or no longer matters."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from functools import partial
from sqlite3 import Connection
from typing import TypeAlias
from weakref import WeakValueDictionary

from bot.delivery.due_notices import DueNotice, next_due
from bot.delivery.messenger import Gone, Messenger, Overtaken, TryLater, Unreachable
from bot.model import HOUR, Preferences, Where
from bot.notices import (
    Aside,
    Called,
    CardChanged,
    Handover,
    Live,
    Notice,
    Nudge,
    Personal,
    Ping,
    Reminder,
    StandInCalled,
    keeps_order,
)
from bot.people.quiet_hours import next_reachable
from bot.store import cards, notices, people
from bot.tables import announcements
from bot.tables.transactions import Transactions
from bot.tables.turns import turn_flow

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 30, HOUR
#: A notice that fails for a reason of our own is given up after this, so that it holds up no others.
ATTEMPTS_AT_A_FAULT = 3
#: How to record what became of a notice.
Outcome: TypeAlias = Callable[[Connection], None]


class Outbox:
    def __init__(self, transactions: Transactions, messenger: Messenger) -> None:
        self._transactions = transactions
        self._messenger = messenger
        self._locks: WeakValueDictionary[Where, asyncio.Lock] = WeakValueDictionary()
        #: What became of a notice, until the database has taken it: a full disk must repeat no ping.
        self._unrecorded: dict[Where, Outcome] = {}
        self._stopped = False

    async def unblock(self, channel: int) -> None:
        """Tries a refusing channel again, since someone has just used a command there."""
        for where in await self._transactions.database.read(notices.blocked_in, channel):
            await self.deliver(where, unblock=True)

    async def deliver(self, where: Where, *, unblock: bool = False) -> bool:
        """Sends all that is due at a table. False if something for the channel did not arrive."""
        database, complete = self._transactions.database, True
        async with self._locks.setdefault(where, asyncio.Lock()):
            if unblock:
                assert where.table is not None
                await database.write(notices.unblock, where.table, self._transactions.time.wall())
            while True:
                if where in self._unrecorded:
                    await database.write(self._unrecorded[where])
                    del self._unrecorded[where]
                due = None if self._stopped else await database.read(next_due, self._transactions, where)
                if due is None:
                    return complete
                try:
                    self._unrecorded[where] = await self._attempt(due)
                except Overtaken:
                    self._unrecorded[where] = partial(notices.remove, notice=due.id)
                except Gone:
                    await self._transactions.change(where, turn_flow.close_unreachable)
                    self._unrecorded[where] = partial(notices.remove_all, table=due.loaded.table.id)
                except Exception as error:
                    self._unrecorded[where] = self._after_failure(due, error)
                    complete = complete and not keeps_order(due.notice)

    async def stop(self) -> None:
        """Lets what is on its way arrive and be recorded. The rest waits for the next start."""
        self._stopped = True
        for lock in list(self._locks.values()):
            async with lock:
                pass

    async def _attempt(self, due: DueNotice) -> Outcome:
        notice, now = due.notice, self._transactions.time.wall()
        if not due.is_current:
            return partial(notices.remove, notice=due.id)
        if isinstance(notice, Aside):
            try:
                return partial(_aside_done, due=due, message=await self._messenger.post_aside(due))
            except Unreachable as refusal:
                log.warning(
                    "Game %d: channel %d refuses its news: %r",
                    due.loaded.table.id,
                    notice.channel,
                    refusal.__cause__,
                )
                return partial(_aside_done, due=due, message=None)
        reachable, by_dm = next_reachable(due.preferences, now), due.preferences.notify == "dm"
        if isinstance(notice, Personal) and reachable > now:
            return partial(notices.put_off, notice=due.id, due=reachable)
        if isinstance(notice, Personal) and by_dm:
            try:
                return partial(_arrived, due=due, message=await self._messenger.send_direct(due), later={})
            except Unreachable:
                return partial(_dm_refused, number=due.id, notice=notice, now=now)
        called = _to_ping(due)
        later = {
            user: reachable
            for user, theirs in called.items()
            if (reachable := next_reachable(theirs, now)) > now or theirs.notify == "dm"
        }
        message = await self._messenger.post(due, [user for user in called if user not in later])
        return partial(_arrived, due=due, message=message, later=later)

    def _after_failure(self, due: DueNotice, error: Exception) -> Outcome:
        table, kind, now = due.loaded.table, due.notice.kind, self._transactions.time.wall()
        if isinstance(error, Unreachable):
            if not due.loaded.blocked:
                complaint = "Game %d: channel %d refuses posts until its next command: %r"
                log.warning(complaint, table.id, table.channel, error.__cause__)
            return partial(_channel_refused, due=due, now=now)
        if isinstance(error, TryLater):
            log.warning(
                "Game %d: a %s notice failed, and will be tried again: %r", table.id, kind, error.__cause__
            )
        else:
            log.error("Game %d: a %s notice could not be posted.", table.id, kind, exc_info=error)
            if due.attempts + 1 >= ATTEMPTS_AT_A_FAULT:
                return partial(notices.remove, notice=due.id)
        return partial(_failed, due=due, now=now)


def _to_ping(due: DueNotice) -> Mapping[int, Preferences]:
    """Whom a notice calls. A prompt does so only with its first message."""
    match due.notice:
        case Personal() | Handover(pinged=False):
            return {due.notice.user: due.preferences}
        case StandInCalled(by_another=False):
            return {}
    return (due.called or {}) if due.prompt_message is None else {}


def _arrived(db: Connection, due: DueNotice, message: int, later: Mapping[int, float]) -> None:
    """`later` has the users whom the message was not to ping, and when their pings follow by themselves."""
    notice, table = due.notice, due.loaded.table.id
    notices.remove(db, due.id)
    if isinstance(notice, Ping | Reminder | Nudge):
        # All that piled up during an absence says the same thing, and one ping is enough.
        notices.remove_turn_pings(db, table, notice.user)
    if due.replaces_board:
        notices.set_board_message(db, table, message if isinstance(notice, Live) else None, due.id)
    if due.prompt and not isinstance(notice, Called):
        notices.set_prompt_message(db, table, due.prompt, None if due.called is None else message)
    for user, when in later.items():
        if isinstance(notice, Handover):
            notices.add(db, table, [Ping(user=user, turn=notice.turn)], when)
        elif due.prompt:
            notices.add(db, table, [Called(user=user, prompt=due.prompt)], when)


def _aside_done(db: Connection, due: DueNotice, message: int | None) -> None:
    """A card that can't be posted is given up, so that a refusing channel is not asked again and again."""
    notices.remove(db, due.id)
    if due.role and message is None:
        announcements.cancel_role_ping(db, due.loaded.table.guild)
    if isinstance(due.notice, CardChanged) and message is None:
        cards.remove(db, due.loaded.table.id, due.notice.channel)
    elif isinstance(due.notice, CardChanged):
        cards.save(db, due.loaded.table.id, due.notice.channel, message)


def retry_delay(attempts: int) -> float:
    return min(LONGEST_RETRY, FIRST_RETRY * 2.0 ** min(attempts, 10))


def _failed(db: Connection, due: DueNotice, now: float) -> None:
    retry = now + retry_delay(due.attempts)
    notices.put_off(db, due.id, retry, failed=True)
    if keeps_order(due.notice):
        notices.schedule_public(db, due.loaded.table.id, retry)


def _channel_refused(db: Connection, due: DueNotice, now: float) -> None:
    """The notice waits for the channel's next command; a ping by DM need not."""
    notice, table = due.notice, due.loaded.table.id
    if isinstance(notice, Handover) and not notice.pinged and due.preferences.notify == "dm":
        notices.add(db, table, [Ping(user=notice.user, turn=notice.turn)], now)
        notices.rewrite(db, due.id, notice.model_copy(update={"pinged": True}))
    notices.block(db, table)
    notices.put_off(db, due.id, None)


def _dm_refused(db: Connection, number: int, notice: Notice, now: float) -> None:
    """From now on this person is told in the channel."""
    assert isinstance(notice, Personal)
    people.change_preferences(db, notice.user, {"notify": "channel"})
    notices.rewrite(db, number, notice.model_copy(update={"dm_closed": True}))
    notices.put_off(db, number, now)

"""The reviews that people have asked for. They take turns step by step, and each is worked out only once."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from sqlite3 import Connection
from typing import TypeAlias

from bot.computer.search_pool import SearchPool
from bot.errors import StorageFailed
from bot.model import PlayedBy, Status, TurnPart, Where
from bot.store import reviews, turns
from bot.store.database import Database
from bot.tables.background_jobs import Jobs
from bot.tables.deadlines.time_without_downtime import TableTime
from bot.tables.errors import Refused
from bot.tables.loaded_table import LoadedTable
from bot.tables.lobby import copies_of_running_games
from bot.tables.service import TableService
from engine.coach.review import Review, share_done
from engine.words import say

log = logging.getLogger(__name__)

_FOR_THE_ABSENT = (PlayedBy.SKIP, PlayedBy.STAND_IN)
#: The reviews that one person can have waiting.
MOST_WAITING = 3
#: Is given the review after each step, or None if it has failed.
Follower: TypeAlias = Callable[[Review | None], Awaitable[None]]

NOT_PLAYED_OUT = say(
    "Only a finished game can be reviewed, and game {number} was not played to its end. /history has its "
    "turns."
)
NOT_OVER_YET = say(
    "Only a finished game can be reviewed, and game {number} is not over yet. /history has its turns."
)
TOO_MANY_WAITING = say("You have {most} reviews waiting, which is the limit. Ask when one is done.")


def _made_by_others(loaded: LoadedTable, parts: Sequence[TurnPart]) -> set[int]:
    """Returns the entries that are not the doing of whoever has their seat now: those from before an import,
    those of a seat's earlier player, and those that were made for someone who was away."""
    table, steps = loaded.table, loaded.history.steps
    imported = (parts[0].start if parts else len(steps)) if table.imported else 0
    others = {index for index in range(imported) if steps[index].seat is not None}
    for part in parts:
        is_erased = part.played_by is PlayedBy.PERSON and part.user is None
        is_former = part.played_by is not PlayedBy.TABLE and part.user != table.seats[part.seat].user
        if part.played_by in _FOR_THE_ABSENT or is_former or is_erased:
            others.update(range(part.start, part.stop))
    return others


class ReviewQueue:
    def __init__(
        self, database: Database, time: TableTime, jobs: Jobs, tables: TableService, searches: SearchPool
    ) -> None:
        self._database, self._time, self._jobs = database, time, jobs
        self._tables, self._searches = tables, searches
        self._work: asyncio.Task[bool] | None = None
        # After a start, the database may hold some.
        self._has_backlog = True
        #: By table; then by person, and whether their message is public.
        self._followers: dict[int, dict[tuple[int, bool], Follower]] = defaultdict(dict)

    async def ask(self, loaded: LoadedTable, user: int) -> Review:
        """The review as far as it is worked out. The rest follows by itself."""
        table, now = loaded.table.id, self._time.wall()
        if loaded.table.status is not Status.FINISHED:
            refusal = NOT_PLAYED_OUT if loaded.table.status is Status.ABANDONED else NOT_OVER_YET
            raise Refused(refusal(number=table))
        copies_of_running_games.require_no_copy(loaded)

        def queue(db: Connection) -> Review:
            if (review := reviews.so_far(db, table)) is not None:
                return review
            if reviews.count_waiting(db, user) >= MOST_WAITING:
                raise Refused(TOO_MANY_WAITING(most=MOST_WAITING))
            reviews.add(db, table, user, now)
            return Review()

        if (review := await self._database.read(reviews.so_far, table)) is not None:
            return review
        review = await self._database.write(queue)
        self._has_backlog = True
        self.start_if_due()
        return review

    async def follow(self, loaded: LoadedTable, user: int, is_public: bool, follower: Follower) -> None:
        """Replaces the person's earlier follower of that kind, so that asking again costs no more edits."""
        table = loaded.table.id
        self._followers[table][user, is_public] = follower
        review = await self._database.read(reviews.so_far, table)
        if review is None or share_done(loaded.history, review) == 1:
            await self._tell(table, review, is_last=True)

    async def _tell(self, table: int, review: Review | None, is_last: bool) -> None:
        followers = self._followers.pop(table, {}) if is_last else self._followers.get(table, {})
        await asyncio.gather(*(self._jobs.guard(each(review)) for each in followers.values()))

    def start_if_due(self) -> None:
        if self._has_backlog and (self._work is None or self._work.done()):
            self._work = self._jobs.start(self._work_off())

    async def _work_off(self) -> None:
        try:
            while self._has_backlog:
                self._has_backlog = False
                while waiting := await self._database.read(reviews.waiting):
                    for where in waiting:
                        await self._take_step(where)
        except Exception:
            self._has_backlog = True
            raise

    async def _take_step(self, where: Where) -> None:
        table = where.table
        assert table is not None
        try:
            loaded = await self._tables.look(where)
            review = await self._database.read(reviews.so_far, table) or Review()
            by_others = _made_by_others(loaded, await self._database.read(turns.of_table, table))
            review = await self._searches.review(loaded.history, review, by_others)
            is_done = share_done(loaded.history, review) == 1
            await self._database.write(reviews.save, table, review, is_done)
            await self._tell(table, review, is_done)
        except StorageFailed:
            raise
        except Exception:
            log.exception("Game %s could not be reviewed.", table)
            await self._database.write(reviews.remove, table)
            await self._tell(table, None, is_last=True)

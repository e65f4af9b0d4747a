"""Table time: a clock that stands still while the bot is down, so that downtime counts against nobody.

One stored total serves every table, so starting up costs the same however many there are. After a crash
the bot counts itself down since it was last saved as seen, which errs in the players' favour. A step of
the host's clock counts as downtime too, of either sign, and so moves no deadline.
"""

import math
from collections.abc import Callable
from sqlite3 import Connection

from bot.model import HOUR, MINUTE
from bot.store import bot_state
from bot.store.database import Database

#: A longer gap between two beats means that the process was stopped, suspended or cut off from Discord.
LONGEST_GAP = 3 * MINUTE
SAVE_EVERY = HOUR
#: A clock may be corrected backwards by so many seconds unnoticed.
_JITTER = 5


class TableTime:
    def __init__(self, database: Database, wall: Callable[[], float]) -> None:
        #: Unix time. Everything that needs the time of day asks this.
        self.wall = wall
        #: Set when the host's clock has stepped back, until whoever times things by it has seen to that.
        self.was_put_back = False
        self._database = database
        self._downtime = self._seen = self._saved = 0.0

    async def load(self) -> None:
        await self.read()
        await self._database.write(self.save)

    async def read(self) -> None:
        """Goes on from where the bot was last seen, without noting that it is up."""
        last_seen, self._downtime = await self._database.read(bot_state.uptime)
        self._seen = self.wall()
        if last_seen is not None:
            self._downtime += self._seen - last_seen
            self.was_put_back = self._seen < last_seen

    def beat(self) -> None:
        """Notes that the bot is up and connected."""
        now = self.wall()
        if not self._is_steady(now):
            self._downtime += now - self._seen
            self.was_put_back, self._saved = self.was_put_back or now < self._seen, -math.inf
        self._seen = now

    def _is_steady(self, wall: float) -> bool:
        return -_JITTER <= wall - self._seen <= LONGEST_GAP

    @property
    def needs_saving(self) -> bool:
        return self._seen - self._saved >= SAVE_EVERY

    def save(self, db: Connection) -> None:
        bot_state.save_uptime(db, self._seen, self._downtime)
        self._saved = self._seen

    def now(self) -> float:
        wall = self.wall()
        return (wall if self._is_steady(wall) else self._seen) - self._downtime

    def to_wall(self, table_time: float) -> float:
        wall = self.wall()
        return table_time + self._downtime + (0 if self._is_steady(wall) else wall - self._seen)

"""The one way in to the tables. It judges a change, stores it, wakes the computer and has it announced.

It knows nothing of Discord, so a game can be opened, played and followed without an interaction.
"""

import asyncio
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import partial
from random import Random
from sqlite3 import Connection
from typing import NamedTuple, TypeAlias

from bot.computer.computer_turns import ComputerTurns
from bot.computer.review_queue import Reviewing
from bot.computer.search_pool import SearchPool
from bot.config import Settings
from bot.delivery.messenger import LeagueMessenger, Messenger
from bot.delivery.outbox import Outbox
from bot.leagues.service import Leagues
from bot.model import Announcing, Preferences, Table, TypedTable, Where
from bot.people import erasure
from bot.people.lesson_progress import Learning
from bot.queries import Queries
from bot.store import bot_state, leagues, notices, people, servers, tables, typed_tables
from bot.store.database import Database
from bot.tables.background_jobs import Jobs
from bot.tables.deadlines.time_without_downtime import TableTime
from bot.tables.errors import Busy, Damaged, Refused
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.lobby import copies_of_running_games, table_options
from bot.tables.request import UNHURRIED, Request
from bot.tables.transactions import Transactions
from bot.tables.turns import plans_and_hints, turn_flow
from bot.upkeep.after_restore import RestoreWatch
from bot.upkeep.daily_backups import DailyBackups
from bot.upkeep.scheduler import Sweeper
from engine.coach.advice import Advice
from engine.history import History

#: Changes a table, or raises a `Refusal`.
Act: TypeAlias = Callable[[LoadedTable], object]


class Change(NamedTuple):
    """One that is stored."""

    loaded: LoadedTable
    #: Its notices go out whether or not this is awaited. False if one for the channel did not arrive.
    delivery: asyncio.Future[bool]


class TableService:
    def __init__(
        self,
        settings: Settings,
        rng: Random,
        wall: Callable[[], float],
        messenger: Messenger,
        for_leagues: LeagueMessenger,
    ) -> None:
        self.database = Database(settings.database)
        self.time = TableTime(self.database, wall)
        self.queries = Queries(self.database)
        self.learning = Learning(self.database)
        self.jobs = Jobs(self.database)
        self.searches = SearchPool()
        self._transactions = Transactions(self.database, self.time, rng)
        self.outbox = Outbox(self._transactions, messenger, self._wake_others)
        self._computer = ComputerTurns(self)
        self.reviewing = Reviewing(self)
        self.leagues = Leagues(self, rng, for_leagues)
        self.sweeper = Sweeper(self)
        self._restores = RestoreWatch(self, messenger)
        self._backups = DailyBackups(settings, self.database, self.jobs, wall)

    async def start(self) -> None:
        """Raises `Unusable`."""
        await self.database.open()
        await self.time.load()
        await self._restores.start()

    async def tick(self) -> None:
        """To be called every minute in which players can reach the bot. Other time counts as downtime."""
        self.time.beat()
        if self.time.needs_saving:
            await self.jobs.guard(self.database.write(self.time.save))
        if self._computer.is_behind:
            await self.jobs.guard(self._computer.catch_up())
        if self.time.was_put_back:
            self.time.was_put_back = not await self.jobs.guard(self.database.write(self._bring_forward))
        self._restores.start_if_due()
        self.sweeper.start_if_due()
        self.reviewing.start_if_due()
        self._backups.start_if_due()

    def _bring_forward(self, db: Connection) -> None:
        notices.bring_forward(db, self.time.wall())
        leagues.bring_forward(db)

    async def stop(self, *, is_reachable: bool = True) -> None:
        """All that is cut short here is in the database, and goes on after the next start."""
        await self.jobs.stop()
        self.searches.close()
        if is_reachable:
            self.time.beat()
        await self.jobs.guard(self.database.write(self.time.save))
        await self.jobs.guard(self._restores.note_progress())
        await self.database.close()

    async def look(self, where: Where, request: Request = UNHURRIED) -> LoadedTable:
        return await self._transactions.look(where, request)

    async def turn_now(self, where: Where) -> int:
        return await self._transactions.turn_now(where)

    async def change(self, where: Where, act: Act, request: Request = UNHURRIED) -> Change:
        """Applies `act` to the table. If that raises, nothing has changed."""
        return self._follow_up(await self._transactions.change(where, act, request), request)

    async def open_table(
        self, table: Table, act: Act, request: Request = UNHURRIED, opener: int | None = None
    ) -> Change:
        """As `change`, for a new table. It counts against the limits of its `opener`."""
        return self._follow_up(await self._transactions.open(table, act, request, opener), request)

    async def reserve_table(self, table: Table, act: Act, opener: int) -> Table:
        """For a table that has no thread yet: refuses as `open_table` would, or gives it its number."""
        await self._transactions.rehearse_opening(table, act, opener)
        return table.model_copy(update={"id": await self.database.write(tables.reserve_id)})

    def _wake_others(self, loaded: LoadedTable) -> None:
        self._computer.wake(loaded)
        if loaded.table.league and not loaded.table.is_open:
            self.leagues.outbox.wake(loaded.table.league.league)

    def _follow_up(self, loaded: LoadedTable, request: Request) -> Change:
        self._wake_others(loaded)
        # A command in a channel that had refused our posts is a reason to try it again.
        unblock = loaded.blocked and request.id is not None
        return Change(loaded, self.jobs.start(self._deliver(loaded, unblock), loaded.where))

    async def _deliver(self, loaded: LoadedTable, unblock: bool) -> bool:
        return not (loaded.notices or unblock) or await self.outbox.deliver(loaded.where, unblock=unblock)

    async def hint(self, loaded: LoadedTable, caller: Caller) -> Advice:
        """Finds a good rest of the turn, and keeps it for the caller to play."""
        plans_and_hints.require_hint(loaded, caller)
        if self.searches.is_full:
            raise Busy
        revision = loaded.table.revision
        advice = await self.searches.advise(loaded.table.game, loaded.state, revision)
        await self.change(
            loaded.where,
            partial(plans_and_hints.keep_hint, caller=caller, revision=revision, entries=advice.entries),
        )
        return advice

    async def originals_of(self, imported: History, users: Iterable[int]) -> list[int]:
        """These people's running games without hints, of which the imported game is a copy."""
        found, key = [], imported.game.key
        for where in {
            each for user in users for each in await self.database.read(tables.running_with, user, key)
        }:
            with suppress(Damaged):
                loaded = await self.look(where)
                if not plans_and_hints.allows_hints(loaded.table) and copies_of_running_games.is_copy(
                    imported, loaded.history
                ):
                    found.append(loaded.table.id)
        return sorted(found)

    async def keep_typed_table(self, number: int, user: int, typed: TypedTable) -> None:
        await self.database.write(typed_tables.save, number, user, typed, self.time.wall())

    async def save_preferences(self, user: int, changes: dict[str, object]) -> Preferences:
        """Also moves what was timed by the old ones."""

        def save(db: Connection) -> Preferences:
            notices.reconsider(db, user, self.time.wall())
            return people.change_preferences(db, user, changes)

        saved = await self.database.write(save)
        if changes.keys() & {"remind_hours", "quiet", "timezone"}:
            for where in await self.database.read(tables.waiting_for, user):
                with suppress(Damaged):
                    # Saving a table works out its next alarm anew.
                    await self.change(where, lambda loaded: None)
        return saved

    async def erase(self, caller: Caller) -> None:
        await erasure.erase(self, caller)

    async def abandon_damaged(self, caller: Caller, table: int) -> None:
        """Frees the channel of a game that can't be loaded, and whose players therefore can't be asked."""
        if not caller.moderator:
            raise Refused("This game can't be loaded, so only a moderator can abandon it.")
        await self.database.write(tables.retire, table, self.time.wall())

    async def close_gone(self, guild: int, channels: Collection[int] | None = None) -> None:
        """Closes the tables of channels that are deleted; with None, of a server that the bot has left."""
        for where in await self.database.read(tables.open_on, guild, channels):
            await self.jobs.guard(self.change(where, turn_flow.close_unreachable), where)

    async def claim_for(self, application: int | None) -> bool:
        """Whether this is the Discord application that first ran on the database."""
        return await self.database.write(bot_state.claim, application)

    async def save_server(self, guild: int, games: Iterable[str], choices: Mapping[str, object]) -> None:
        """`choices` are fields of `Announcing`, and defaults for those games' new tables."""

        def save(db: Connection) -> None:
            where = {name: value for name, value in choices.items() if name in Announcing.model_fields}
            servers.save_announcing(db, guild, servers.announcing(db, guild).model_copy(update=where))
            for game in games:
                old = servers.defaults(db, guild, game)
                servers.save_defaults(db, guild, game, table_options.changed(game, old, choices))

        await self.database.write(save)

    async def note_commands(self, digest: str) -> None:
        """Remembers which slash commands Discord was last given."""
        await self.database.write(bot_state.save_commands_digest, digest)

"""Carries out what a league has yet to do, until it is done: its games, its rounds and its messages.

The stored league says what that is, and each step is recorded before the next. So a step that a kill or a
failure has cut short is simply taken again.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from sqlite3 import Connection
from typing import TYPE_CHECKING

from bot.delivery import outbox
from bot.delivery.messenger import Gone, LeagueMessenger, TryLater, Unreachable
from bot.errors import StorageFailed
from bot.league import Call, Fixture, League, Season, Stage
from bot.leagues import games, organising, rounds
from bot.model import Status, Where
from bot.people.quiet_hours import next_reachable
from bot.store import leagues, tables
from bot.tables.errors import Damaged, Refused, Stale

if TYPE_CHECKING:
    from bot.tables.service import TableService

log = logging.getLogger(__name__)


def _season(db: Connection, number: int) -> Season:
    season = leagues.season(db, number)
    assert season is not None
    return season


def _note(db: Connection, number: int, act: Callable[[Season], object], is_news: bool) -> None:
    act(season := _season(db, number))
    leagues.save(db, season.league, is_news=is_news)


class LeagueOutbox:
    def __init__(self, tables: "TableService", messenger: LeagueMessenger) -> None:
        self._tables, self._database, self._messenger = tables, tables.database, messenger
        self._working: set[int] = set()
        self._woken: set[int] = set()

    def wake(self, number: int) -> None:
        self._woken.add(number)
        if number not in self._working:
            self._working.add(number)
            self._tables.jobs.start(self._work(number))

    async def _work(self, number: int) -> None:
        try:
            while number in self._woken:
                self._woken.remove(number)
                await self._catch_up(number)
        finally:
            self._working.remove(number)

    async def _catch_up(self, number: int) -> None:
        """A step that fails holds up no other: the standings are kept while threads must wait."""
        try:
            before = await self._database.read(_season, number)
        except ValueError as cause:
            log.error("League %d can't be loaded, and is left alone. Its games go on: %s", number, cause)
            await self._database.write(leagues.put_off, number, None, 0)
            return
        failure: Exception | None = None
        for step in (
            self._tend_games,
            self._turn_round,
            self._open_games,
            self._show,
            self._show_podium,
            self._call,
        ):
            try:
                await step(await self._database.read(_season, number))
            except Gone:
                await self._note(number, _lose_channel, is_news=False)
            except StorageFailed:
                raise
            except (TryLater, Unreachable) as error:
                log.warning(
                    "League %d: Discord did not take a step, which is tried again: %r",
                    number,
                    error.__cause__,
                )
                failure = error
            except Exception as error:
                log.exception("League %d: a step failed, and is tried again.", number)
                failure = error
        await self._plan_next(before, failure)

    async def _plan_next(self, before: Season, failure: Exception | None) -> None:
        """After a failure, the wait grows only while nothing gets done."""
        after, number = await self._database.read(_season, before.league.id), before.league.id
        attempts = before.attempts * (after.revision == before.revision)
        times = [await self._reachable(call) for call in after.league.calls]
        if failure:
            delay = outbox.LONGEST_RETRY if isinstance(failure, Unreachable) else outbox.retry_delay(attempts)
            await self._database.write(
                leagues.put_off, number, self._tables.time.wall() + delay, attempts + 1
            )
        elif not await self._database.write(leagues.rest, number, before.revision, min(times, default=None)):
            self._woken.add(number)

    async def _note(self, number: int, act: Callable[[Season], object], *, is_news: bool = True) -> None:
        await self._database.write(_note, number, act, is_news)

    async def _note_fixture(self, season: Season, fixture: Fixture, **facts: object) -> None:
        index = season.league.fixtures.index(fixture)
        season.league.fixtures[index] = fixture.model_copy(update=facts)

        def act(latest: Season) -> None:
            latest.league.fixtures[index] = latest.league.fixtures[index].model_copy(update=facts)

        await self._note(season.league.id, act)

    async def _tend_games(self, season: Season) -> None:
        league = season.league
        for fixture in league.fixtures:
            outcome = season.outcome(fixture)
            if outcome is None or outcome.status is not Status.RUNNING:
                continue
            where = Where(outcome.channel, fixture.table)
            try:
                if games.is_behind((await self._tables.look(where)).table, league, fixture):
                    await self._tables.change(where, partial(games.follow, league=league, fixture=fixture))
            except Damaged as damage:
                log.error("%s League %d goes on without it.", damage, league.id)
                await self._note_fixture(season, fixture, loss=fixture.loss or "damaged")
                await self._database.write(tables.retire, damage.table, self._tables.time.wall())

    async def _turn_round(self, season: Season) -> None:
        if rounds.is_round_over(season):
            planned = await asyncio.to_thread(rounds.to_come, season.league)
            await self._note(
                season.league.id, partial(rounds.begin_next, before=season.league, planned=planned)
            )

    async def _open_games(self, season: Season) -> None:
        while fixture := next((each for each in season.unsettled if each.table is None), None):
            try:
                await self._open_further(season, fixture)
            except Unreachable:
                if not season.league.is_refused:
                    await self._note(season.league.id, _note_refusal)
                raise
            season = await self._database.read(_season, season.league.id)

    async def _open_further(self, season: Season, fixture: Fixture) -> None:
        """Its card; or else its thread and its table."""
        league = season.league
        if fixture.card is None:
            await self._note_fixture(season, fixture, card=await self._messenger.post_card(league, fixture))
            return
        if await self._messenger.open_thread(league, fixture):
            begin = partial(games.begin, league=league, fixture=fixture)
            # Refused if someone has opened a table of their own in the thread first.
            with suppress(Refused):
                with suppress(Stale):
                    await self._tables.open_table(games.table_for(league, fixture), begin)
                return
        await self._note_fixture(season, fixture, card=None, spoilt_cards=fixture.spoilt_cards + 1)
        raise TryLater from ValueError("a card could not be given its thread")

    async def _reachable(self, call: Call) -> float:
        return next_reachable(await self._tables.queries.preferences(call.user), self._tables.time.wall())

    async def _call(self, season: Season) -> None:
        league = season.league
        for call in league.calls:
            if _is_current(league, call):
                if await self._reachable(call) > self._tables.time.wall():
                    continue
                await self._messenger.post_call(league, call)
            await self._note(league.id, partial(_drop_call, call=call))

    async def _show(self, season: Season) -> None:
        if season.league.shown != season.revision:
            message = await self._messenger.show_league(season)

            def note(latest: Season) -> None:
                latest.league.message, latest.league.shown = message, season.revision

            await self._note(season.league.id, note, is_news=False)

    async def _show_podium(self, season: Season) -> None:
        if season.league.stage is Stage.FINISHED and season.league.podium_shown != season.revision:
            message = await self._messenger.show_podium(season)

            def note(latest: Season) -> None:
                latest.league.podium, latest.league.podium_shown = message, season.revision

            await self._note(season.league.id, note, is_news=False)


def _lose_channel(season: Season) -> None:
    organising.close(season, Stage.CANCELLED)


def _note_refusal(season: Season) -> None:
    league = season.league
    league.is_refused = True
    if league.organiser.user:
        league.calls.append(Call(user=league.organiser.user, number=season.revision))


def _is_current(league: League, call: Call) -> bool:
    if call.entrant is None:
        return league.is_open and league.is_refused
    newcomer = league.entrants[call.entrant].offered_to
    return newcomer is not None and newcomer.user == call.user


def _drop_call(season: Season, call: Call) -> None:
    season.league.calls = [other for other in season.league.calls if other != call]

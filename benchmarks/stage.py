"""The real bot on simcord, with simcord's own work kept off the clock as far as it can be."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Iterable
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any, NamedTuple

from benchmarks.figures import Mismeasured
from bot.chat.client import Sacbe
from engine.game import seat_to_move
from engine.history import History
from harness.population import Position, Seating, lay
from harness.server import said, serve
from render.drawing.pictures import warm_up

_NUMBERS = count(1)


class Party(NamedTuple):
    """A channel of the simulated server, with its players, at some point of a game that is known in full."""

    channel: Any
    members: list[Any]
    whole: History
    seating: Seating

    @property
    def length(self) -> int:
        return len(self.seating.position.log)

    def command(self, later: int = 0) -> Awaitable[Any]:
        """The `/play` of the game's next entry, or of one so much later."""
        step = self.whole.steps[self.length + later]
        member = self.members[seat_to_move(step.before)]
        result: Awaitable[Any] = member.slash(
            self.channel, "play", actions=self.whole.game.spell(step.action)
        )
        return result


class Stage:
    def __init__(self, server: Any, folder: Path) -> None:
        self.server, self.folder = server, folder

    @property
    def bot(self) -> Sacbe:
        bot: Sacbe = self.server.bot
        return bot

    def party(self, whole: History, length: int) -> Party:
        """In a new channel, with new people whose names have never been drawn."""
        channel = self.server.guild.create_text_channel(f"game-{next(_NUMBERS)}")
        members = [self.server.member(f"Member {next(_NUMBERS)}") for _ in whole.state.scores]
        people = [(member.id, member.name) for member in members]
        seating = Seating(Position.of(whole.cut(length)), self.server.guild.id, channel.id, people)
        return Party(channel, members, whole, seating)

    async def seat(self, parties: Iterable[Party]) -> None:
        await self.bot.services.database.write(
            lay, [party.seating for party in parties], self.bot.services.time.now()
        )
        await self.server.env.settle()

    async def deliver(self, events: list[Any]) -> None:
        """Hands the bot some held events, and waits for all that they start, without simcord's polling."""
        before = asyncio.all_tasks()
        for event in events:
            self.server.env.backend.emit(*event)
        while started := asyncio.all_tasks() - before:
            await asyncio.wait(started)

    async def timed(self, command: Awaitable[Any]) -> tuple[Any, float]:
        """Its result, and the CPU seconds from its arrival until all is posted and recorded."""
        (result,), events = await self.server.hold(command)
        start = process_time()
        await self.deliver(events)
        return result, process_time() - start

    async def cpu_seconds(self, command: Awaitable[Any]) -> float:
        """It must bring a picture."""
        result, seconds = await self.timed(command)
        if not _has_picture(result):
            raise Mismeasured(f"A command brought no picture, but: {said(result)}")  # type: ignore[no-untyped-call]
        return seconds


def _has_picture(result: Any) -> bool:
    return bool(result.response and not result.ephemeral and result.response.attachments)


@asynccontextmanager
async def staged() -> AsyncIterator[Stage]:
    """As `sacbe run` leaves it, with the backdrops and the common sprites drawn."""
    warm_up()
    with TemporaryDirectory(prefix="sacbe-bench-") as folder:
        async with serve(Path(folder) / "sacbe.db") as server:
            yield Stage(server, Path(folder))

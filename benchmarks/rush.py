"""Many channels that act at the same moment."""

import asyncio
import gc
from time import perf_counter

from benchmarks.figures import Figure
from benchmarks.stage import Party, Stage, staged
from bot.model import Where
from bot.tables.errors import BUSY
from engine.registry import GAMES
from harness.sample_games import MIDDLE, decisions, four_players, spread
from harness.server import said

_BEAT_SECONDS = 0.005


async def _watch(stalls: list[float]) -> None:
    """Notes how late the event loop wakes a sleeper, again and again."""
    while True:
        start = perf_counter()
        await asyncio.sleep(_BEAT_SECONDS)
        stalls.append(perf_counter() - start - _BEAT_SECONDS)


async def _is_shown(stage: Stage, party: Party) -> bool:
    """Whether the move is stored, and its board posted for all."""
    posted = any(message.attachments for message in stage.server.posts(party.channel))
    return posted and len(await stage.server.log(party.channel)) > party.length


async def _rush(stage: Stage, channels: int, is_warm: bool) -> list[Figure]:
    wholes = [four_players(key) for key in GAMES]
    lengths = zip(
        *(spread(channels // len(wholes), decisions(whole, MIDDLE)) for whole in wholes), strict=True
    )
    parties = [stage.party(*pair) for row in lengths for pair in zip(wholes, row, strict=True)]
    await stage.seat(parties)
    for party in parties if is_warm else ():
        await stage.bot.services.tables.look(Where(party.channel.id))
    results, events = await stage.server.hold(*(party.command() for party in parties))
    acknowledged: list[float] = []
    stalls: list[float] = []

    def note(method: str, path: str) -> None:
        if path.endswith("/callback"):
            acknowledged.append(perf_counter())

    stage.server.wire.fail_after = note
    gc.collect()
    watcher = asyncio.create_task(_watch(stalls))
    await asyncio.sleep(0)
    start = perf_counter()
    await stage.deliver(events)
    seconds = perf_counter() - start
    await asyncio.sleep(2 * _BEAT_SECONDS)
    watcher.cancel()

    applied = sum([await _is_shown(stage, party) for party in parties])
    busy = sum(said(result) == BUSY for result in results)  # type: ignore[no-untyped-call]
    name = f"{channels} channels, games {'in' if is_warm else 'not in'} memory"
    answers = f"the last of {len(acknowledged)}"
    return [
        Figure(f"{name}: applied", applied, "{:.0f}", f"{busy} told “busy”", at_least=channels),
        Figure(f"{name}: slowest acknowledgement", max(acknowledged) - start, "{:.2f} s", answers, 3),
        Figure(
            f"{name}: last board posted", seconds, "{:.1f} s", f"{applied / seconds:.0f} actions a second"
        ),
        Figure(f"{name}: worst stall of the event loop", max(stalls) * 1000, "{:.0f} ms"),
    ]


async def measure(channels: int = 200) -> list[Figure]:
    figures = []
    for is_warm in (True, False):
        async with staged() as stage:
            figures += await _rush(stage, channels, is_warm)
    return figures

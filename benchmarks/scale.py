"""An action, the lists, a start-up and a reminder sweep with many open games, against the same with few."""

import gc
from collections import defaultdict
from collections.abc import AsyncIterator
from itertools import cycle, islice
from pathlib import Path
from random import Random
from sqlite3 import Connection
from time import process_time

import discord

from benchmarks import memory
from benchmarks.figures import Figure, Mismeasured, ratio
from benchmarks.stage import Party, Stage, staged
from bot.model import DAY, Agenda, Where
from bot.store import tables
from engine.game import seat_to_move
from engine.registry import GAMES
from harness.population import build
from harness.sample_games import MIDDLE, decisions, four_players, spread
from harness.server import make_bot


def _parties(stage: Stage, count: int) -> list[Party]:
    wholes = islice(cycle(map(four_players, GAMES)), count)
    return [stage.party(whole, spread(count, decisions(whole, MIDDLE))[n]) for n, whole in enumerate(wholes)]


def _make_due(db: Connection, parties: list[Party], now: float) -> None:
    for party in parties:
        row = tables.find(db, Where(party.channel.id))
        assert row is not None
        table = row.table()
        table.clock.start_turn(now - 2 * DAY, table.clock.furthest)
        tables.save(db, table, Agenda(row.person, False, now - DAY))


async def _listing(stage: Stage, party: Party, command: str) -> float:
    member = party.members[seat_to_move((await stage.server.loaded(party.channel)).state)]
    result, seconds = await stage.timed(member.slash(party.channel, command))
    if not (result.response.embeds or result.response.attachments):
        raise Mismeasured(f"/{command} showed no game.")
    return seconds


async def _visit(
    stage: Stage, path: Path, acting: list[Party], due: list[Party]
) -> AsyncIterator[tuple[str, float]]:
    """Starts the bot on a database, and times each kind of work there."""
    env, pings = stage.server.env, stage.server.wire.pings
    await env.restart_bot(discord.AutoShardedClient(intents=discord.Intents.none()))
    # Or a full collection of simcord's records would fall into one side's time, round after round.
    gc.collect()
    start = process_time()
    await env.restart_bot(make_bot(path, Random(1)))  # type: ignore[no-untyped-call]
    yield "A start-up", process_time() - start

    yield "An action", sum([await stage.cpu_seconds(party.command()) for party in acting]) / len(acting)

    for command in ("tables", "games", "next"):
        yield f"`/{command}`", sum([await _listing(stage, party, command) for party in acting]) / len(acting)

    await stage.bot.services.database.write(_make_due, due, stage.bot.services.time.now())
    before, start = len(pings), process_time()
    await stage.bot.services.scheduler.sweep()
    yield f"A sweep with {len(due)} reminders due", process_time() - start
    if len(pings) - before != len(due):
        raise Mismeasured(f"{len(due)} reminders were due, and {len(pings) - before} arrived.")


async def measure(
    few: int = 1000, many: int = 100_000, rounds: int = 12, actions: int = 6, due: int = 50
) -> list[Figure]:
    """The same channels do the same in both databases, by turns."""
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    async with staged() as stage:
        acting, waiting = _parties(stage, rounds * actions), _parties(stage, due)
        paths = {size: stage.folder / f"{size}.db" for size in (few, many)}
        for size, path in paths.items():
            build(path, size, [party.seating for party in acting + waiting], stage.bot.services.time.now())
        for turn in range(rounds):
            # Whichever goes second finds the sprites ready, so each goes first as often.
            for size in (few, many) if turn % 2 else (many, few):
                stage.server.wire._nonces.clear()
                async for name, seconds in _visit(stage, paths[size], acting[turn::rounds], waiting):
                    times[name][size].append(seconds)
        await stage.server.restart()
        megabytes = paths[many].stat().st_size / 1e6
        return [
            *(
                ratio(f"{name}, {many:,} games against {few:,}", by_size[many], by_size[few], 1.2)
                for name, by_size in times.items()
            ),
            Figure(f"The database of {many:,} games", megabytes, "{:,.0f} MB"),
            *memory.measure(paths[many]),
        ]

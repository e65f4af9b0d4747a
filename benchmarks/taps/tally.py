"""What a set of turns takes with a set of controls."""

from statistics import mean, median
from typing import NamedTuple

from benchmarks.figures import Mismeasured
from benchmarks.stage import staged
from benchmarks.taps.controls import Controls
from benchmarks.taps.replay import uploaded_bytes
from benchmarks.taps.search import fewest_taps
from benchmarks.taps.turns import Turn


class Tally(NamedTuple):
    turns: int
    #: The turns for which the search stopped at its bound, and so may have counted too many taps.
    bounded: int
    median_taps: float
    mean_taps: float
    median_bytes: float
    mean_bytes: float


async def tally(turns: list[Turn], controls: Controls, stride: int = 1) -> Tally:
    """One turn in `stride` is tapped out on the real bot, and gives the bytes."""
    paths = []
    for turn in turns:
        if (path := fewest_taps(turn, controls)) is None:
            raise Mismeasured(f"No taps were found that play {turn}")
        paths.append(path)
    async with staged() as stage:
        sizes = [
            await uploaded_bytes(stage.server, turn, path.touches)
            for turn, path in zip(turns[::stride], paths[::stride], strict=True)
        ]
    taps, bounded = [path.taps for path in paths], sum(not path.is_shortest for path in paths)
    return Tally(len(turns), bounded, median(taps), mean(taps), median(sizes), mean(sizes))

"""What a set of turns takes with a set of controls."""

from math import inf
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
    #: The turns for which it gave up without any path. They count as the longest, and are in no mean.
    unfound: int = 0


async def tally(turns: list[Turn], controls: Controls, stride: int = 1) -> Tally:
    """One turn in `stride` is tapped out on the real bot, and gives the bytes."""
    found = [(turn, path) for turn in turns if (path := fewest_taps(turn, controls))]
    if len(found) * 2 <= len(turns):
        raise Mismeasured(f"Taps were found for only {len(found)} of {len(turns)} turns.")
    async with staged() as stage:
        sizes = [await uploaded_bytes(stage.server, turn, path.touches) for turn, path in found[::stride]]
    taps, unfound = [path.taps for _, path in found], len(turns) - len(found)
    bounded, middle = sum(not path.is_shortest for _, path in found), median(taps + [inf] * unfound)
    return Tally(len(turns), bounded, middle, mean(taps), median(sizes), mean(sizes), unfound)

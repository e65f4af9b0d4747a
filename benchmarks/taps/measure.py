"""Taps and uploads for a turn, against the baseline."""

from benchmarks.figures import Figure
from benchmarks.taps import baseline
from benchmarks.taps.console import Console
from benchmarks.taps.tally import Tally, tally
from benchmarks.taps.turns import TURNS, recorded_turns
from engine.registry import GAMES

MOST_TAPS = 10
#: No target rests on the sample games' uploads, so only one turn in so many is tapped out.
_SAMPLE_STRIDE = 5


async def measure(turns: int = TURNS) -> list[Figure]:
    figures = []
    for key, game in GAMES.items():
        computers = await tally(recorded_turns("measure", key, turns), Console(game))
        before = baseline.COMPUTER_GAMES[key]
        half = min(before.median_taps / 2, MOST_TAPS)
        figures += [
            _taps(f"{game.title} taps for a turn, median, computer's games", computers, before, half),
            _bytes(f"{game.title} uploads for a turn, mean, computer's games", computers, before),
        ]
    for key, before in baseline.SAMPLE_GAMES.items():
        game = GAMES[key]
        samples = await tally(recorded_turns("samples", key, turns), Console(game), _SAMPLE_STRIDE)
        # A median is a multiple of a half, so this is "fewer".
        fewer = before.median_taps - 0.5
        figures.append(_taps(f"{game.title} taps for a turn, median, sample games", samples, before, fewer))
    return figures


def _taps(name: str, now: Tally, before: Tally, at_most: float) -> Figure:
    detail = (
        f"{now.turns} turns, mean {now.mean_taps:.1f}, {now.bounded} at the search's bound, "
        f"{now.unfound} not found; "
        f"baseline {before.median_taps:g}, mean {before.mean_taps:.1f}, {before.bounded} at the bound"
    )
    return Figure(name, now.median_taps, "{:g}", detail, at_most)


def _bytes(name: str, now: Tally, before: Tally) -> Figure:
    detail = (
        f"median {now.median_bytes / 1000:.0f} kB; "
        f"baseline {before.mean_bytes / 1000:.0f} kB, median {before.median_bytes / 1000:.0f} kB"
    )
    return Figure(name, now.mean_bytes / 1000, "{:.0f} kB", detail, before.mean_bytes / 2000)

"""Measures the taps and the uploads that a turn takes."""

from benchmarks.figures import Figure
from benchmarks.taps.console import Console
from benchmarks.taps.tally import Tally, tally
from benchmarks.taps.turns import TURNS, recorded_turns
from engine.registry import GAMES

#: The targets, by game: the median taps in the computer's games and in the sample games, and the mean kB.
_MOST_TAPS = {"mexica": 5, "tikal": 8}
_MOST_SAMPLE_TAPS = {"mexica": 9.5, "tikal": 17}
_MOST_KB = {"mexica": 588, "tikal": 1118}
#: No target rests on the sample games' uploads, so only one turn in so many is tapped out.
_SAMPLE_STRIDE = 5


async def measure(turns: int = TURNS) -> list[Figure]:
    figures = []
    for key, game in GAMES.items():
        computers = await tally(recorded_turns("measure", key, turns), Console(game))
        figures += [
            _taps(f"{game.title} taps for a turn, median, computer's games", computers, _MOST_TAPS[key]),
            _bytes(f"{game.title} uploads for a turn, mean, computer's games", computers, _MOST_KB[key]),
        ]
    for key, at_most in _MOST_SAMPLE_TAPS.items():
        game = GAMES[key]
        samples = await tally(recorded_turns("samples", key, turns), Console(game), _SAMPLE_STRIDE)
        figures.append(_taps(f"{game.title} taps for a turn, median, sample games", samples, at_most))
    return figures


def _taps(name: str, counted: Tally, at_most: float) -> Figure:
    detail = (
        f"{counted.turns} turns, mean {counted.mean_taps:.1f}, {counted.bounded} at the search's bound, "
        f"{counted.unfound} not found"
    )
    return Figure(name, counted.median_taps, "{:g}", detail, at_most)


def _bytes(name: str, counted: Tally, at_most: float) -> Figure:
    detail = f"median {counted.median_bytes / 1000:.0f} kB"
    return Figure(name, counted.mean_bytes / 1000, "{:.0f} kB", detail, at_most)

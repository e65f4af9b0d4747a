"""How a game is expected to end, and each seat's chance to win it."""

from collections.abc import Collection
from math import exp
from typing import NamedTuple


class Forecast(NamedTuple):
    #: By seat, the expected final score.
    points: tuple[float, ...]
    #: The lead, in points, that multiplies the odds of winning by e. It is above 0, and shrinks as the end
    #: nears.
    spread: float

    def chances(self, resigned: Collection[int] = ()) -> tuple[float, ...]:
        """Returns each seat's chance to win."""
        most = max(points for seat, points in enumerate(self.points) if seat not in resigned)
        odds = [
            0 if seat in resigned else exp((points - most) / self.spread)
            for seat, points in enumerate(self.points)
        ]
        whole = sum(odds)
        return tuple(share / whole for share in odds)

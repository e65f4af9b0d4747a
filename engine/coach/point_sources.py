"""Counts where each seat's points came from."""

from collections import Counter

from engine.common import End
from engine.history import History

#: The sources besides the kinds of `Award`: a seat's points at the start, and those that it gained or spent
#: outside a scoring.
OPENING, DIRECT = "opening", "direct"


def points_by_source(history: History) -> list[dict[str, int]]:
    """Returns each seat's points by source. They add up to the seat's score."""
    sources = [Counter({OPENING: points}) for points in history.opening.scores]
    for before, action, after in history.steps:
        awards = history.game.scoring(before) if isinstance(action, End) else None
        for seat, counted in enumerate(sources):
            change = after.scores[seat] - before.scores[seat]
            for award in awards if awards and change else ():
                counted[award.kind] += award.points[seat]
                change -= award.points[seat]
            counted[DIRECT] += change
    return [{source: points for source, points in counted.items() if points} for counted in sources]

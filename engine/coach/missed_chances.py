"""Tells mistakes apart, by what the better turn would have had and the played one lacks."""

from collections.abc import Sequence

from engine.game import AnyGame, Position
from engine.search.assets import Asset


def missed(game: AnyGame, played: Position, better: Position, seat: int) -> tuple[Asset, ...]:
    """Returns what the seat has more of in `better`, the most first, down to half of the first's worth."""
    had, more = list(game.strategy.assets(played, seat)), []
    for asset in game.strategy.assets(better, seat):
        gain = asset.worth - max((old.worth for old in had if old.is_like(asset)), default=0)
        if gain > 0:
            more.append(asset._replace(worth=round(gain, 2)))
    more.sort(key=lambda asset: -asset.worth)
    return tuple(asset for asset in more if 2 * asset.worth >= more[0].worth)


def is_same_mistake(first: Sequence[Asset], second: Sequence[Asset]) -> bool:
    """Whether two turns missed the same thing, which is the main one of either, or one that lasts."""
    return any(
        one.is_like(other) and (one is first[0] or other is second[0] or one.scoring is None)
        for one in first
        for other in second
    )

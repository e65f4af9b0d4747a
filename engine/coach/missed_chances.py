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
    """Whether two turns missed one thing that lasts, or the same things for the most part."""
    return (_is_mostly_among(first, second) and _is_mostly_among(second, first)) or any(
        asset.scoring is None and any(map(asset.is_like, second)) for asset in first
    )


def _is_mostly_among(some: Sequence[Asset], others: Sequence[Asset]) -> bool:
    shared = sum(asset.worth for asset in some if any(map(asset.is_like, others)))
    return 2 * shared > sum(asset.worth for asset in some)

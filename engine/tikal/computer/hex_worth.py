"""What one hex is expected to pay each seat."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from engine.tikal.computer.features import Group, Row, crew_levels, others, strengths, support_levels
from engine.tikal.computer.memo import Memo
from engine.tikal.computer.tile_count import Outlook
from engine.tikal.computer.weights import POINT, SEAT_BITS, Weights
from engine.tikal.rules.scoring import strongest

#: A hex's crew, its support, and its value or treasures.
Contest: TypeAlias = tuple[int, int, int]


class Stage(NamedTuple):
    """The facts of a position that bear on every hex."""

    outlooks: tuple[Outlook, ...]
    #: The seat that is paid when this turn ends.
    scorer: int | None
    #: The camps and the guard posts that each seat has yet to place.
    camps: tuple[int, ...]
    posts: tuple[int, ...]
    #: For each temple value, whether a level of that value is left in the supply.
    levels: tuple[bool, ...]

    def payouts(self, seat: int) -> int:
        return self.outlooks[seat].scorings + (seat == self.scorer)


class Spot(NamedTuple):
    """The facts of a hex that don't change when figures come and go."""

    is_temple: bool
    guard: int | None
    has_camp: bool
    #: How many unexplored hexes touch this one.
    unexplored: int
    #: By seat, the AP from its nearest gate.
    supply: tuple[int, ...]


class HexWorth:
    def __init__(self, weights: Weights, stage: Stage, spot: Spot) -> None:
        self._weights, self._stage, self._spot = weights, stage, spot
        supply, posts = list(spot.supply), list(stage.posts)
        self._seats = [
            (
                seat,
                outlook,
                (
                    supply[seat],
                    min(others(supply, seat)),
                    spot.unexplored,
                    stage.camps[seat],
                    posts[seat],
                    max(others(posts, seat)),
                ),
            )
            for seat, outlook in enumerate(stage.outlooks)
            if outlook.scorings
        ]

    def rows(self, contest: Contest) -> list[Row]:
        crew, support, value = contest
        spot, crews = self._spot, crew_levels(crew)
        if not value or spot.guard is not None:
            ground = (not spot.is_temple and not spot.has_camp,)
            return [
                Row(seat, "ground", 2 + outlook.scorings, (outlook, around, crews[seat], ground))
                for seat, outlook, around in self._seats
                if crews[seat][0]
            ]
        supports = support_levels(support)
        own: Group
        if spot.is_temple:
            kind, size, own = (
                "temple",
                value + 2,
                (value, self._stage.levels.index(False, value + 1) - value - 1),
            )
        else:
            kind, size, own = "site", 2 * value + 1, (value,)
        return [
            Row(seat, kind, size * outlook.scorings, (outlook, around, crews[seat], supports[seat], own))
            for seat, outlook, around in self._seats
        ]

    def sure(self, contest: Contest) -> int:
        """Returns the points that no rival can prevent: a guard's, and those of a scoring that ends this
        turn."""
        crew, _, value = contest
        guard, scorer = self._spot.guard, self._stage.scorer
        if guard is not None:
            return value * self._stage.payouts(guard) * POINT << SEAT_BITS * guard
        if scorer is not None and self._spot.is_temple and strongest(tuple(strengths(crew))) == scorer:
            return value * POINT << SEAT_BITS * scorer
        return 0

    def __call__(self, contest: Contest) -> int:
        return self.sure(contest) + self._weights.worth(self.rows(contest))


@lru_cache(maxsize=32)
def hex_worths(weights: Weights, stage: Stage) -> Memo[Spot, Memo[Contest, int]]:
    """Returns a cache of what hexes are worth, which all turns that a search tries at one stage share."""
    return Memo(lambda spot: Memo(HexWorth(weights, stage, spot), 512), 256)

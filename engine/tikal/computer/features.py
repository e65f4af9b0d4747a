"""What the evaluation sees of a position: for each seat, a row of features for each thing that may pay it.

The figures on a hex are a *crew*: an integer with a byte for each seat. A hex's *support* has the same form,
and tells how much spare strength each seat has nearby.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from engine.game import MAX_PLAYERS
from engine.tikal.computer.tile_count import Outlook
from engine.tikal.rules.pieces import EACH_TREASURE, LEADER_STRENGTH

#: The levels of some features that change together.
Group: TypeAlias = tuple[int, ...]

#: In a seat's byte of a crew, this stands for the leader. The rest counts workers.
LEADER = 32
#: The level of `lead` that stands for a tie.
_TIE = 5

_OUTLOOK = dict(zip(Outlook._fields, (4, 5, 2, 13, 19, 2, 4, 7, 4), strict=True))
_SURROUNDINGS = {"supply": 12, "rival_supply": 12, "unexplored": 4, "camps": 3, "posts": 3, "rival_posts": 3}
_CREW = {"strength": 8, "lead": 2 * _TIE + 1, "figures": 4, "leader": 2, "rivals_here": 3}
_SUPPORT = {"support": 12, "rival_support": 12}
#: For each kind of row, its groups of features, each feature with the number of its levels.
FEATURES: dict[str, tuple[dict[str, int], ...]] = {
    "temple": (_OUTLOOK, _SURROUNDINGS, _CREW, _SUPPORT, {"value": 11, "levels_to_dig": 4}),
    "site": (_OUTLOOK, _SURROUNDINGS, _CREW, _SUPPORT, {"treasures": 5}),
    "ground": (_OUTLOOK, _SURROUNDINGS, _CREW, {"may_camp": 2}),
    "hand": (
        _OUTLOOK,
        {"camps": 3, "posts": 3, "hinterland": 24, "access": 20},
        {"reserve": 19, "workers": 19, "leader_in_reserve": 2, "leader_gone": 2},
    ),
    "sets": (
        _OUTLOOK,
        {"singles": 7, "open_singles": 6, "lone_singles": 6, "pairs": 5, "open_pairs": 4, "loose_thirds": 4},
        {"buried": 13, "rival_singles": 6, "swaps": 4, "rival_loose_thirds": 4},
    ),
}


class Row(NamedTuple):
    seat: int
    kind: str
    #: The factor for the network's output. It is larger where there is more to win.
    scale: int
    groups: tuple[Group, ...]


def strengths(crew: int) -> list[int]:
    return [own % LEADER + own // LEADER * LEADER_STRENGTH for own in crew.to_bytes(MAX_PLAYERS, "little")]


def others(by_seat: list[int] | bytes, seat: int) -> list[int]:
    return [*by_seat[:seat], *by_seat[seat + 1 :]]


@lru_cache(maxsize=8192)
def crew_levels(crew: int) -> list[Group]:
    """Returns each seat's levels of the `_CREW` features."""
    claims = strengths(crew)
    levels: list[Group] = []
    for seat, own in enumerate(crew.to_bytes(MAX_PLAYERS, "little")):
        rivals, (leader, workers) = others(claims, seat), divmod(own, LEADER)
        lead = max(claims[seat] - max(rivals) + _TIE, 0)
        levels.append((claims[seat], lead, workers + leader, leader, len(rivals) - rivals.count(0)))
    return levels


@lru_cache(maxsize=8192)
def support_levels(support: int) -> list[Group]:
    """Returns each seat's levels of the `_SUPPORT` features."""
    levels = support.to_bytes(MAX_PLAYERS, "little")
    return [(own, max(others(levels, seat))) for seat, own in enumerate(levels)]


def set_rows(outlooks: tuple[Outlook, ...], treasures: tuple[tuple[int, ...], ...]) -> Iterator[Row]:
    """Yields a row for each seat that describes what its treasures may yet become, by finds and swaps."""
    kinds = [list(held) for held in zip(*treasures, strict=True)]
    buried = [EACH_TREASURE - sum(held) for held in kinds]
    for seat, outlook in enumerate(outlooks):
        if outlook.scorings:
            singles = [left for held, left in zip(kinds, buried, strict=True) if held[seat] == 1]
            pairs = [left for held, left in zip(kinds, buried, strict=True) if held[seat] == 2]
            own = len(singles), singles.count(2), singles.count(1), len(pairs), pairs.count(1), pairs.count(0)
            rivals = (
                (sum(buried) + 1) // 2,
                max(others([held.count(1) for held in treasures], seat)),
                sum(held[seat] == 1 and held.count(1) > 1 for held in kinds),
                sum(held[seat] == 1 and 2 in held for held in kinds),
            )
            yield Row(seat, "sets", 6 * outlook.scorings, (outlook, own, rivals))

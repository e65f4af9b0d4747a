"""Proofs that a district token can never be placed, which let the table discard it without a vote.

Canals, temples and district tokens stay where they are, and no canal tile comes back. So every district that
can still be founded is a part of one that is unfounded now, cut off by the tiles that are left. The search
tries all such parts. It takes for granted that nobles and bridges can get out of the way.
"""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from engine.bits import mask_of, members
from engine.mexica.rules.actions import Action, Discard
from engine.mexica.rules.board import NAMES, PALACE, STRIDE, beside
from engine.mexica.rules.periods import placeable_tokens
from engine.mexica.rules.pieces import DOUBLES, SINGLES
from engine.mexica.rules.state import Phase, State

#: A search of one district for one size gives up after this many steps, and has then proved nothing.
MOST_STEPS = 50_000
#: Every other square, as on a chessboard. A tile covers at most one of them, and at most one of the rest.
_DARK = mask_of(square for square in NAMES if sum(divmod(square, STRIDE)) % 2)


class Obstacle(Enum):
    #: A district has the token's size, but it is the palace and nothing more.
    BARE_PALACE = auto()
    #: A district has the token's size, but no square that the token may stand on.
    NO_SQUARE = auto()
    #: A district has the token's size, but only one square for both the token and the founder's noble.
    NO_ROOM_FOR_NOBLE = auto()
    #: The canal tiles that are left can't close a district of that size.
    TOO_FEW_TILES = auto()
    #: Not even all the tiles of the box could.
    NO_LAND = auto()


class Proof(NamedTuple):
    obstacle: Obstacle
    #: The district that has the token's size, if there is one.
    district: int = 0


def discards_due(state: State) -> list[Action]:
    """What the table logs before an `end` in this position. It leaves out what the `end` itself discards."""
    if state.phase is not Phase.ACT:
        return []
    return [Discard(size) for size in placeable_tokens(state) if is_unplaceable(state, size)]


def after_discards(state: State) -> State:
    """The position in which the turn would really end, if it were ended now."""
    gone = discards_due(state)
    return state._replace(shown=tuple(size for size in state.shown if Discard(size) not in gone))


def is_unplaceable(state: State, size: int) -> bool:
    """True only if no play at all can found a district of that size."""
    taken = _taken(state)
    undiggable = taken | PALACE | _ends_of_held_bridges(state)
    return not any(
        _may_yield(district, district & taken, district & undiggable, size, state.doubles, state.singles)
        for district in state.districts
        if not district & state.founded and district.bit_count() >= size
    )


def why_unplaceable(state: State, size: int) -> Proof | None:
    if not is_unplaceable(state, size):
        return None
    for district in state.districts:
        if not district & state.founded and district.bit_count() == size:
            if district == PALACE:
                return Proof(Obstacle.BARE_PALACE, district)
            has_square = district & ~(_taken(state) | PALACE)
            return Proof(Obstacle.NO_ROOM_FOR_NOBLE if has_square else Obstacle.NO_SQUARE, district)
    with_all_tiles = state._replace(doubles=DOUBLES, singles=SINGLES)
    return Proof(Obstacle.NO_LAND if is_unplaceable(with_all_tiles, size) else Obstacle.TOO_FEW_TILES)


def _taken(state: State) -> int:
    """The squares that are filled for good. The noble of a player who has resigned never moves again."""
    return state.built | mask_of(at for seat in state.resigned if (at := state.nobles[seat]) is not None)


def _ends_of_held_bridges(state: State) -> int:
    if not (held := _taken(state) & state.bridges):
        return 0
    return state._replace(bridges_ns=state.bridges_ns & held, bridges_ew=state.bridges_ew & held).bridge_ends


@lru_cache(maxsize=1024)
def _may_yield(district: int, taken: int, undiggable: int, size: int, doubles: int, singles: int) -> bool:
    """Whether the tiles may leave of `district` one of that size, with room for a token and a noble."""
    search = _Search(district, district & ~undiggable, size, doubles, singles)
    try:
        return any(
            (area & ~taken).bit_count() > 1 and area & ~(taken | PALACE) and search.can_close(area)
            for area in search.areas()
        )
    except _OutOfSteps:
        return True


class _OutOfSteps(Exception):
    pass


class _Search:
    """The parts of one district that have one size. Canals can go on `sites`."""

    def __init__(self, district: int, sites: int, size: int, doubles: int, singles: int) -> None:
        self._district, self._sites, self._size = district, sites, size
        self._doubles, self._singles, self._steps = doubles, singles, 0

    def areas(self) -> Iterator[int]:
        """Yields each part once, but for some that surely can't be closed. It grows from its first square."""
        for first in members(self._district):
            yield from self._grown(1 << first, (1 << first) - 1)

    def _grown(self, area: int, outside: int) -> Iterator[int]:
        """Decides for one square of the border at a time whether it joins `area` or stays `outside`."""
        while True:
            self._count_step()
            border = beside(area) & self._district & ~area
            to_come = self._size - area.bit_count()
            if to_come < 0 or border & outside & ~self._sites:
                return
            if border & ~self._sites:
                area |= border & ~self._sites
                continue
            if self._uncovered(border & outside) or self._uncovered(border) > to_come:
                return
            if not to_come:
                yield area
                return
            if not (undecided := border & ~outside):
                return
            square = undecided & -undecided
            yield from self._grown(area | square, outside)
            outside |= square

    def _uncovered(self, squares: int) -> int:
        """At least this many of `squares` are left dry, however the tiles are laid."""
        return _shortfall(squares, self._doubles, self._singles)

    def can_close(self, area: int) -> bool:
        border = beside(area) & self._district & ~area
        return self._can_cover(border, self._sites & ~area, self._doubles, self._singles)

    def _can_cover(self, border: int, sites: int, doubles: int, singles: int) -> bool:
        """A double may stick out of the border, onto any other of the `sites`."""
        self._count_step()
        if not border:
            return True
        if _shortfall(border, doubles, singles) or (border & ~beside(sites)).bit_count() > singles:
            return False
        square = border & -border
        others = beside(square) & sites if doubles else 0
        tiles = [square | 1 << other for other in members(others & border) + members(others & ~border)]
        return any(
            self._can_cover(border & ~tile, sites & ~tile, doubles - 1, singles) for tile in tiles
        ) or (singles > 0 and self._can_cover(border ^ square, sites ^ square, doubles, singles - 1))

    def _count_step(self) -> None:
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise _OutOfSteps


def _shortfall(squares: int, doubles: int, singles: int) -> int:
    dark = (squares & _DARK).bit_count()
    light = squares.bit_count() - dark
    return max(0, max(0, dark - doubles) + max(0, light - doubles) - singles)

"""The grid of flat-topped hexes. A hex is `column * ROWS + row`; sides count clockwise from north."""

from collections.abc import Iterable
from typing import TypeAlias

from engine.bits import mask_of

Hex: TypeAlias = int

COLUMNS = "ABCDEFGH"
ROWS = 5
NAMES = tuple(f"{letter}{row + 1}" for letter in COLUMNS for row in range(ROWS))
HEXES = {name: index for index, name in enumerate(NAMES)}
BASE_CAMP = HEXES["A5"]


def _neighbours(place: Hex) -> tuple[tuple[int, Hex], ...]:
    column, row = divmod(place, ROWS)
    low = column % 2
    steps = ((0, -1), (1, low - 1), (1, low), (0, 1), (-1, low), (-1, low - 1))
    return tuple(
        (side, (column + across) * ROWS + row + down)
        for side, (across, down) in enumerate(steps)
        if 0 <= column + across < len(COLUMNS) and 0 <= row + down < ROWS
    )


#: For each hex, (side, the hex beyond it).
NEIGHBOURS = tuple(_neighbours(place) for place in range(len(NAMES)))
TOUCHING = tuple(mask_of(other for _, other in neighbours) for neighbours in NEIGHBOURS)


def names_of(places: Iterable[Hex]) -> tuple[str, ...]:
    """The names of these hexes, in order and each once."""
    return tuple(NAMES[place] for place in sorted(set(places)))


def opposite(side: int) -> int:
    return (side + 3) % 6

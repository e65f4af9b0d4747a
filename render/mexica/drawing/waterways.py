"""The way that a boat takes."""

from heapq import heappop, heappush
from itertools import product

from engine.bits import members
from engine.mexica.rules.board import COLUMNS, LAND, ROWS, STRIDE, Square
from engine.mexica.rules.state import State
from render.drawing.outlines import Point
from render.mexica.drawing.layout import point

#: The (column, row)s on the island or touching it.
_INSHORE = frozenset(
    (square % STRIDE + across, square // STRIDE + down)
    for square in members(LAND)
    for across, down in product((-1, 0, 1), repeat=2)
)


def in_view(column: int, row: int) -> Point:
    """Where a boat is drawn: inside the coordinates."""
    return point(min(max(column, -0.42), len(COLUMNS) - 0.58), min(max(row, -0.55), ROWS - 0.38))


def waterway(state: State, goal: Square) -> list[tuple[int, int]]:
    """The (column, row)s of the noble's cheapest boat trip. It hugs the shore, and may leave the grid."""
    toll = 1000 if state.fare_per_bridge else 0
    start, end = ((square % STRIDE, square // STRIDE) for square in (state.noble, goal))
    seen, heap = {start}, [(0, [start])]
    while True:
        length, way = heappop(heap)
        x, y = way[-1]
        if (x, y) == end:
            return way
        for column, row in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if (column, row) in seen or not (-1 <= column <= len(COLUMNS) and -1 <= row <= ROWS):
                continue
            bit = 1 << row * STRIDE + column if column >= 0 and row >= 0 else 0
            if not state.dry & bit:
                seen.add((column, row))
                stroke = 1 if (column, row) in _INSHORE else 5
                heappush(heap, (length + stroke + toll * bool(state.bridges & bit), [*way, (column, row)]))

"""Marks for what has changed: frames round what was built, and the ways that nobles went."""

from heapq import heappop, heappush
from itertools import pairwise, product
from math import dist

from engine.bits import members
from engine.history import Step
from engine.mexica.rules.actions import Action, Boat, Bridge, Canal, Found, Start, Teleport, Temple, Walk
from engine.mexica.rules.board import COLUMNS, LAND, ROWS, STRIDE, Square
from engine.mexica.rules.state import State
from render.drawing.canvas import Canvas
from render.drawing.outlines import Point, arc, bearing, between
from render.mexica.drawing import sprites
from render.mexica.drawing.layout import CELL, centre, point

#: The length of a step of a route, and how far short of its end it stops.
_STEP, _SHORT = 18, 40
#: The (column, row)s on the island or touching it.
_INSHORE = frozenset(
    (square % STRIDE + across, square // STRIDE + down)
    for square in members(LAND)
    for across, down in product((-1, 0, 1), repeat=2)
)


def frames(canvas: Canvas, trail: tuple[Step[State, Action], ...]) -> None:
    for step in trail:
        match step.action:
            case Canal(squares):
                first, last = members(squares)[0], members(squares)[-1]
            case Bridge(first) | Temple(first) | Found(first) | Start(first):
                last = first
            case _:
                continue
        down, across = divmod(last - first, STRIDE)
        x, y = between(centre(first), centre(last), 0.5)
        canvas.put(x, y, sprites.change, step.before.seat, across + 1, down + 1)


def routes(canvas: Canvas, trail: tuple[Step[State, Action], ...], bridges: int) -> int:
    """Returns the squares that it has drawn on. Those of the bridges are left clear."""
    trodden = 0
    ways: dict[int, list[Point]] = {}
    for before, action, _ in trail:
        if isinstance(action, Walk | Boat | Teleport):
            way = ways.setdefault(before.seat, [centre(before.noble)])
            if isinstance(action, Boat):
                way += [in_view(*cell) for cell in waterway(before, action.square)[1:]]
            elif isinstance(action, Teleport):
                way += arc(way[-1], centre(action.square))[1:]
            else:
                way.append(centre(action.square))
        elif isinstance(action, Bridge) and action.source is not None:
            trodden |= _route(canvas, before.seat, arc(centre(action.source), centre(action.square)), bridges)
    for seat, way in ways.items():
        trodden |= _route(canvas, seat, way, bridges)
    return trodden


def _route(canvas: Canvas, seat: int, points: list[Point], bridges: int) -> int:
    """A line of footprints, and an arrowhead."""
    end = max(sum(dist(*leg) for leg in pairwise(points)) - _SHORT, 0)
    stops = [end - _STEP * count for count in range(int(end // _STEP), -1, -1)]
    travelled, trodden = 0.0, 0
    for start, goal in pairwise(points):
        length = dist(start, goal)
        while stops and length and stops[0] <= travelled + length:
            x, y = between(start, goal, (stops.pop(0) - travelled) / length)
            square = 1 << max(int(y // CELL), 0) * STRIDE + max(int(x // CELL), 0)
            trodden |= square
            if stops and not square & bridges:
                canvas.put(x, y, sprites.footprint, seat)
            elif not stops:
                canvas.put(x, y, sprites.arrowhead, seat, bearing(start, goal) // 15 * 15)
        travelled += length
    return trodden


def in_view(column: int, row: int) -> Point:
    """Where a boat is drawn: inside the coordinates."""
    return point(min(max(column, -0.4), len(COLUMNS) - 0.6), min(max(row, -0.4), ROWS - 0.6))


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

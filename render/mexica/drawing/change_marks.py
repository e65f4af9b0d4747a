"""What has just happened: a lit frame round what was built, and the ways that nobles and bridges went."""

from itertools import pairwise, product
from math import dist

from engine.bits import mask_of, members
from engine.history import Step
from engine.mexica.rules.actions import Action, Boat, Bridge, Canal, Found, Start, Teleport, Temple, Walk
from engine.mexica.rules.board import STRIDE
from engine.mexica.rules.state import State
from render.drawing.canvas import Canvas
from render.drawing.outlines import Point, arc, bearing, between, oval, rectangle, star
from render.drawing.palette import INK, SEATS, WHITE, Colour, faint
from render.drawing.pen import Pen
from render.mexica.drawing.layout import HIGH, WIDE, centre
from render.mexica.drawing.waterways import in_view, waterway

#: The length of a step of a route, and how far short of its end it stops.
_STEP, _SHORT = 25, 40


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
        canvas.put(x, y, _frame, step.before.seat, across + 1, down + 1)


def trodden(trail: tuple[Step[State, Action], ...]) -> int:
    """The squares that nobles have left."""
    return mask_of(step.before.noble for step in trail if isinstance(step.action, Walk | Boat | Teleport))


def routes(canvas: Canvas, trail: tuple[Step[State, Action], ...], bridges: int) -> None:
    """Each bridge that was moved leaves a gap, and only the last has a route. Dots leave bridges clear."""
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
    moved = [
        (before, action.source, action.square)
        for before, action, _ in trail
        if isinstance(action, Bridge) and action.source is not None
    ]
    for before, source, _ in moved:
        if not bridges >> source & 1:
            canvas.put(*centre(source), _gap, before.seat, bool(before.bridges_ns >> source & 1))
    for before, source, square in moved[-1:]:
        _route(canvas, before.seat, arc(centre(source), centre(square)), bridges)
    for seat, way in ways.items():
        canvas.put(*way[0], _origin, seat)
        _route(canvas, seat, way, bridges)


def _route(canvas: Canvas, seat: int, points: list[Point], bridges: int) -> None:
    """A line of dots, and an arrowhead."""
    end = max(sum(dist(*leg) for leg in pairwise(points)) - _SHORT, 0)
    stops = [end - _STEP * count for count in range(max(int(end // _STEP) - 1, 0), -1, -1)]
    travelled = 0.0
    for start, goal in pairwise(points):
        length = dist(start, goal)
        while stops and length and stops[0] <= travelled + length:
            x, y = between(start, goal, (stops.pop(0) - travelled) / length)
            if not stops:
                canvas.put(x, y, _arrowhead, seat, round(bearing(start, goal) / 15) * 15)
            elif not bridges >> max(int(y // HIGH), 0) * STRIDE + max(int(x // WIDE), 0) & 1:
                canvas.put(x, y, _dot, seat)
        travelled += length


def _rim(seat: int) -> Colour:
    return WHITE if seat < 2 else INK


def _frame(pen: Pen, seat: int, across: int, down: int) -> None:
    x, y = WIDE * across / 2 + 1, HIGH * down / 2
    pen.fill(outline := rectangle(-x, -y, x, y, 8), faint(WHITE, 0.33))
    pen.ring(outline, _rim(seat), 9)
    pen.ring(outline, SEATS[seat].body, 5)
    pen.at(x, 1 - y).fill(star(4, 17, 4.8), WHITE, 1.2, SEATS[seat].dark)


def _origin(pen: Pen, seat: int) -> None:
    pen.ring(oval(0, 0, 10), _rim(seat), 7.5)
    pen.ring(oval(0, 0, 10), SEATS[seat].body, 4.5)


def _gap(pen: Pen, seat: int, north_south: bool) -> None:
    """The four posts that a bridge has left behind."""
    for x, y in product((-11, 11), (-19, 19)):
        post = rectangle(x - 3, y - 3, x + 3, y + 3)
        pen.at(0, 2, 1, 0 if north_south else 90).fill(post, SEATS[seat].body, 1.6, _rim(seat))


def _dot(pen: Pen, seat: int) -> None:
    pen.disc(0, 0, 4.2, SEATS[seat].body, 1.6, _rim(seat))


def _arrowhead(pen: Pen, seat: int, angle: int) -> None:
    pen.at(0, 0, 1, angle).fill([(0, -11), (10, 8), (0, 3), (-10, 8)], SEATS[seat].body, 1.8, _rim(seat))

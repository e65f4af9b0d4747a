"""What stands on Tikal's tiles."""

from engine.tikal.rules.pieces import Terrain, Tile
from render.drawing import lettering
from render.drawing.outlines import oval, rectangle, rounded, star
from render.drawing.palette import (
    ASH,
    BARK,
    BASALT,
    CREAM,
    EARTH,
    GOLD,
    INK,
    LAVA,
    MUTED,
    SEATS,
    STONE,
    WHITE,
    Colour,
)
from render.drawing.pen import Pen
from render.drawing.seat_shapes import CROWN, emblem, numbered
from render.tikal.drawing import terrain

#: Where a chest's gold pieces lie, by their number.
_PIPS = (
    (),
    ((0, 0),),
    ((-1, 0), (1, 0)),
    ((-1.9, 0), (0, 0), (1.9, 0)),
    ((-1, -1), (1, -1), (-1, 1), (1, 1)),
)
#: By seat, from the middle of its figures: where the crown stands, and the leader's star.
_CROWNS, _STARS = ((14, -12), (-16, -16), (-9, -18), (10, -16)), ((-29, 3), (28, 0), (-15, 25), (16, 28))
#: By seat, the scale at which its shape fits between two paths.
_SIZES = (0.78, 0.88, 0.9, 0.86)


def feature(pen: Pen, kind: Terrain, value: int) -> None:
    match kind:
        case Terrain.TEMPLE:
            _temple(pen, value)
        case Terrain.TREASURE:
            _site(pen, value)
        case Terrain.VOLCANO:
            _volcano(pen.at(0, 20, 0.66))
        case Terrain.JUNGLE:
            terrain.palms(pen.at(0, 4))
        case Terrain.BASE_CAMP:
            for x, y in ((-14, -8), (10, 8)):
                _tent(pen.at(x, y, 0.62), CREAM, STONE)


def _temple(pen: Pen, value: int) -> None:
    """A dark pyramid with a pale number, like no piece of any player."""
    for tier, across in enumerate((38, 32, 26, 20) if value < 10 else (40, 36, 32, 27)):
        pen.fill(rectangle(-across, 13 - 13 * tier, across, 26 - 13 * tier), BASALT)
        pen.fill(rectangle(across - 6, 13 - 13 * tier, across, 24 - 13 * tier), ASH)
    pen.text(0, 1, str(value), 54 if value < 10 else 46, CREAM)


def _site(pen: Pen, treasures: int) -> None:
    """A chest with a gold piece for each treasure, then an empty pit."""
    if not treasures:
        pen.fill(oval(0, 6, 28, 12), EARTH)
        return
    # Three lie in a row, in a long chest: in a heap they are taken for four.
    wide, high = (42, 19) if treasures == 3 else (31, 27)
    pen.fill(rounded(rectangle(-wide, -high, wide, high + 1), [14, 14, 3, 3]), BARK)
    for x, y in _PIPS[treasures]:
        pen.at(14 * x, 12.5 * y + 1).fill(rounded(star(4, 12.5, 8), [2] * 8), GOLD)


def _volcano(pen: Pen) -> None:
    for x, y, radius in ((4, -42, 11), (19, -50, 13), (37, -53, 9)):
        pen.disc(x, y, radius, MUTED)
    pen.fill([(-64, 50), (-34, 14), (-18, -28), (18, -28), (36, 16), (64, 50), (0, 60)], ASH)
    pen.fill([(18, -28), (36, 16), (64, 50), (18, 57), (16, 10)], BASALT)
    flow = [(-18, -28), (18, -28), (24, 2), (12, -10), (6, 34), (-4, -6), (-20, 18), (-15, -12)]
    pen.fill(rounded(flow, [4] * 8), LAVA)
    pen.fill(oval(0, -28, 17, 6), GOLD, 2, LAVA)


def _tent(pen: Pen, colour: Colour, trim: Colour) -> None:
    pen.fill([(-38, 22), (-22, -24), (22, -24), (38, 22)], colour, 3)
    pen.fill([(-38, 22), (-22, -24), (-6, 22)], trim, 1.5)
    pen.fill([(-29, 22), (-22, -4), (-15, 22)], INK)


def camp(pen: Pen, seat: int) -> None:
    """A tent with its owner's shape."""
    pen.fill([(-42, 25), (-27, -24), (27, -24), (42, 25)], CREAM, 2.5)
    pen.line([(-32, -25), (32, -25)], BARK, 5)
    emblem(pen.at(0, 6 if seat == 0 else 1), seat, 0.68)


def figures(pen: Pen, seat: int, strength: int) -> None:
    numbered(pen, seat, strength, _SIZES[seat], 44 if strength < 10 else 34)


def guard(pen: Pen, seat: int) -> None:
    """A seat's shape with a padlock for a number."""
    pen = pen.at(0, 3 * (seat == 0), _SIZES[seat])
    emblem(pen, seat)
    _padlock(pen.at(0, -1, 1.05), SEATS[seat].text, SEATS[seat].body)


def _padlock(pen: Pen, colour: Colour, rim: Colour) -> None:
    shackle = [(-7, 0), (-7, -10), (-4, -15), (4, -15), (7, -10), (7, 0)]
    pen.line(shackle, rim, 8)
    pen.fill(rectangle(-13, -3, 13, 16, 3), colour, 2, rim)
    pen.line(shackle, colour, 4.5)
    pen.disc(0, 6, 3, rim)


def holder(pen: Pen, seat: int, guards: bool) -> None:
    """On the figures that hold a temple: a crown, or a padlock if they also have a guard there."""
    pen = pen.at(*_CROWNS[seat], 0.85)
    if guards:
        _padlock(pen.at(0, -14), INK, WHITE)
    else:
        pen.ring(CROWN, WHITE, 8)
        pen.fill(CROWN, INK, 2)
        pen.line([(-9, -3), (9, -3)], GOLD, 3)


def leader(pen: Pen, seat: int) -> None:
    leader_star(pen.at(*_STARS[seat], 0.85))


def leader_star(pen: Pen) -> None:
    pen.fill(star(5, 16, 7.5), WHITE, 3)


def tag(pen: Pen, text: str, colour: Colour, ground: Colour) -> None:
    """A mark's label. It is wider than any piece, and has words or letters where a piece has a number."""
    text, size = lettering.fitted(text, 36, 130)
    across = lettering.width(text, size) / 2 + 8
    pen.fill(rectangle(-across, -16, across, 16, 10), ground, 2.5, colour)
    pen.text(0, 0, text, size, colour)


def loose_tile(pen: Pen, tile: Tile) -> None:
    """A tile that is not on the map."""
    pen = pen.at(0, 0, 0.92)
    pen.fill(terrain.hexagon(5), terrain.GROUNDS[tile.terrain])
    feature(pen.at(0, -14 * (tile.terrain is Terrain.VOLCANO), 1), tile.terrain, tile.value)
    for side, count in enumerate(tile.stones):
        if count:
            terrain.stones(pen.at(*terrain.border(side, 21)), side, count)


def rim(pen: Pen, colour: Colour) -> None:
    pen.ring(terrain.hexagon(8), colour, 7)

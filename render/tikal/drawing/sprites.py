"""What stands on Tikal's tiles, drawn around the middle of a hex."""

from engine.tikal.rules.pieces import Terrain, Tile
from render.drawing.outlines import oval, polar, rectangle, rounded, star
from render.drawing.palette import (
    ASH,
    BARK,
    CANOPY,
    CREAM,
    EARTH,
    FOREST,
    GLADE,
    GLOW,
    GOLD,
    INK,
    LAVA,
    MUTED,
    OCHRE,
    RUIN,
    SEATS,
    STONE,
    STONE_DARK,
    TIMBER,
    WHITE,
    Colour,
    SeatColours,
)
from render.drawing.pen import Pen
from render.drawing.seat_shapes import SHAPES, emblem, label
from render.tikal.drawing import terrain

_RUIN = SeatColours(RUIN, STONE_DARK, INK)


def feature(pen: Pen, kind: Terrain, value: int) -> None:
    match kind:
        case Terrain.TEMPLE:
            _temple(pen, value, _RUIN)
        case Terrain.TREASURE:
            _site(pen, value)
        case Terrain.VOLCANO:
            volcano(pen)
        case _:
            for x, y, scale in ((-26, -12, 0.65), (28, -14, 0.6), (2, 4, 0.8)):
                _tent(pen.at(x, y, scale), CREAM, STONE)


def _pyramid(pen: Pen, colours: SeatColours, tiers: int, height: float, foot: float, top: float) -> None:
    """Steps that rise from (0, 0) and narrow from `foot` to `top`."""
    rise = height / tiers
    steps = [(foot - (foot - top) * tier / max(tiers - 1, 1), -rise * tier) for tier in range(tiers)]
    for across, floor in steps:
        pen.fill(rectangle(-across, floor - rise, across, floor), colours.body, 2.5)
    for across, floor in steps:
        pen.fill(rectangle(across - 5, floor - rise, across, floor), colours.trim)
        pen.fill(rectangle(-across, floor - 4, across, floor), colours.trim)


def _temple(pen: Pen, value: int, colours: SeatColours) -> None:
    """A pyramid that gains tiers with its value, which is written dark on a pale stair."""
    _pyramid(pen.at(0, 26), colours, 3 + value // 4, 52, 46, 24 if value < 10 else 30)
    stair = 18 if value < 10 else 26
    pen.fill(rectangle(-stair, -25, stair, 26), colours.body if colours.text == INK else CREAM)
    pen.text(0, -2, str(value), 56 if value < 10 else 48, INK)


def held_temple(pen: Pen, value: int, seat: int, guarded: bool) -> None:
    """A temple in its holder's colour, with their shape. A guarded one stands under a black arch."""
    if guarded:
        _arch(pen)
    _temple(pen.at(0, 2, 0.9) if guarded else pen, value, SEATS[seat])
    emblem(pen.at(38, -18), seat, 0.46, WHITE if guarded else INK)


def _arch(pen: Pen) -> None:
    pen.fill(rounded(rectangle(-52, -28, 52, 30), [30, 30, 4, 4]), INK, 3, GOLD)


def _site(pen: Pen, treasures: int) -> None:
    """A chest while there are treasures, then an empty pit."""
    pen = pen.at(0, 8)
    pen.fill(oval(0, 4, 42, 20), EARTH, 3, TIMBER)
    pen.fill(oval(0, 7, 32, 12), BARK)
    if treasures:
        pen.fill(rounded(rectangle(-33, -36, 33, 14), [18, 18, 3, 3]), BARK, 2.5)
        pen.line([(-31, -22), (31, -22)], OCHRE, 3)
        for x in (-25, 25):
            pen.line([(x, -31), (x, 12)], GOLD, 6)
        pen.text(0, -11, str(treasures), 50, GOLD, BARK)


def volcano(pen: Pen) -> None:
    for x, y, radius in ((2, -44, 12), (16, -54, 14), (34, -58, 10)):
        pen.disc(x, y, radius, MUTED)
    pen.fill([(-64, 50), (-34, 14), (-18, -28), (18, -28), (36, 16), (64, 50), (0, 60)], ASH, 2.5)
    pen.fill([(18, -28), (36, 16), (64, 50), (18, 57), (16, 10)], BARK)
    flow = [(-18, -28), (18, -28), (24, 2), (12, -10), (6, 34), (-4, -6), (-20, 18), (-15, -12)]
    pen.fill(rounded(flow, [4] * 8), LAVA)
    pen.fill(oval(0, -28, 17, 6), GOLD, 2, LAVA)


def _tent(pen: Pen, colour: Colour, trim: Colour) -> None:
    pen.fill([(-38, 22), (-22, -24), (22, -24), (38, 22)], colour, 3)
    pen.fill([(-38, 22), (-22, -24), (-6, 22)], trim, 1.5)
    pen.fill([(-29, 22), (-22, -4), (-15, 22)], INK)


def camp(pen: Pen, seat: int) -> None:
    _tent(pen.at(0, 1, 1.15), SEATS[seat].body, SEATS[seat].trim)
    pen.at(14, 3 if seat == 0 else -1, 0.5).fill(SHAPES[seat], SEATS[seat].text)


def figures(pen: Pen, seat: int, strength: int, led: bool, scale: float) -> None:
    """A seat's shape with its strength, on a white-rimmed black star if its leader is there."""
    pen = pen.at(0, 0, scale)
    if led:
        pen.fill([(x, y * 0.74) for x, y in star(12, 45, 35)], INK, 4, WHITE)
    pen.at(0, 2 * (seat == 0), 0.88 if led else 1).fill(
        SHAPES[seat], SEATS[seat].body, 3, WHITE if led else INK
    )
    pen.text(0, 1 + 2 * (seat == 0), str(strength), 46 if strength < 10 else 36, SEATS[seat].text)


def spare(pen: Pen, piece: str, seat: int) -> None:
    """A piece in hand."""
    pen, (body, trim, _) = pen.at(0, 0, 1.1), SEATS[seat]
    match piece:
        case "worker":
            pen.fill(rounded([(-6, -4), (6, -4), (14, 18), (-14, 18)], [3] * 4), body, 1.5, STONE)
            pen.disc(0, -11, 8, body, 1.5, STONE)
        case "leader":
            pen.fill(star(10, 19, 14), INK, 2, STONE)
            emblem(pen, seat, 0.32, WHITE)
        case "camp":
            _tent(pen.at(0, 2, 0.54), body, trim)
        case "guard":
            _arch(pen.at(0, 2, 0.39))
            _pyramid(pen.at(0, 13, 0.36), SEATS[seat], 3, 48, 46, 16)


def level(pen: Pen, value: int, any_left: bool) -> None:
    pen.fill([(-21, -17), (21, -17), (27, 17), (-27, 17)], STONE if any_left else ASH, 2)
    pen.text(0, 0, str(value), 36, INK)


def small_tile(pen: Pen, tile: Tile, scale: float) -> None:
    pen = pen.at(0, 0, scale)
    terrain.ground(pen, tile.terrain)
    if tile.terrain is not Terrain.JUNGLE:
        feature(pen.at(0, 0 if tile.terrain is Terrain.VOLCANO else 4, 0.95), tile.terrain, tile.value)
    for side, count in enumerate(tile.stones):
        terrain.stones(pen, side, count, 11, 20)


def turning(pen: Pen, tile: Tile) -> None:
    """Nothing but how many stones a tile has on each side."""
    pen.at(0, 0, 0.52).fill(terrain.hexagon(4), FOREST, 4, GLADE)
    for side, count in enumerate(tile.stones):
        if count:
            at = polar(33, 60 * side)
            pen.disc(*at, 16, WHITE, 1.5)
            pen.text(*at, str(count), 34, INK)


def opening(pen: Pen) -> None:
    """An unexplored hex that may be chosen."""
    pen.fill(terrain.hexagon(10), CANOPY)
    pen.ring(terrain.hexagon(10), GLOW, 6)


def outline(pen: Pen, colour: Colour, thickness: int, rim: Colour) -> None:
    pen.ring(terrain.hexagon(3), rim, thickness + 5)
    pen.ring(terrain.hexagon(3), colour, thickness)


def change(pen: Pen, seat: int, thickness: int) -> None:
    """An outline in a seat's colour, studded with its shape."""
    outline(pen, SEATS[seat].body, thickness, SEATS[seat].text)
    for x in (-50, 50):
        emblem(pen.at(x, 86), seat, 0.26, SEATS[seat].text)


def arrow(pen: Pen, seat: int, angle: int) -> None:
    """A move across a border."""
    points = [(-5, 19), (-5, -3), (-13, -3), (0, -22), (13, -3), (5, -3), (5, 19)]
    pen.at(0, 0, 1, angle).fill(points, SEATS[seat].body, 3, SEATS[seat].text)


def tally(pen: Pen, seat: int, text: str) -> None:
    """By how much a seat has changed a temple or a site."""
    label(pen, text, 28, SEATS[seat].text, SEATS[seat].body)

"""What stands on Tikal's tiles, drawn around the middle of a hex."""

from engine.tikal.pieces import Terrain, Tile
from render.emblems import badge, emblem, label
from render.palette import (
    ASH,
    BARK,
    CANOPY,
    CLAY_DARK,
    CREAM,
    EARTH,
    GLOW,
    GOLD,
    INK,
    LAVA,
    MUTED,
    OCHRE,
    RIPPLE,
    SEATS,
    STONE,
    STONE_DARK,
    TIMBER,
    Colour,
)
from render.pen import Pen
from render.shapes import oval, rectangle, rounded, star
from render.tikal import terrain


def feature(pen: Pen, kind: Terrain, value: int) -> None:
    match kind:
        case Terrain.TEMPLE:
            _temple(pen, value)
        case Terrain.TREASURE:
            _site(pen, value)
        case Terrain.VOLCANO:
            volcano(pen)
        case _:
            for x, y, scale in ((-20, -22, 0.7), (24, -26, 0.6), (2, -4, 0.85)):
                _tent(pen.at(x, y, scale), CREAM, STONE)


def _temple(pen: Pen, value: int) -> None:
    """A pyramid that gains tiers and height with its value."""
    tiers, height = 3 + value // 3, 43 + 2.2 * value
    rise, top = height / tiers, 24 - height
    steps = [(46 - 26 * tier / (tiers - 1), 24 - rise * tier) for tier in range(tiers)]
    for across, foot in steps:
        pen.fill(rectangle(-across, foot - rise, across, foot), STONE, 2.5)
    pen.fill(rectangle(-12, top - 11, 12, top), CLAY_DARK, 2.5)
    pen.fill(rectangle(-4, top - 7, 4, top), INK)
    for across, foot in steps:
        pen.fill(rectangle(across - 9, foot - rise, across, foot), STONE_DARK)
        pen.fill(rectangle(-across, foot - rise, across, foot - rise + 3), CREAM)
        pen.line([(-across, foot), (across, foot)], EARTH, 1.6)
    half = 13 if value < 10 else 22
    pen.fill(rectangle(-half, -23, half, 19, 4), CREAM)
    pen.text(0, -2, str(value), 54 if value < 10 else 46, INK, CREAM)


def _site(pen: Pen, treasures: int) -> None:
    """A chest while there are treasures, then an empty pit."""
    pen.fill(oval(0, 4, 42, 20), EARTH, 3, TIMBER)
    pen.fill(oval(0, 7, 32, 12), BARK)
    if treasures:
        pen.fill(rounded(rectangle(-33, -42, 33, 14), [18, 18, 3, 3]), BARK, 2.5)
        pen.line([(-31, -22), (31, -22)], OCHRE, 3)
        for x in (-25, 25):
            pen.line([(x, -38), (x, 12)], GOLD, 6)
        pen.text(0, -13, str(treasures), 50, GOLD, BARK)


def volcano(pen: Pen) -> None:
    for x, y, radius in ((2, -44, 12), (16, -54, 14), (34, -58, 10)):
        pen.disc(x, y, radius, MUTED)
    pen.fill([(-64, 50), (-34, 14), (-18, -28), (18, -28), (36, 16), (64, 50), (0, 60)], ASH, 2.5)
    pen.fill([(18, -28), (36, 16), (64, 50), (18, 57), (16, 10)], BARK)
    flow = [(-18, -28), (18, -28), (24, 2), (12, -10), (6, 34), (-4, -6), (-20, 18), (-15, -12)]
    pen.fill(rounded(flow, [4] * 8), LAVA)
    pen.fill(oval(0, -28, 17, 6), GOLD, 2, LAVA)


def _tent(pen: Pen, colour: Colour, shade: Colour) -> None:
    pen.fill([(-38, 22), (-22, -24), (22, -24), (38, 22)], colour, 3)
    pen.fill([(-38, 22), (-22, -24), (-6, 22)], shade, 1.5)
    pen.fill([(-29, 22), (-22, -4), (-15, 22)], INK)


def camp(pen: Pen, seat: int) -> None:
    _tent(pen.at(0, -8, 1.1), EARTH, SEATS[seat].body)
    emblem(pen.at(13, -5 if seat == 0 else -8), seat, 0.62, SEATS[seat].text)


def figures(pen: Pen, seat: int, strength: int) -> None:
    badge(pen.at(0, 0, 0.94 if strength < 10 else 1.04), seat, strength)


def leader(pen: Pen) -> None:
    pen.fill(star(5, 15, 7.5), GOLD, 2.5)


def flag(pen: Pen, seat: int) -> None:
    """Flown by whoever is strongest at a temple."""
    pen.line([(-17, -21), (-17, 44)], INK, 4)
    pen.fill([(-17, -19), (28, -19), (23, 0), (28, 19), (-17, 19)], RIPPLE, 2)
    emblem(pen.at(3, 4 if seat == 0 else 0), seat, 0.52)


def shield(pen: Pen, seat: int) -> None:
    outline = [(-24, -23), (24, -23), (24, 16), (0, 33), (-24, 16)]
    pen.fill(rounded(outline, [4, 4, 14, 4, 14]), INK, 3, GOLD)
    emblem(pen.at(0, 3 if seat == 0 else 0), seat, 0.58, SEATS[seat].text)


def spare(pen: Pen, piece: str, seat: int) -> None:
    """A piece in hand."""
    body, shade, _ = SEATS[seat]
    match piece:
        case "worker":
            pen.fill(rounded([(-6, -4), (6, -4), (14, 18), (-14, 18)], [3] * 4), body, 1.5, STONE)
            pen.disc(0, -11, 8, body, 1.5, STONE)
        case "leader":
            leader(pen.at(0, 1, 1.3))
        case "camp":
            _tent(pen.at(0, 2, 0.6), body, shade)
        case "guard":
            shield(pen.at(0, -2, 0.58), seat)


def level(pen: Pen, value: int, any_left: bool) -> None:
    pen.fill([(-21, -17), (21, -17), (27, 17), (-27, 17)], STONE if any_left else ASH, 2)
    pen.text(0, 0, str(value), 36, INK)


def small_tile(pen: Pen, tile: Tile, scale: float) -> None:
    pen = pen.at(0, 0, scale)
    terrain.ground(pen, tile.terrain)
    if tile.terrain is not Terrain.JUNGLE:
        feature(pen.at(0, 0 if tile.terrain is Terrain.VOLCANO else 14, 1.05), tile.terrain, tile.value)
    for side, count in enumerate(tile.stones):
        terrain.stones(pen, side, count, 13, 21)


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
    for x in (-48, 48):
        emblem(pen.at(x, 84), seat, 0.32, SEATS[seat].text)


def arrow(pen: Pen, seat: int, angle: int) -> None:
    """A move across a border."""
    points = [(-7, 44), (-7, -26), (-19, -26), (0, -52), (19, -26), (7, -26), (7, 44)]
    pen.at(0, 0, 1, angle).fill(points, SEATS[seat].body, 3, SEATS[seat].text)


def tally(pen: Pen, seat: int, text: str) -> None:
    """By how much a seat has changed a temple or a site."""
    label(pen, text, 28, SEATS[seat].text, SEATS[seat].body)

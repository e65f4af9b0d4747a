"""An area in an address: the corner of the box round it, then the box's width and its squares, in hex."""

from engine.bits import mask_of, members
from engine.mexica.guide.console.square_pad import around
from engine.mexica.rules.board import GRID, SQUARES, STRIDE

#: The widest box that one hex digit can spell, and a size beyond any use that still fits in an address.
_WIDEST, _MOST_SQUARES = 15, 120


def can_be_spelt(area: int) -> bool:
    box = around(area)
    return box.width <= _WIDEST and box.width * box.height <= _MOST_SQUARES


def spell_area(area: int, joint: str) -> str:
    """The corner and the shape, with `joint` between them."""
    box = around(area)
    squares = [square for line in box.lines for square in line]
    bits = mask_of(index for index, square in enumerate(squares) if area >> square & 1)
    return f"{box.corner}{joint}{box.width:x}{bits:x}"


def read_area(corner: str, shape: str) -> int:
    """0 if it is no area."""
    try:
        start, width, bits = SQUARES[corner], int(shape[:1], 16), abs(int(shape[1:], 16))
        area = GRID & mask_of(start + index // width * STRIDE + index % width for index in members(bits))
    except (KeyError, ValueError, ZeroDivisionError):
        return 0
    return area if area and can_be_spelt(area) else 0

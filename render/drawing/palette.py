"""Every colour of the pictures, which are stored with a palette.

Colours are never blended. Discord shrinks a picture to show it, which smooths its edges; soft ones would make
every file half as large again.
"""

from typing import NamedTuple, TypeAlias

Colour: TypeAlias = tuple[int, int, int]

_NAMED: list[Colour] = []


def _colour(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code)
    _NAMED.append((red, green, blue))
    return red, green, blue


TABLE, CARD, CARD_LIT = map(_colour, ("141c20", "243038", "384850"))
INK, CREAM, WHITE, MUTED = map(_colour, ("1c1410", "fcf0d4", "fcfcfc", "a8b4b4"))
GOLD, GLOW, GLOW_PALE, GLOW_DARK = map(_colour, ("f4c060", "e828b0", "fcdcf4", "780c5c"))
LAKE, SHOAL, CANAL, RIPPLE, FOAM = map(_colour, ("0c3858", "144c6c", "186c98", "58b0c4", "bce4f4"))
MEADOW, MEADOW_DARK, TUFT = map(_colour, ("b4d484", "a4c874", "98c46c"))
PAVING, PAVING_DARK, SAND, PLANK = map(_colour, ("fcecc8", "ecd8ac", "dcbc80", "fcc880"))
STONE, STONE_DARK, EARTH, TIMBER, BARK = map(_colour, ("d0c4a8", "b0a088", "7c5834", "d09450", "503820"))
CLAY, CLAY_DARK, JADE, JADE_DARK = map(_colour, ("d8987c", "c88468", "48d4ac", "0c4c44"))
GLADE, LEAF, CANOPY = map(_colour, ("74a450", "80b058", "1c402c"))
#: For outlines that may overlap.
AREAS = tuple(map(_colour, ("d01098", "202020", "c85000", "7030d0", "007868", "901010")))
VERGE, ROAD = map(_colour, ("f8f4dc", "b8884c"))
SAVANNA, ASH, BASALT, LAVA = map(_colour, ("d8d088", "6c6060", "383430", "fc7c20"))


class SeatColours(NamedTuple):
    body: Colour
    #: What is written on the body. Only Blue's is white, which tells it from Red without colour.
    text: Colour


SEATS = (
    SeatColours(_colour("f86850"), INK),
    SeatColours(_colour("1844c8"), WHITE),
    SeatColours(_colour("ffdc28"), INK),
    SeatColours(WHITE, INK),
)
INDEX = {colour: index for index, colour in enumerate(_NAMED)}
#: Red, green and blue of each colour in turn.
PALETTE = bytes(channel for colour in _NAMED for channel in colour)

"""Every colour of the pictures, and the fixed 256-colour palette that they are stored in."""

from functools import cache
from itertools import product
from typing import NamedTuple, TypeAlias

from PIL import Image

Colour: TypeAlias = tuple[int, int, int]

_NAMED: list[Colour] = []


def _colour(code: str) -> Colour:
    """Pillow looks colours up by six bits a channel, so only multiples of four come through exactly."""
    red, green, blue = (channel & ~3 for channel in bytes.fromhex(code))
    _NAMED.append((red, green, blue))
    return red, green, blue


TABLE, CARD, CARD_LIT, RULE = map(_colour, ("141c20", "243038", "384850", "6c7c84"))
INK, CREAM, WHITE, MUTED = map(_colour, ("1c1410", "fcf0d4", "fcfcfc", "a8b4b4"))
GOLD, OCHRE, GLOW, GLOW_PALE = map(_colour, ("f4c060", "b07c28", "e828b0", "fcdcf4"))
LAKE, SHOAL, SHALLOWS, RIPPLE = map(_colour, ("0c4c68", "105c78", "1c7490", "58b0c4"))
CANAL, FOAM, MIST = map(_colour, ("2c94b4", "74c4d4", "a8e8f8"))
MEADOW, MEADOW_DARK, TUFT = map(_colour, ("a8cc74", "9cc068", "80ac58"))
PAVING, PAVING_DARK, SAND = map(_colour, ("f8e4bc", "ecd4a8", "dcbc80"))
STONE, STONE_DARK, EARTH, TIMBER, BARK = map(_colour, ("d0c4a8", "988868", "7c5834", "d09450", "503820"))
CLAY, CLAY_DARK, JADE, JADE_DARK = map(_colour, ("c88468", "a86450", "38c49c", "0c4c44"))
GLADE, LEAF, FOREST, CANOPY, CANOPY_LIT = map(_colour, ("74a450", "508840", "306434", "143024", "1c3c2c"))
SAVANNA, RUIN, ASH, BASALT, LAVA = map(_colour, ("c8c878", "ccb890", "6c6060", "403838", "fc7c20"))


class SeatColours(NamedTuple):
    body: Colour
    #: Steps and folds. Blue's is pale, which tells it from Red without colour.
    trim: Colour
    #: What is written on the body.
    text: Colour


SEATS = (
    SeatColours(_colour("f04430"), _colour("b0241c"), WHITE),
    SeatColours(_colour("1844c8"), _colour("80a8f8"), WHITE),
    SeatColours(_colour("fcd010"), _colour("d09c00"), INK),
    SeatColours(WHITE, _colour("bcc4d0"), INK),
)
INDEX = {colour: index for index, colour in enumerate(_NAMED)}


@cache
def swatches() -> Image.Image:
    """The palette: the named colours, then the blends that best cover the soft edges between them."""
    outlines = (INK, CREAM, WHITE, TABLE, CANAL, GLADE)
    blends = bytes(
        (one * share + other * (8 - share)) // 8
        for colour, outline, share in product(_NAMED, outlines, range(1, 8))
        for one, other in zip(colour, outline, strict=True)
    )
    spare = 256 - len(_NAMED)
    between = (
        Image.frombytes("RGB", (len(blends) // 3, 1), blends).quantize(spare, kmeans=1).getpalette() or []
    )
    image = Image.new("P", (1, 1))
    image.putpalette([channel for colour in _NAMED for channel in colour] + between[: 3 * spare])
    return image


def indexed(image: Image.Image) -> Image.Image:
    """An RGB image in the nearest colours of the palette."""
    return image.quantize(palette=swatches(), dither=Image.Dither.NONE)

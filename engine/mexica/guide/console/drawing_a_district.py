"""Drawing a district on a pad. The player picks its squares, and the console finds the canals."""

from engine.bits import members
from engine.guide.pages import Key, Look, Mark, Page, Role
from engine.mexica.guide.console import outline_page
from engine.mexica.guide.console.area_spelling import can_be_spelt, read_area, spell_area
from engine.mexica.guide.console.closable_outlines import ways_to_close
from engine.mexica.guide.console.closing_tiles import border_of, obstacles
from engine.mexica.guide.console.legal_squares import legal_squares
from engine.mexica.guide.console.moving import NOBLE_IS_ON
from engine.mexica.guide.console.remarks import texts
from engine.mexica.guide.console.square_pad import MAP, Pad, around
from engine.mexica.rules.board import NAMES, Square, beside, flood, names_of, regions
from engine.mexica.rules.state import State
from engine.words import listed, say, sentences

TAP_CORNERS = say("Tap two opposite corners of your district.")
TAP_OTHER_CORNER = say("Now tap the opposite corner.")
TAP_TO_CHANGE = say("Then tap squares to add or remove them.")
CHOSEN_SQUARES = say("Chosen, {size} in all: {squares}. Tap a square to add or remove it.")
GO_ON = say("Done: size {size}, {n} canal…", "Done: size {size}, {n} canals…", context="a button")
GO_ON_ANYWAY = say("Size {size} is not on show…", context="a button: a district that was drawn")
IN_THE_WAY = say("Size {size}: no canal can go on {square}", context="a button that can't be tapped")
IS_CLOSED = say("Size {size} is closed already", context="a button that can't be tapped")
CANNOT_CLOSE = say("Size {size} can't be closed now", context="a button that can't be tapped")


def _largest_part(area: int) -> int:
    return max(regions(area), key=int.bit_count, default=0)


def changed(area: int, square: Square, land: int) -> int:
    """`area` after a tap on a square of `land`.

    A square inside is removed, and one beside it is added. A square further off stretches the area to the
    land in the rectangle round both, or begins a new area if water lies between them.
    """
    tapped = 1 << square
    if area & tapped:
        return _largest_part(area ^ tapped)
    grown = area | tapped if beside(area) & tapped else flood(tapped, around(area | tapped).mask & land)
    return grown if grown & area and can_be_spelt(grown) else tapped


def drawing(state: State, corner: str, spelt: str) -> Page | None:
    if not legal_squares(state).tiles:
        return None
    land, (area_corner, _, shape) = state.dry & ~state.founded, spelt.partition(".")
    area = _largest_part(read_area(area_corner, shape) & land)
    squares = members(area)
    home = around(area).centre if area else state.noble
    pad = Pad("draw", land, home, corner, kept=_word(area))
    if corner == MAP:
        return pad.map()

    def key(square: Square) -> Key:
        look = Look.MAIN if area >> square & 1 else Look.PLAIN
        return Key(NAMES[square], pad.address(_word(changed(area, square, land))), look=look)

    described = (
        bool(area) and CHOSEN_SQUARES(size=len(squares), squares=" ".join(names_of(area))),
        sentences(NOBLE_IS_ON(square=NAMES[state.noble]), pad.caption),
        say("Sizes on show: {sizes}.", sizes=listed(dict.fromkeys(state.shown))),
    )
    rows = pad.rows(key)
    if len(squares) < 2:
        words = texts(TAP_OTHER_CORNER if area else TAP_CORNERS, TAP_TO_CHANGE, described=described)
    else:
        words = texts(described=described)
        rows.append((_onward(state, area),))
    marks = (*([Mark(tuple(names_of(area)), Role.CHOSEN)] if area else []), *pad.marks)
    return Page((*words, *rows), "enclose", marks, tuple(names_of(pad.window.mask | area)))


def _word(area: int) -> str:
    return spell_area(area, ".") if area else ""


def _onward(state: State, area: int) -> Key:
    """The key to the outline's page. If there is none, it says why."""
    size = area.bit_count()
    if blocked := names_of(obstacles(state, area)):
        return Key(IN_THE_WAY(size=size, square=blocked[0]), look=Look.OFF)
    if not border_of(state, area):
        return Key(IS_CLOSED(size=size), look=Look.OFF)
    if outline_page.of_area(state, area) is None:
        return Key(CANNOT_CLOSE(size=size), look=Look.OFF)
    if size not in state.shown:
        return Key(GO_ON_ANYWAY(size=size), outline_page.address(area))
    canals = len(ways_to_close(state, area)[0].tiles)
    return Key(GO_ON(size=size, n=canals), outline_page.address(area), look=Look.MAIN)

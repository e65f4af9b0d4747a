"""Enclosing: an outline of a size on show that this turn can close, then how much of it is done."""

from collections import Counter
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from engine.bits import mask_of, members
from engine.errors import listed
from engine.guide.descriptions import counted
from engine.guide.pages import Key, Look, Mark, Page, Role, Row
from engine.mexica.guide.console import buildings, canals, effects
from engine.mexica.guide.console.districts import journeys_of
from engine.mexica.guide.console.errands import Errand, staying, travelling
from engine.mexica.guide.console.layout import lines, remark, rows_of
from engine.mexica.guide.console.moves import routes_of
from engine.mexica.guide.console.pad import around
from engine.mexica.guide.harmless_squares import distance
from engine.mexica.rules.actions import Canal
from engine.mexica.rules.board import SQUARES, STRIDE, flood, names_of
from engine.mexica.rules.enclosures import closing_tiles, enclosures_from, find_enclosures
from engine.mexica.rules.notation import spell
from engine.mexica.rules.pieces import TELEPORT_AP
from engine.mexica.rules.state import State

#: How many outlines share a picture.
_SHOWN = 6
#: Within so many AP, land is near the noble.
_STEPS = 2


class _Outline(NamedTuple):
    area: int
    tiles: tuple[int, ...]
    #: The way in; that, the canals and the founding; and the canals alone. None for what can't be done.
    way: Errand | None
    founding: Errand | None
    closing: Errand | None


def _outline(state: State, area: int) -> _Outline | None:
    """None unless this turn can make a district of `area`, of a size on show."""
    if area.bit_count() not in state.shown or area & (state.founded | ~state.dry):
        return None
    tiles = closing_tiles(state, area)
    if not tiles or len(tiles) > state.budget or flood(area & -area, area) != area:
        return None
    phrases, journeys = [spell(Canal(tile)) for tile in tiles], journeys_of(state)
    way = founding = None
    # A new bridge may end just where a canal is to go.
    for find in (journeys.into, journeys.without_building):
        there = travelling(state, find(area))
        if there and not there.after.bridge_ends & sum(tiles):
            closed = there.then(*phrases) if len(tiles) <= there.after.budget else None
            way, founding = there, closed and closed.then_found()
            break
    closing = staying(state).then(*phrases)
    return _Outline(area, tiles, way, founding, closing) if founding or closing else None


def _outlines(state: State) -> list[_Outline]:
    """What few canals would close anywhere; and if none of that is near the noble, open land that is."""
    if not state.shown:
        return []
    near = sum(routes_of(state).rings[: _STEPS + 1])
    found = {enclosure.area: _outline(state, enclosure.area) for enclosure in find_enclosures(state)}
    if not any(outline and area & near for area, outline in found.items()):
        found |= {
            enclosure.area: _outline(state, enclosure.area) for enclosure in enclosures_from(state, (near,))
        }
    return list(filter(None, found.values()))


@lru_cache(maxsize=16)
def _sheets(state: State) -> list[list[_Outline]]:
    """The outlines that share a picture, the nearest and cheapest first.

    Those that can be founded in this turn go on the first sheet, and others only where they overlap nothing.
    """

    def effort(outline: _Outline) -> tuple[int, ...]:
        away = min(distance(square, state.noble) for square in members(outline.area))
        way = outline.way.price if outline.way and outline.way.price < TELEPORT_AP else max(away, TELEPORT_AP)
        return way + len(outline.tiles), away, -outline.area.bit_count()

    first: list[_Outline] = []
    rest: list[_Outline] = []
    for outline in sorted(_outlines(state), key=lambda outline: (outline.founding is None, effort(outline))):
        is_clear = outline.founding or not any(outline.area & other.area for other in first)
        (first if is_clear and len(first) < _SHOWN else rest).append(outline)
    sheets = [first, *(rest[start : start + _SHOWN] for start in range(0, len(rest), _SHOWN))]
    return [sorted(sheet, key=effort) for sheet in sheets if sheet]


def choosing(state: State, sheet: str = "", _: str = "") -> Page | None:
    sheets = _sheets(state)
    if not sheets:
        return _drawing(state)
    if sum(map(len, sheets)) == 1:
        return _errands(state, sheets[0][0])._replace(back="")
    number = next((number for number in range(len(sheets)) if str(number) == sheet), 0)
    earlier = Counter(outline.area.bit_count() for before in sheets[:number] for outline in before)
    keys, notes, marks, focus = [], [], [], 1 << state.noble
    for outline in sheets[number]:
        size = outline.area.bit_count()
        name = f"{size}{ascii_lowercase[earlier[size]]}"
        earlier[size] += 1
        keys.append(
            Key(f"Outline {name}", _address(outline.area), look=Look.MAIN if outline.founding else Look.PLAIN)
        )
        notes.append(_summary(state, name, outline))
        marks.append(Mark(tuple(names_of(outline.area)), Role.TARGET, name))
        focus |= outline.area
    if not all(outline.founding for outline in sheets[number]):
        notes.append("What is only closed, a rival could found first.")
    more = [Key("More outlines…", f"enclose:{number + 1}")] if sheets[number + 1 :] else []
    text = lines("Which outline? Each is called by its size, and the nearest come first.", *notes)
    blocks: tuple[str | Row, ...] = (text, *rows_of(keys, 3), (*more, Key("Draw canals…", "canal")))
    return Page(blocks, f"enclose:{number - 1}" if number else "", tuple(marks), tuple(names_of(focus)))


def _drawing(state: State) -> Page | None:
    """The canal pad, in place of a page with no outline on it."""
    pad = canals.digging(state, "", "")
    if pad is None:
        return None
    text, *rows = pad.blocks
    return pad._replace(blocks=(f"No outline was found that this turn can close.\n{text}", *rows))


def _summary(state: State, name: str, outline: _Outline) -> str:
    where = f"{name}, around {effects.landmark(state, outline.area)}"
    if founding := outline.founding:
        points = founding.after.scores[state.seat] - state.scores[state.seat]
        return remark(
            where,
            f"found it for {founding.price} AP, score {points}",
            effects.tokens_spent(state, founding.price),
        )
    return remark(where, f"only close it, for {len(outline.tiles)} AP")


def _address(area: int) -> str:
    """The upper left corner of the box round an area; the box's width, and its squares as bits."""
    box = around(area)
    squares = [square for line in box.lines for square in line]
    bits = mask_of(index for index, square in enumerate(squares) if area >> square & 1)
    return f"outline:{box.corner}:{box.width:x}{bits:x}"


def _area(corner: str, shape: str) -> int:
    try:
        start, width, bits = SQUARES[corner], int(shape[:1], 16), abs(int(shape[1:], 16))
        return mask_of(start + index // width * STRIDE + index % width for index in members(bits))
    except (KeyError, ValueError, ZeroDivisionError):
        return 0


def closing(state: State, corner: str, shape: str) -> Page | None:
    outline = _outline(state, _area(corner, shape))
    return _errands(state, outline) if outline else choosing(state)


def _errands(state: State, outline: _Outline) -> Page:
    area, tiles, way, founding, closing = outline
    whole = founding or closing
    assert whole is not None
    laid = listed("–".join(names_of(tile)) for tile in tiles)
    notes = [
        f"A district of size {area.bit_count()}: {' '.join(names_of(area))}.",
        remark(counted(len(tiles), "canal"), laid, effects.singles_spent(state, whole.after)),
    ]
    if way and way.price:
        notes.append(remark("The way in", effects.way(way), effects.left_behind(state, way.after.noble)))
    if founding:
        spent = effects.tokens_spent(state, founding.price)
        notes.append(
            remark("Founding", effects.founding_gain(founding), buildings.token_harm(founding), spent)
        )
    else:
        notes.append("This turn can't both go in and close it.")
    if closing:
        spent = effects.tokens_spent(state, closing.price)
        notes.append(
            remark("Only closed", "scores nothing", effects.rival_founder(closing.after, area), spent)
        )
    if not whole.fits():
        notes.append("So many canals take two taps.")
    first, *rest = _keys(state, outline)
    rest.append(Key("Draw canals…", f"canal:{around(area | sum(tiles)).corner}"))
    marks = (Mark(tuple(names_of(area)), Role.CHOSEN),)
    focus, preview = tuple(names_of(area | sum(tiles))), whole.phrases[:-1] if founding else whole.phrases
    return Page((lines(*notes), (first,), tuple(rest)), "enclose", marks, focus, preview)


def _keys(state: State, outline: _Outline) -> list[Key]:
    """From all that can be done in this turn down to only going in."""
    area, _, way, founding, closing = outline
    here, keys = _address(area), []
    if way and founding and founding.fits():
        keys.append(
            founding.key("Go in, close and found" if way.price else "Close and found", look=Look.MAIN)
        )
    elif way and founding:
        keys += _beginning(outline, way, here, len(outline.tiles))
    if closing and closing.fits():
        keys.append(closing.key("Only close it"))
    elif not founding:
        keys += _beginning(outline, staying(state), here, len(outline.tiles))
    if way and way.price:
        if not founding:
            keys += _beginning(outline, way, "", way.after.ap)
        keys.append(way.key("Only go in", here if founding and way.fits(here) else ""))
    return keys


def _beginning(outline: _Outline, way: Errand, opens: str, most: int) -> list[Key]:
    """A key for `way` and as many canals as it holds, short of the last; none if it holds no canal."""
    errand, count = way, 0
    for tile in outline.tiles[:-1][:most]:
        longer = errand.then(spell(Canal(tile)))
        if longer is None or not longer.fits(opens):
            break
        errand, count = longer, count + 1
    label = f"{'Go in, lay' if way.price else 'Lay'} {count} of {len(outline.tiles)} canals"
    return [errand.key(label, opens, Look.MAIN if outline.founding else Look.PLAIN)] if count else []

"""Enclosing: an outline of a size on show that this turn can close, then how much of it is done."""

from collections import Counter
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from engine.bits import mask_of, members
from engine.errors import listed
from engine.guide.descriptions import counted
from engine.guide.pages import Key, Look, Mark, Page, Role
from engine.mexica.guide.console import buildings, canals, effects
from engine.mexica.guide.console.districts import journeys_of
from engine.mexica.guide.console.errands import Errand, staying, travelling
from engine.mexica.guide.console.layout import lines, remark, rows_of
from engine.mexica.guide.console.moves import routes_of
from engine.mexica.guide.console.pad import around
from engine.mexica.guide.harmless_squares import distance
from engine.mexica.rules.actions import Canal
from engine.mexica.rules.board import LAND, SQUARES, STRIDE, flood, names_of
from engine.mexica.rules.enclosures import closing_tiles, enclosures_from, find_enclosures
from engine.mexica.rules.notation import spell
from engine.mexica.rules.pieces import TELEPORT_AP
from engine.mexica.rules.state import State

#: How many outlines share a picture.
_SHOWN = 6
#: Outlines are also sought in open land, where they begin within so many AP of the noble.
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


@lru_cache(maxsize=16)
def _outlines(state: State) -> list[_Outline]:
    """Those that can be founded in this turn fill the first sheets. On each sheet the nearest come first."""
    if not state.shown or not state.budget:
        return []
    steps = sum(routes_of(state).rings[: _STEPS + 1])
    areas = dict.fromkeys(
        found.area for found in find_enclosures(state) + enclosures_from(state, (steps, LAND))
    )

    def effort(outline: _Outline) -> tuple[int, ...]:
        away = min(distance(square, state.noble) for square in members(outline.area))
        way = outline.way.price if outline.way and outline.way.price < TELEPORT_AP else max(away, TELEPORT_AP)
        return way + len(outline.tiles), away, -outline.area.bit_count()

    found = sorted(filter(None, (_outline(state, area) for area in areas)), key=effort)
    found.sort(key=lambda outline: outline.founding is None)
    return [
        one
        for start in range(0, len(found), _SHOWN)
        for one in sorted(found[start : start + _SHOWN], key=effort)
    ]


def choosing(state: State, sheet: str = "", _: str = "") -> Page | None:
    outlines = _outlines(state)
    if not outlines:
        pad = canals.digging(state, "", "")
        if pad is None:
            return None
        apology = "No outline was found that this turn can close. Canals can still be drawn one by one."
        return pad._replace(blocks=(f"{apology}\n{pad.blocks[0]}", *pad.blocks[1:]))
    if len(outlines) == 1:
        return _errands(state, outlines[0])._replace(back="")
    starts = {str(start): start for start in range(_SHOWN, len(outlines), _SHOWN)}
    start = starts.get(sheet, 0)
    keys, notes, marks, seen = [], [], [], 0
    for name, outline in list(zip(_names(outlines), outlines, strict=True))[start : start + _SHOWN]:
        keys.append(
            Key(f"Outline {name}", _address(outline.area), look=Look.MAIN if outline.founding else Look.PLAIN)
        )
        notes.append(_summary(state, name, outline))
        marks.append(Mark(tuple(names_of(outline.area)), Role.TARGET, name))
        seen |= outline.area
    last = [Key("Draw canals…", "canal")]
    if str(start + _SHOWN) in starts:
        last.insert(0, Key("More outlines…", f"enclose:{start + _SHOWN}"))
    text = lines("Which outline? Each is named by its size; the nearest and cheapest come first.", *notes)
    back = f"enclose:{start - _SHOWN}" if start else ""
    focus = tuple(names_of(seen | 1 << state.noble))
    return Page((text, *rows_of(keys, 3), tuple(last)), back, tuple(marks), focus)


def _names(outlines: list[_Outline]) -> list[str]:
    """ "5a", "9a", "5b": the size, and a letter."""
    seen: Counter[int] = Counter()
    names = []
    for size in (outline.area.bit_count() for outline in outlines):
        names.append(f"{size}{ascii_lowercase[seen[size]]}")
        seen[size] += 1
    return names


def _summary(state: State, name: str, outline: _Outline) -> str:
    where = f"{name}, around {effects.landmark(state, outline.area)}"
    if founding := outline.founding:
        points = founding.after.scores[state.seat] - state.scores[state.seat]
        return remark(where, f"found it for {founding.price} AP, score {points}")
    return remark(where, f"only close it, {len(outline.tiles)} AP", "a rival could found it first")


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

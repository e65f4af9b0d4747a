"""The outlines of districts that this turn can close, of the sizes on show."""

from functools import lru_cache
from typing import NamedTuple

from engine.bits import members
from engine.mexica.guide.console.key_actions import KeyActions, staying, travelling
from engine.mexica.guide.effects.travel import journeys_of, routes_of
from engine.mexica.rules.actions import Canal
from engine.mexica.rules.board import distance, flood
from engine.mexica.rules.enclosures import closing_tiles, enclosures_from, find_enclosures
from engine.mexica.rules.notation import spell
from engine.mexica.rules.pieces import TELEPORT_AP
from engine.mexica.rules.state import State

#: How many outlines share a picture.
_SHOWN = 6
#: Within so many AP, land is near the noble.
_STEPS = 2


class Outline(NamedTuple):
    area: int
    tiles: tuple[int, ...]
    #: Going in. Like the next two, it is None if this turn can't do it.
    way: KeyActions | None
    #: Going in, laying the canals and founding.
    founding: KeyActions | None
    #: Only laying the canals.
    closing: KeyActions | None


def outline_of(state: State, area: int) -> Outline | None:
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
    return Outline(area, tiles, way, founding, closing) if founding or closing else None


def _outlines(state: State) -> list[Outline]:
    """The areas that few canals would close. If none is near the noble, some on the open land there."""
    if not state.shown:
        return []
    near = sum(routes_of(state).rings[: _STEPS + 1])
    found = {enclosure.area: outline_of(state, enclosure.area) for enclosure in find_enclosures(state)}
    if not any(outline and area & near for area, outline in found.items()):
        cheapest = {enclosure.size: enclosure.area for enclosure in reversed(enclosures_from(state, (near,)))}
        found |= {area: outline_of(state, area) for area in cheapest.values()}
    return list(filter(None, found.values()))


@lru_cache(maxsize=16)
def sheets_of(state: State) -> list[list[Outline]]:
    """The outlines that share a picture, the nearest and cheapest first.

    Those that can be founded in this turn go on the first sheet, and others only where they overlap nothing.
    """

    def effort(outline: Outline) -> tuple[int, ...]:
        away = min(distance(square, state.noble) for square in members(outline.area))
        way = outline.way.price if outline.way and outline.way.price < TELEPORT_AP else max(away, TELEPORT_AP)
        return way + len(outline.tiles), away, -outline.area.bit_count()

    first: list[Outline] = []
    rest: list[Outline] = []
    for outline in sorted(_outlines(state), key=lambda outline: (outline.founding is None, effort(outline))):
        is_clear = outline.founding or not any(outline.area & other.area for other in first)
        (first if is_clear and len(first) < _SHOWN else rest).append(outline)
    sheets = [first, *(rest[start : start + _SHOWN] for start in range(0, len(rest), _SHOWN))]
    return [sorted(sheet, key=effort) for sheet in sheets if sheet]

"""The pages of Mexica's console. An address is a page's name and up to two words, joined by ":"."""

from collections.abc import Callable

from engine.guide.pages import Page
from engine.mexica.guide.console import (
    bridges,
    canals,
    drawing_a_district,
    enclosing,
    first_page,
    founding,
    going_to_districts,
    moving,
    temples,
)
from engine.mexica.rules.state import Phase, State

#: Each gives None if it has nothing to offer in the position.
_PAGES: dict[str, Callable[[State, str, str], Page | None]] = {
    "districts": going_to_districts.choosing,
    "district": going_to_districts.visiting,
    "enclose": enclosing.choosing,
    "outline": enclosing.closing,
    "retiled": enclosing.closing_otherwise,
    "draw": drawing_a_district.drawing,
    "move": moving.moving,
    "temple": temples.building,
    "found": founding.choosing_square,
    "canal": canals.digging,
    "bridge": bridges.bridging,
}


def page(state: State, address: str) -> Page:
    if state.phase is not Phase.ACT:
        return first_page.starting(state)
    name, first, second, *_ = *address.split(":"), "", ""
    shown = _PAGES[name](state, first, second) if name in _PAGES else None
    return shown or first_page.acting(state)

"""Suggestions for starting and moving the noble."""

from functools import cached_property
from typing import ClassVar

from engine.bits import lowest, members
from engine.guide.autocomplete import Menu, OptionType
from engine.guide.notes import note_of
from engine.mexica.guide.autocomplete.turn_menu import TurnMenu
from engine.mexica.guide.effects.districts import is_scrap
from engine.mexica.guide.effects.prices import price_in_note
from engine.mexica.guide.effects.travel import Side, arrival, means_of, routes_of, side_of
from engine.mexica.rules.board import NAMES, STARTS, Square
from engine.mexica.rules.building import can_be_founded
from engine.mexica.rules.cheapest_routes import Routes
from engine.mexica.rules.state import State
from engine.words import Text, say

_SIDES = {
    Side.NORTH: say("the north side of the palace"),
    Side.SOUTH: say("the south side of the palace"),
    Side.WEST: say("the west side of the palace"),
    Side.EAST: say("the east side of the palace"),
}


class Nobles(Menu[State, Square]):
    verb = "noble"
    options: ClassVar = {"square": OptionType.PLACE}

    def uses(self) -> list[Square]:
        return members(STARTS & ~self.state.occupied)

    def fields(self, use: Square) -> dict[str, str]:
        return {"square": NAMES[use]}

    def note(self, use: Square, option: str) -> Text:
        return _SIDES[side_of(use)]


class Moves(TurnMenu[Square]):
    verb = "move"
    options: ClassVar = {"to": OptionType.PLACE}

    @cached_property
    def _routes(self) -> Routes:
        return routes_of(self.state)

    @cached_property
    def _sights(self) -> dict[Square, int]:
        """The ranks of the cheapest square of each district worth a visit, and of the bridges."""
        state, sights = self.state, dict.fromkeys(members(self.state.bridges), 1)
        for district in state.districts:
            nearest = next((ring & district for ring in self._routes.rings if ring & district), 0)
            if nearest and not is_scrap(district):
                sights[lowest(nearest)] = 0 if can_be_founded(state, district) else 1
        return sights

    def uses(self) -> list[Square]:
        return members(self._routes.within(self.state.budget))

    def rank(self, use: Square) -> tuple[int, ...]:
        return self._sights.get(use, 2), self._routes.cost(use)

    def fields(self, use: Square) -> dict[str, str]:
        return {"to": NAMES[use]}

    def note(self, use: Square, option: str) -> Text:
        price = price_in_note(self.state, self._routes.cost(use))
        return note_of(price, means_of(self._routes.to(use)).value, arrival(self.state, use))

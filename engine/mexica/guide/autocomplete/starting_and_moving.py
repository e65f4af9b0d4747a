"""Starting and moving the noble."""

from functools import cached_property
from typing import ClassVar

from engine.bits import lowest, members
from engine.guide.descriptions import note_of
from engine.guide.menus import Menu, OptionType
from engine.mexica.guide import descriptions
from engine.mexica.guide.autocomplete.turn_menu import Spending
from engine.mexica.rules.board import EMBLEM, NAMES, STARTS, STRIDE, Square
from engine.mexica.rules.building import can_be_founded
from engine.mexica.rules.cheapest_routes import Routes
from engine.mexica.rules.state import State


class Nobles(Menu[State, Square]):
    verb = "noble"
    options: ClassVar = {"square": OptionType.PLACE}

    def uses(self) -> list[Square]:
        return members(STARTS & ~self.state.occupied)

    def fields(self, use: Square) -> dict[str, str]:
        return {"square": NAMES[use]}

    def note(self, use: Square, option: str) -> str:
        side = {-STRIDE: "north", STRIDE: "south", -1: "west", 1: "east"}[use - lowest(EMBLEM)]
        return f"the {side} side of the palace"


class Moves(Spending[Square]):
    verb = "move"
    options: ClassVar = {"to": OptionType.PLACE}

    @cached_property
    def _routes(self) -> Routes:
        return Routes(self.state)

    @cached_property
    def _sights(self) -> dict[Square, int]:
        """The ranks of the cheapest square of each district worth a visit, and of the bridges."""
        state, sights = self.state, dict.fromkeys(members(self.state.bridges), 1)
        for district in state.districts:
            nearest = next((ring & district for ring in self._routes.rings if ring & district), 0)
            if nearest and not descriptions.is_scrap(district):
                sights[lowest(nearest)] = 0 if can_be_founded(state, district) else 1
        return sights

    def uses(self) -> list[Square]:
        return members(self._routes.within(self.state.budget))

    def rank(self, use: Square) -> tuple[int, ...]:
        return self._sights.get(use, 2), self._routes.cost(use)

    def fields(self, use: Square) -> dict[str, str]:
        return {"to": NAMES[use]}

    def note(self, use: Square, option: str) -> str:
        price = descriptions.price(self.state, self._routes.cost(use))
        return note_of(price, descriptions.means(self._routes.to(use)), descriptions.arrival(self.state, use))

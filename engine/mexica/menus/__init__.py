"""The verbs of Mexica, for buttons, menus and autocomplete."""

from typing import Any

from engine.menus import Menu
from engine.mexica.menus.buildings import Foundings, Temples
from engine.mexica.menus.nobles import Moves, Nobles
from engine.mexica.menus.spending import Saves
from engine.mexica.menus.water import Bridges, Canals
from engine.mexica.sites import sparing
from engine.mexica.state import Phase, State


def due(state: State) -> list[Menu[State, Any]]:
    if state.phase is not Phase.ACT:
        return [Nobles(state)] if state.phase is Phase.START else []
    spares = sparing(state)
    return [menu(state, spares) for menu in (Canals, Bridges, Moves, Temples, Foundings, Saves)]

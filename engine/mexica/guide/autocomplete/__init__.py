"""Suggestions for the options of Mexica's slash commands: a menu for each verb."""

from typing import Any

from engine.guide.autocomplete import Menu
from engine.mexica.guide.autocomplete.canals_and_bridges import Bridges, Canals
from engine.mexica.guide.autocomplete.saving import Saves
from engine.mexica.guide.autocomplete.starting_and_moving import Moves, Nobles
from engine.mexica.guide.autocomplete.temples_and_founding import Foundings, Temples
from engine.mexica.guide.default_squares import sparing
from engine.mexica.rules.state import Phase, State


def due(state: State) -> list[Menu[State, Any]]:
    if state.phase is not Phase.ACT:
        return [Nobles(state)] if state.phase is Phase.START else []
    spares = sparing(state)
    return [menu(state, spares) for menu in (Canals, Bridges, Moves, Temples, Foundings, Saves)]

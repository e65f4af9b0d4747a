"""The verbs of Tikal, for autocomplete."""

from collections.abc import Callable
from typing import Any

from engine.guide.autocomplete import Menu
from engine.tikal.guide.autocomplete.bids_and_tiles import Bids, Passes, Placements, Takings
from engine.tikal.guide.autocomplete.figures import Deployments, Moves
from engine.tikal.guide.autocomplete.temples_and_treasures import Camps, Digs, Guards, Recoveries, Swaps
from engine.tikal.rules.state import Phase, State

_DUE: dict[Phase, tuple[Callable[[State], Menu[State, Any]], ...]] = {
    Phase.BID: (Bids, Passes),
    Phase.TAKE: (Takings,),
    Phase.PLACE: (Placements,),
    Phase.ACT: (Deployments, Moves, Digs, Recoveries, Swaps, Camps, Guards),
}


def due(state: State) -> list[Menu[State, Any]]:
    return [menu(state) for menu in _DUE.get(state.phase, ())]

"""Whether the computer agrees to give up a district token."""

from engine.mexica.rules.actions import Action, Discard
from engine.mexica.rules.enclosures import find_enclosures
from engine.mexica.rules.state import Phase, State
from engine.mexica.rules.unplaceable_tokens import is_unplaceable


def agrees(state: State, action: Action) -> bool:
    """Agrees if it finds no district of the token's size, and no canals that would make one."""
    assert isinstance(action, Discard)
    if state.phase is not Phase.ACT:
        return False
    if is_unplaceable(state, action.size):
        return True
    # Nobles can step aside, but `find_enclosures` allows for that only for the noble of the seat to move. So
    # all nobles are put on its square.
    alone = state._replace(shown=(action.size,), nobles=(state.noble,) * state.players)
    return not find_enclosures(alone)

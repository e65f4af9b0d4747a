"""Which hexes have changed along a trail, and by whose hand."""

from engine.history import Step
from engine.tikal.rules.actions import Action, Camp, Deploy, Dig, Guard, Move, Place, Recover, Travel
from engine.tikal.rules.board import Hex
from engine.tikal.rules.state import State


def hexes(trail: tuple[Step[State, Action], ...]) -> dict[Hex, int]:
    """Those that were placed or worked on, or where figures stopped; each with the last seat to do so."""
    worked, reached = {}, {}
    for before, action, _ in trail:
        if isinstance(action, Place | Dig | Recover | Camp | Guard):
            worked[action.hex] = before.seat
        elif isinstance(action, Deploy):
            reached[action.hex] = before.seat
        elif isinstance(action, Move | Travel):
            reached.pop(action.source, None)
            reached[action.target] = before.seat
    return reached | worked

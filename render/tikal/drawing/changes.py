"""What a trail of steps has changed on the map, and by whose hand."""

from collections import Counter
from dataclasses import dataclass, field

from engine.history import Step
from engine.tikal.rules.actions import Action, Camp, Deploy, Dig, Guard, Move, Place, Recover, Travel
from engine.tikal.rules.board import Hex
from engine.tikal.rules.state import State

#: About the turns of three rivals. The marks of more steps would bury the map.
_MOST_STEPS = 36


@dataclass
class Changes:
    #: By hex, the seat that placed its tile.
    placed: dict[Hex, int] = field(default_factory=dict)
    #: The hexes where someone dug, recovered, camped or posted a guard.
    worked: set[Hex] = field(default_factory=set)
    #: By source and target, the last seat to walk that way; and to travel that way between camps.
    walked: dict[tuple[Hex, Hex], int] = field(default_factory=dict)
    travelled: dict[tuple[Hex, Hex], int] = field(default_factory=dict)
    #: By hex and seat, how many figures came and stayed.
    arrived: Counter[tuple[Hex, int]] = field(default_factory=Counter)


def along(trail: tuple[Step[State, Action], ...]) -> Changes:
    changes = Changes()
    for before, action, _ in trail[-_MOST_STEPS:]:
        seat = before.seat
        if isinstance(action, Place):
            changes.placed[action.hex] = seat
        elif isinstance(action, Dig | Recover | Camp | Guard):
            changes.worked.add(action.hex)
        elif isinstance(action, Deploy):
            changes.arrived[action.hex, seat] += 1
        elif isinstance(action, Move | Travel):
            ways = changes.walked if isinstance(action, Move) else changes.travelled
            ways.pop((action.target, action.source), None)
            ways[action.source, action.target] = seat
            changes.arrived -= Counter([(action.source, seat)])
            changes.arrived[action.target, seat] += 1
    return changes

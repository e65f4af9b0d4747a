"""The cheapest way for a figure to every hex, along paths and through camps."""

from heapq import heappop, heappush
from typing import NamedTuple

from engine.bits import members
from engine.tikal.rules.actions import Action, Deploy, Move, Travel
from engine.tikal.rules.board import Hex
from engine.tikal.rules.pieces import DEPLOY_AP, TRAVEL_AP
from engine.tikal.rules.state import RESERVE, State


class Route(NamedTuple):
    #: The AP for one figure.
    cost: int
    #: The last stage: where it leaves from (a hex or `RESERVE`), and whether it goes from camp to camp.
    previous: int
    by_camp: bool


def routes(state: State, source: int, limit: int | None = None) -> dict[Hex, Route]:
    """For a figure of the seat to move, on a hex or in `RESERVE`: every other hex that it can reach for at
    most `limit` AP, the nearest first."""
    paths, gates = state.jungle.paths, members(state.parties[state.seat].gates)
    queue = (
        [(DEPLOY_AP, False, gate, RESERVE) for gate in gates]
        if source == RESERVE
        else [(0, False, source, source)]
    )
    found: dict[Hex, Route] = {}
    while queue:
        cost, by_camp, place, previous = heappop(queue)
        if limit is not None and cost > limit:
            break
        if place in found:
            continue
        found[place] = Route(cost, previous, by_camp)
        for other, stones in paths[place]:
            if other not in found:
                heappush(queue, (cost + stones, False, other, place))
        if place in gates:
            for gate in gates:
                if gate not in found:
                    heappush(queue, (cost + TRAVEL_AP, True, gate, place))
    found.pop(source, None)
    return found


def way(found: dict[Hex, Route], target: Hex, leader: bool = False) -> list[Action]:
    """The actions that take one figure to `target`, one of the hexes that `routes` has `found`."""
    actions: list[Action] = []
    while target in found:
        _, previous, by_camp = found[target]
        if previous == RESERVE:
            actions.append(Deploy(target, leader))
        else:
            actions.append((Travel if by_camp else Move)(previous, target, leader))
        target = previous
    return actions[::-1]

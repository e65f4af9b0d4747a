"""Routes, against a search that tries every legal action."""

from heapq import heappop, heappush
from itertools import count

from engine.bits import members, put
from engine.guide.pages import AP
from engine.mexica.game import MEXICA
from engine.mexica.rules.actions import Boat, Teleport, Walk
from engine.mexica.rules.board import NAMES as SQUARE_NAMES
from engine.tikal.game import TIKAL
from engine.tikal.guide.effects.groups import group_at
from engine.tikal.rules.actions import Deploy, Move, Travel
from engine.tikal.rules.board import NAMES as HEX_NAMES
from engine.tikal.rules.state import RESERVE, Phase
from harness.messages import holds
from tests.engine.guide.positions import GUIDES, choices, played, sample


def cheapest(game, state, origin, spent, arrival):
    """By place, the least AP. `arrival(place, action)` is where an action takes the piece, if anywhere."""
    order, best = count(1), {}
    queue = [(0, 0, origin, state)]
    while queue:
        cost, _, place, now = heappop(queue)
        if place not in best:
            best[place] = cost
            for action in game.legal(now):
                if (target := arrival(place, action)) is not None and target not in best:
                    then = game.advance(now, action)
                    heappush(queue, (spent(then), next(order), target, then))
    del best[origin]
    return best


def test_the_noble_is_offered_every_square_in_reach_by_the_cheapest_way():
    guide, means = GUIDES["mexica"], set()
    for state in sample("mexica", 6):
        if not state.ap:
            continue
        state = state._replace(ap=min(state.ap + 2, 5), action_tokens=put(state.action_tokens, state.seat, 0))
        # Without tiles to lay the legal lists are short, and the ways are the same.
        state = state._replace(singles=0, doubles=0, round=2)
        best = cheapest(
            MEXICA,
            state,
            state.noble,
            lambda then, budget=state.budget: budget - then.budget,
            lambda _, action: action.square if isinstance(action, Walk | Boat | Teleport) else None,
        )
        offered = {}
        for choice in choices("mexica", state, "move"):
            way = guide.read(state, choice.phrase)
            then = played("mexica", state, way)
            offered[then.noble] = state.budget - then.budget
            assert choice.fields == {"to": SQUARE_NAMES[then.noble]}
            assert holds(choice.note.whole.parts[0], AP(n=offered[then.noble]))
            means.add((state.fare_per_bridge, *sorted({type(step).__name__ for step in way})))
        assert offered == best
    assert {(False, "Boat", "Walk"), (True, "Boat", "Walk"), (False, "Teleport")} <= means


def figure_costs(state, source, leader):
    def arrival(place, action):
        if isinstance(action, Deploy) and (place, action.leader) == (RESERVE, leader):
            return action.hex
        if isinstance(action, Move | Travel) and (action.source, action.leader) == (place, leader):
            return action.target
        return None

    return cheapest(TIKAL, state, source, lambda then: state.left - then.left, arrival)


def test_every_group_of_figures_is_offered_every_hex_in_reach_by_the_cheapest_way():
    guide, kinds = GUIDES["tikal"], set()
    for state in sample("tikal", 3):
        if state.phase is not Phase.ACT:
            continue
        party, expected = state.parties[state.seat], {}
        for source in (RESERVE, *members(party.present)):
            there = group_at(party, source)
            for target, each in figure_costs(state, source, there.leader).items():
                for workers in range(there.workers + 1):
                    for leader in range(there.leader + 1):
                        if 0 < (cost := each * (workers + leader)) <= state.left:
                            places = tuple(HEX_NAMES[at] for at in (source, target) if at != RESERVE)
                            expected[places, workers, leader] = cost
        offered = {}
        for choice in choices("tikal", state, "deploy") + choices("tikal", state, "move"):
            way = guide.read(state, choice.phrase)
            then = played("tikal", state, way)
            places = tuple(choice.fields[name] for name in ("source", "to") if name in choice.fields)
            target = HEX_NAMES.index(places[-1])
            before, now = group_at(party, target), group_at(then.parties[state.seat], target)
            offered[places, now.workers - before.workers, now.leader - before.leader] = state.left - then.left
            assert choice.note.whole.parts[1] == AP(n=state.left - then.left)
            kinds.update(map(type, way))
        assert offered == expected
    assert kinds == {Deploy, Move, Travel}

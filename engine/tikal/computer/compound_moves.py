"""The computer's compound moves in Tikal: bring figures to a hex, and dig, recover, camp or guard there."""

from collections.abc import Iterator
from typing import TypeAlias

from engine.bits import members, put
from engine.errors import Illegal
from engine.tikal.computer.evaluation import FAR, treasure_worth
from engine.tikal.computer.weights import Weights
from engine.tikal.rules import pieces
from engine.tikal.rules.actions import Action, Camp, Deploy, Dig, Guard, Move, Place, Recover
from engine.tikal.rules.board import Hex
from engine.tikal.rules.cheapest_routes import routes, way
from engine.tikal.rules.checks import check
from engine.tikal.rules.legal_actions import swaps
from engine.tikal.rules.state import GONE, RESERVE, Phase, State
from engine.tikal.rules.transitions import advance, cost

Compound: TypeAlias = tuple[tuple[Action, ...], State]

#: How many hexes a worker is tried from, for each target.
_SOURCES = 2
#: The AP by which a worker seems further away if its own temple needs it.
_NEEDED = 4
#: With this many AP or fewer, a figure may also set out for a hex that it can't reach in this turn.
_SPARE_AP = 3


def placements(state: State) -> Iterator[Compound]:
    assert state.tile is not None
    for place, turning in state.jungle.distinct_placements(state.tile):
        yield (Place(place, turning),), advance(state, Place(place, turning))


class _Ways:
    """The cheapest ways from one hex, or from the reserve."""

    def __init__(self, state: State, source: int) -> None:
        self._routes = {} if source == GONE else routes(state, source, pieces.TURN_AP)
        self.costs = {target: route.cost for target, route in self._routes.items()}
        self._spelled: dict[tuple[Hex, bool], tuple[Action, ...]] = {}

    def to(self, target: Hex, leader: bool = False) -> tuple[Action, ...]:
        if (target, leader) not in self._spelled:
            self._spelled[target, leader] = tuple(way(self._routes, target, leader))
        return self._spelled[target, leader]


class CompoundMoves:
    """The ways to spend AP in the positions of one turn."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._ways: dict[tuple[object, ...], dict[int, _Ways]] = {}

    def __call__(self, state: State) -> Iterator[Compound]:
        if not state.left:
            return
        party, jungle = state.parties[state.seat], state.jungle
        known = self._ways.setdefault((jungle.paths, party.camps), {})
        rivals = [other for seat, other in enumerate(state.parties) if seat != state.seat]
        temples = jungle.temples & ~state.guarded
        to_beat = {place: max([other.strength(place) for other in rivals]) for place in members(temples)}
        #: By source: its workers, and how many of them can leave without giving up a temple.
        crews = {RESERVE: (party.reserve, party.reserve)} if party.reserve else {}
        for place in members(party.present):
            if count := party.workers[place]:
                lead = party.strength(place) - to_beat.get(place, pieces.WORKERS + pieces.LEADER_STRENGTH)
                crews[place] = count, lead - 1 if lead > 0 else count
        for source in (*crews, party.leader):
            if source not in known:
                known[source] = _Ways(state, source)
        for target in members(self._targets(state)):
            yield from self._work((), state, target)
            yield from self._sendings(state, target, crews, known, to_beat.get(target))
        if state.left <= _SPARE_AP:
            yield from _short_moves(state)
        if state.left >= pieces.SWAP_AP and 1 in party.treasures:
            for swap in swaps(state):
                if party.treasures[swap.take]:
                    yield (swap,), advance(state, swap)

    def _targets(self, state: State) -> int:
        jungle, targets = state.jungle, state.jungle.temples & ~state.guarded
        may_camp = state.left >= pieces.CAMP_AP and state.parties[state.seat].camps.bit_count() < pieces.CAMPS
        for place in members(jungle.sites | jungle.clearings if may_camp else jungle.sites):
            if state.values[place] or (may_camp and not state.camped >> place & 1):
                targets |= 1 << place
        return targets

    def _sendings(
        self,
        state: State,
        target: Hex,
        crews: dict[int, tuple[int, int]],
        known: dict[int, _Ways],
        to_beat: int | None,
    ) -> Iterator[Compound]:
        """Sends the leader, a worker, or as many as it takes to hold the temple or to work twice."""
        party, left = state.parties[state.seat], state.left
        nearest = sorted(
            [
                (price + (_NEEDED if index >= spare else 0), source, price)
                for source, (count, spare) in crews.items()
                if (price := known[source].costs.get(target, FAR)) <= left
                for index in range(min(count, left // price))
            ]
        )
        wanted = 2 if state.values[target] else 1
        sources = list(dict.fromkeys([source for _, source, _ in nearest]))
        starts = [(source, False) for source in sources[: _SOURCES if state.values[target] else 1]]
        if known[party.leader].costs.get(target, FAR) <= left:
            starts.append((party.leader, True))
        for index, (first, is_leader) in enumerate(starts):
            actions = known[first].to(target, is_leader)
            after = _walked(state, actions)
            yield actions, after
            if index and not is_leader:
                continue
            yield from self._work(actions, after, target)
            for _, source, price in nearest[0 if is_leader else 1 :]:
                mine = after.parties[state.seat]
                enough = mine.figures(target) >= wanted and (
                    to_beat is None or mine.strength(target) > to_beat
                )
                if enough or price > after.left:
                    break
                more = known[source].to(target)
                actions, after = actions + more, _walked(after, more)
                if to_beat is None or after.parties[state.seat].strength(target) > to_beat:
                    yield actions, after
                    yield from self._work(actions, after, target)

    def _work(self, actions: tuple[Action, ...], state: State, place: Hex) -> Iterator[Compound]:
        """`actions`, followed by each thing that can be done on a hex."""
        if state.left < pieces.DIG_AP or not state.parties[state.seat].present >> place & 1:
            return
        jobs: tuple[Action, ...]
        if state.jungle.temples >> place & 1:
            jobs = Dig(place), Guard(place)
        else:
            jobs = (Recover(place),) if state.values[place] else (Camp(place),)
        for job in jobs:
            done, after = actions, state
            while _is_legal(after, job):
                done, after = (*done, job), advance(after, job)
                if after.phase is Phase.FIND:
                    after = self._with_average_find(after)
                yield done, after

    def _with_average_find(self, state: State) -> State:
        """A stand-in for the position after a `find`: points in place of the unknown treasure."""
        points = state.scores[state.seat] + round(treasure_worth(state, state.seat, self._weights))
        return state._replace(phase=Phase.ACT, scores=put(state.scores, state.seat, points))


def _short_moves(state: State) -> Iterator[Compound]:
    party = state.parties[state.seat]
    actions: list[Action] = []
    for gate in members(party.gates):
        if party.leader == RESERVE or party.reserve:
            actions.append(Deploy(gate, party.leader == RESERVE))
    for place in members(party.present):
        for other, stones in state.jungle.paths[place]:
            if stones <= state.left and (not state.values[other] or state.guarded >> other & 1):
                actions.append(Move(place, other, not party.workers[place]))
    for action in actions:
        yield (action,), advance(state, action)


def _walked(state: State, actions: tuple[Action, ...]) -> State:
    for action in actions:
        state = advance(state, action)
    return state


def _is_legal(state: State, action: Action) -> bool:
    if cost(state, action) > state.left:
        return False
    try:
        check(state, action)
    except Illegal:
        return False
    return True

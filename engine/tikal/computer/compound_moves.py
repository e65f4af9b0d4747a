"""The computer's compound moves in Tikal: bring figures to a hex, and dig, recover, camp or guard there."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TypeAlias, cast

from engine.bits import members, put
from engine.tikal.computer.distances import FAR, Paths
from engine.tikal.rules import pieces
from engine.tikal.rules.actions import Action, Camp, Deploy, Dig, Guard, Move, Place, Recover
from engine.tikal.rules.board import Hex
from engine.tikal.rules.cheapest_routes import routes, way
from engine.tikal.rules.jungle import TURNINGS
from engine.tikal.rules.legal_actions import can_work, swaps
from engine.tikal.rules.scoring import strongest_rival
from engine.tikal.rules.state import GONE, RESERVE, Phase, State
from engine.tikal.rules.transitions import advance, moved

Compound: TypeAlias = tuple[tuple[Action, ...], State]

#: How many hexes a worker is tried from, for each target.
_SOURCES = 2
#: The AP by which a worker seems further away if its own temple needs it.
_NEEDED = 4
#: With this many AP or fewer, a figure may also set out for a hex that it can't reach in this turn.
_SPARE_AP = 3
_EVERYWHERE = -1


def placements(state: State) -> Iterator[Compound]:
    """Yields the placements of the tile. Of turnings that open the same paths, it yields only the first."""
    assert state.tile is not None
    seen = set()
    for place, turning in state.jungle.distinct_placements(state.tile):
        opened = place, state.jungle.paths_opened(place, TURNINGS[state.tile][turning])
        if opened not in seen:
            seen.add(opened)
            yield (Place(place, turning),), advance(state, Place(place, turning))


class _Ways:
    """The cheapest ways from one hex, or from the reserve."""

    def __init__(self, state: State, source: int) -> None:
        self._source = source
        self._routes = {} if source == GONE else routes(state, source, pieces.TURN_AP)
        self.costs = {target: route.cost for target, route in self._routes.items()}
        self._spelled: dict[tuple[Hex, bool], tuple[Action, ...]] = {}

    def send(self, state: State, target: Hex, leader: bool = False) -> Compound:
        actions = self._spelled.get((target, leader))
        if actions is None:
            actions = self._spelled[target, leader] = tuple(way(self._routes, target, leader))
        party = moved(state.parties[state.seat], self._source, target, leader)
        return actions, state._replace(
            left=state.left - self.costs[target], parties=put(state.parties, state.seat, party)
        )


@lru_cache(maxsize=64)
def _known_ways(paths: tuple[Paths, ...], camps: int) -> dict[int, _Ways]:
    """Returns the cache of ways for this map and these camps. It is keyed by source, and callers fill it
    in."""
    return {}


class CompoundMoves:
    """The ways to spend AP in the positions of one turn."""

    def __init__(self, find_worth: Callable[[State], float]) -> None:
        self._find_worth = find_worth

    def __call__(self, state: State, only: int = _EVERYWHERE) -> Iterator[Compound]:
        """Yields the compound moves from a position. `only` is a bitboard that limits the hexes they lead
        to."""
        if not state.left:
            return
        party, jungle = state.parties[state.seat], state.jungle
        known = _known_ways(jungle.paths, party.camps)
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
        for target in members(self._targets(state) & only):
            if party.present >> target & 1:
                yield from self._work((), state, target)
            yield from self._sendings(state, target, crews, known, to_beat.get(target))
        if only != _EVERYWHERE:
            return
        yield from _deployments(state)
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
            actions, after = known[first].send(state, target, is_leader)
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
                more, after = known[source].send(after, target)
                actions += more
                if to_beat is None or after.parties[state.seat].strength(target) > to_beat:
                    yield actions, after
                    yield from self._work(actions, after, target)

    def _work(self, actions: tuple[Action, ...], state: State, place: Hex) -> Iterator[Compound]:
        """Yields `actions` followed by each thing that the mover's figures on a hex can do there."""
        if state.left < pieces.DIG_AP:
            return
        party = state.parties[state.seat]
        if state.jungle.temples >> place & 1:
            lead = party.strength(place) - strongest_rival(state, place)
            if lead > 0 and state.left >= pieces.GUARD_AP and party.guards.bit_count() < pieces.GUARDS:
                yield (*actions, Guard(place)), advance(state, Guard(place))
            while lead >= 0 and _may_dig(state, place):
                actions, state = (*actions, Dig(place)), advance(state, Dig(place))
                yield actions, state
        elif state.values[place]:
            while state.left >= pieces.RECOVER_AP and state.values[place] and can_work(state, place):
                actions, state = (*actions, Recover(place)), self._recovered(state, place)
                yield actions, state
        elif state.left >= pieces.CAMP_AP:
            yield (*actions, Camp(place)), advance(state, Camp(place))

    def _recovered(self, state: State, place: Hex) -> State:
        """Returns a stand-in for the position after a `find`. The unknown treasure is replaced by its average
        worth, so the score may be fractional."""
        points = cast(int, state.scores[state.seat] + self._find_worth(state))
        after = advance(state, Recover(place))
        return after._replace(phase=Phase.ACT, scores=put(state.scores, state.seat, points))


def _may_dig(state: State, place: Hex) -> bool:
    return (
        state.left >= pieces.DIG_AP and state.levels[state.values[place] + 1] > 0 and can_work(state, place)
    )


def _deployments(state: State) -> Iterator[Compound]:
    party = state.parties[state.seat]
    if party.leader == RESERVE or party.reserve:
        for gate in members(party.gates):
            action = Deploy(gate, party.leader == RESERVE)
            yield (action,), advance(state, action)


def _short_moves(state: State) -> Iterator[Compound]:
    party = state.parties[state.seat]
    for place in members(party.present):
        for other, stones in state.jungle.paths[place]:
            if stones <= state.left and (not state.values[other] or state.guarded >> other & 1):
                action = Move(place, other, not party.workers[place])
                yield (action,), advance(state, action)

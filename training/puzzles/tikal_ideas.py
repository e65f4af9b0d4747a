"""The ideas of a scoring turn in Tikal: win or tie a temple, dig, swap, and camp to get somewhere."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from engine.bits import members, put
from engine.game import totals
from engine.tikal.rules import pieces
from engine.tikal.rules.actions import Action, Camp, Dig, Find, Recover
from engine.tikal.rules.board import Hex
from engine.tikal.rules.cheapest_routes import routes, way
from engine.tikal.rules.legal_actions import can_work, swaps
from engine.tikal.rules.scoring import standing, strengths, strongest, treasure_points
from engine.tikal.rules.state import GONE, RESERVE, Party, State
from engine.tikal.rules.transitions import advance, moved

Idea = tuple[tuple[Action, ...], State]


class _Trip(NamedTuple):
    """The cheapest way for one figure to a hex."""

    cost: int
    source: int
    is_leader: bool
    actions: tuple[Action, ...]


class TikalIdeas:
    """With `lucky`, the ideas include recovering, and the seat chooses which treasure it finds."""

    def __init__(self, root: State, lucky: bool = False) -> None:
        self._seat, self._lucky = root.seat, lucky
        self._trips: dict[tuple[int, int, bool], dict[Hex, _Trip]] = {}
        #: For each unguarded temple, the greatest strength of a rival, and the rival who alone has it.
        self._contests: dict[Hex, tuple[int, int | None]] = {}
        for place in members(root.jungle.temples & ~root.guarded):
            claims = put(strengths(root, place), root.seat, 0)
            self._contests[place] = max(claims), strongest(claims)
        guarded = tuple(award for award in standing(root) if award.kind == "guarded temple")
        self._sure = [sum(each) for each in zip(root.scores, totals(guarded, root.players), strict=True)]

    def left(self, state: State) -> int:
        return state.left

    def closed(self, state: State) -> None:
        return None

    def likeness(self, state: State) -> Hashable:
        return state.parties, state.worked

    def lead(self, state: State) -> int:
        seat, values, points = self._seat, state.values, [0] * state.players
        party = state.parties[seat]
        for place, (most, rival) in self._contests.items():
            strength = party.strength(place)
            if strength > most:
                points[seat] += values[place]
            elif strength < most and rival is not None:
                points[rival] += values[place]
        ends = self._sure[:]
        for scorer in state.scorers:
            ends[scorer] += points[scorer] + treasure_points(state.parties[scorer])
        return ends.pop(seat) - max(ends)

    def __call__(self, state: State) -> Iterator[Idea]:
        yield from self._claims(state)
        yield from self._digs(state)
        if state.left >= pieces.SWAP_AP:
            yield from (((swap,), advance(state, swap)) for swap in swaps(state))
        yield from self._camps(state)
        if self._lucky:
            yield from self._recoveries(state)

    def _claims(self, state: State) -> Iterator[Idea]:
        party = state.parties[self._seat]
        for place, (most, rival) in self._contests.items():
            lacking = most - party.strength(place)
            if lacking < 0:
                continue
            trips = self._trips_to(state, place, state.left)
            for needed in (lacking, lacking + 1) if lacking and rival in state.scorers else (lacking + 1,):
                for group in _groups(party, trips, needed, state.left):
                    yield self._sending(state, group, place)

    def _digs(self, state: State) -> Iterator[Idea]:
        party = state.parties[self._seat]
        for place, (most, _) in self._contests.items():
            if party.strength(place) > most and state.levels[state.values[place] + 1]:
                for actions, there in self._ready_to_work(state, place, pieces.DIG_AP):
                    yield (*actions, Dig(place)), advance(there, Dig(place))

    def _recoveries(self, state: State) -> Iterator[Idea]:
        held = state.parties[self._seat].treasures
        kinds = [kind for kind, count in enumerate(state.buried) if count]
        for place in members(state.jungle.sites):
            if state.values[place]:
                find = Find(max(kinds, key=held.__getitem__))
                for actions, there in self._ready_to_work(state, place, pieces.RECOVER_AP):
                    yield (*actions, Recover(place), find), advance(advance(there, Recover(place)), find)

    def _ready_to_work(self, state: State, place: Hex, price: int) -> Iterator[Idea]:
        """Yields the ways to have a figure on a hex that can work there, with `price` AP left for it."""
        if state.left < price or state.worked.count(place) == pieces.WORKS_A_TURN:
            return
        if can_work(state, place):
            yield (), state
            return
        for trip in self._trips_to(state, place, state.left - price):
            if can_work((there := self._sending(state, (trip,), place))[1], place):
                yield there

    def _camps(self, state: State) -> Iterator[Idea]:
        """A camp gains nothing by itself, so each comes with a claim that goes through it."""
        party = state.parties[self._seat]
        spare = state.left - pieces.CAMP_AP - pieces.DEPLOY_AP - 1
        if spare < 0 or party.camps.bit_count() == pieces.CAMPS:
            return
        emptied = [place for place in members(state.jungle.sites) if not state.values[place]]
        for place in members(state.jungle.clearings) + emptied:
            if state.camped >> place & 1:
                continue
            groups = [()] if party.figures(place) else [(t,) for t in self._trips_to(state, place, spare)]
            for group in groups:
                actions, there = self._sending(state, group, place)
                for claim, after in self._claims(advance(there, Camp(place))):
                    if any(
                        place in (getattr(step, "hex", None), getattr(step, "target", None)) for step in claim
                    ):
                        yield (*actions, Camp(place), *claim), after

    def _trips_to(self, state: State, place: Hex, limit: int) -> list[_Trip]:
        """Returns a trip from each place that has workers, and one for the leader, the cheapest first."""
        party = state.parties[self._seat]
        figures = [(source, False) for source in members(party.present) if party.workers[source]]
        figures += [(RESERVE, False)] * bool(party.reserve) + [(party.leader, True)] * (party.leader != GONE)
        trips = []
        for source, is_leader in figures:
            key = party.camps, source, is_leader
            if key not in self._trips:
                found = routes(state, source, pieces.TURN_AP)
                self._trips[key] = {
                    target: _Trip(route.cost, source, is_leader, tuple(way(found, target, is_leader)))
                    for target, route in found.items()
                }
            if (trip := self._trips[key].get(place)) and trip.cost <= limit:
                trips.append(trip)
        return sorted(trips, key=lambda trip: trip.cost)

    def _sending(self, state: State, group: tuple[_Trip, ...], place: Hex) -> Idea:
        party, left, actions = state.parties[self._seat], state.left, tuple[Action, ...]()
        for trip in group:
            party = moved(party, trip.source, place, trip.is_leader)
            left, actions = left - trip.cost, actions + trip.actions
        return actions, state._replace(left=left, parties=put(state.parties, self._seat, party))


def _groups(party: Party, trips: list[_Trip], needed: int, left: int) -> Iterator[tuple[_Trip, ...]]:
    """Yields the groups that `left` AP pay for and that have the strength `needed`, with no worker over."""
    workers = [trip for trip in trips if not trip.is_leader]
    yield from _workers(party, workers, needed, left)
    for leader in trips:
        if leader.is_leader:
            for group in _workers(party, workers, needed - pieces.LEADER_STRENGTH, left - leader.cost):
                yield leader, *group


def _workers(party: Party, trips: list[_Trip], count: int, left: int) -> Iterator[tuple[_Trip, ...]]:
    if count <= 0:
        yield ()
        return
    for index, trip in enumerate(trips):
        if trip.cost * count > left:
            return
        present = party.reserve if trip.source == RESERVE else party.workers[trip.source]
        for taken in range(1, min(present, count) + 1):
            for rest in _workers(party, trips[index + 1 :], count - taken, left - taken * trip.cost):
                yield (trip,) * taken + rest

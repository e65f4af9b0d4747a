"""How much of a recorded turn of Tikal is left to do, and whether it still can be done."""

from functools import cache

from benchmarks.taps.turns import Turn
from engine.bits import members
from engine.history import actions_of
from engine.tikal.guide.typed.grammar import GRAMMAR
from engine.tikal.rules import pieces
from engine.tikal.rules.actions import Find, Place
from engine.tikal.rules.cheapest_routes import routes
from engine.tikal.rules.state import GONE, RESERVE, Party, Phase, State

_NEVER = 10 * pieces.TURN_AP
#: What taking a tile counts for, and placing it, beside the AP.
_TILE_WORK = 2


class TikalWork:
    def __init__(self, turn: Turn) -> None:
        self._goal: State = turn.steps[-1].before
        self._party = self._goal.parties[self._goal.seat]
        self._finds = actions_of(turn.steps, Find)
        self._placed = [action.hex for action in actions_of(turn.steps, Place)]
        self._first: State = next(step.before for step in turn.steps if step.before.phase is Phase.ACT)
        self._routes = cache(lambda source: routes(self._goal, source))
        self._matching = cache(self._cheapest_matching)

    def rules_out(self, phrase: str) -> bool:
        parsed = GRAMMAR.read(phrase)
        return parsed.verb == "place" and any(place not in self._placed for place in parsed.places)

    def chance(self, state: State) -> Find | None:
        to_come = sum(state.buried) - sum(self._goal.buried)
        return self._finds[-to_come] if to_come > 0 else None

    def left(self, state: State) -> int | None:
        goal = self._goal
        if state.phase is Phase.TAKE:
            return self._ap(self._first) + 2 * _TILE_WORK
        if state.on_show != goal.on_show:
            return None
        if state.phase is Phase.PLACE:
            return self._ap(self._first) + _TILE_WORK
        if state.jungle.tiles != goal.jungle.tiles or (ap := self._ap(state)) > state.left:
            return None
        return ap

    def _ap(self, state: State) -> int:
        """The least that the rest of the turn costs."""
        goal, party = self._goal, state.parties[state.seat]
        if state.camped & ~goal.camped or state.guarded & ~goal.guarded:
            return _NEVER
        camps, guards = members(goal.camped & ~state.camped), members(goal.guarded & ~state.guarded)
        ap, stops = pieces.CAMP_AP * len(camps) + pieces.GUARD_AP * len(guards), camps + guards
        for place, (value, wanted) in enumerate(zip(state.values, goal.values, strict=True)):
            if value != wanted:
                is_temple = goal.jungle.temples >> place & 1
                works = wanted - value if is_temple else value - wanted
                if works < 0:
                    return _NEVER
                ap += works * (pieces.DIG_AP if is_temple else pieces.RECOVER_AP)
                stops.append(place)
        for seat in state.clockwise(state.seat)[1:]:
            held = zip(state.parties[seat].treasures, goal.parties[seat].treasures, strict=True)
            ap += pieces.SWAP_AP * sum(max(0, wanted - count) for count, wanted in held)
        ways = self._leaders_way(party, guards) + self._workers_ways(party, guards)
        return ap + max([ways, *(self._visit(party, place, guards) for place in stops)])

    def _distance(self, source: int, target: int) -> int:
        """With all the camps that the turn builds."""
        if source == target:
            return 0
        route = None if source == GONE else self._routes(source).get(target)
        return route.cost if route else _NEVER

    def _nearest(self, source: int, targets: list[int]) -> int:
        return min((self._distance(source, target) for target in targets), default=_NEVER)

    def _visit(self, party: Party, place: int, guards: list[int]) -> int:
        """The least for some figure to get to a hex, and on to where any figure ends."""
        there = min(self._distance(source, place) for source in (RESERVE, *members(party.present)))
        return there + self._nearest(place, members(self._party.present) + guards)

    def _leaders_way(self, party: Party, guards: list[int]) -> int:
        if self._party.leader == GONE != party.leader:
            return self._nearest(party.leader, guards)
        return self._distance(party.leader, self._party.leader)

    def _workers_ways(self, party: Party, guards: list[int]) -> int:
        if party.reserve < self._party.reserve:
            return _NEVER
        spare, wanted = [RESERVE] * (party.reserve - self._party.reserve), []
        for place in members(party.present | self._party.present):
            more = party.workers[place] - self._party.workers[place]
            spare += [place] * more
            wanted += [place] * -more
        return self._matching(tuple(spare), tuple(wanted), tuple(guards))

    def _cheapest_matching(
        self, spare: tuple[int, ...], wanted: tuple[int, ...], guards: tuple[int, ...]
    ) -> int:
        """Brings a spare worker to each hex that wants one. The others leave the game at a new guard post."""
        if not wanted:
            return sum(self._nearest(source, list(guards)) for source in spare)
        return min(
            (
                self._distance(source, wanted[0])
                + self._matching(spare[:index] + spare[index + 1 :], wanted[1:], guards)
                for index, source in enumerate(spare)
                if source not in spare[:index]
            ),
            default=_NEVER,
        )

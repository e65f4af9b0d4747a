"""The ideas of a period's last turn in Mexica: go and outbuild someone, reach the palace, and cut land."""

from collections.abc import Hashable, Iterator
from functools import cache
from itertools import product

from engine.bits import lowest
from engine.mexica.rules.actions import Canal, Temple
from engine.mexica.rules.board import PALACE
from engine.mexica.rules.building import building_sites, canal_sites
from engine.mexica.rules.journeys import Compound, Journeys, then
from engine.mexica.rules.pieces import HEIGHTS, PALACE_POINTS
from engine.mexica.rules.scoring import heights, is_scored, paying_palace, payout
from engine.mexica.rules.squares_that_block_nobody import out_of_the_way
from engine.mexica.rules.state import State
from engine.mexica.rules.transitions import advance
from training.puzzles.mexica_cuts import Cut, cuts, trimmings

#: How many of the equally cheap ways into a district are tried. They differ in the way out.
_ENTRANCES = 3


class MexicaIdeas:
    def __init__(self, root: State) -> None:
        self._seat = root.seat
        self._paid: dict[Hashable, list[int]] = {}
        self._cuts = {district: cuts(root, district) for district in _open_districts(root)}

    def left(self, state: State) -> int:
        return state.budget

    def closed(self, state: State) -> State | None:
        palace = paying_palace(state)
        there = Journeys(state).into(palace) if palace else None
        return there[1] if there else None

    def likeness(self, state: State) -> Hashable:
        """It leaves out where the bridges are, and on which squares of a district the temples stand."""
        mine = state.temples[self._seat]
        storeys = [
            sum(height * (built & district).bit_count() for height, built in zip(HEIGHTS, mine, strict=True))
            for district in state.districts
        ]
        return state.noble, state.dry, state.stock[self._seat], *storeys

    def lead(self, state: State) -> int:
        key = state.dry, state.temples[self._seat]
        if key not in self._paid:
            prizes = [
                _payout(district.bit_count(), heights(state, district))
                for district in state.districts
                if is_scored(state, district)
            ]
            self._paid[key] = [sum(each) for each in zip(state.scores, *prizes, strict=False)]
        palace = paying_palace(state)
        points = [
            paid + PALACE_POINTS * (palace >> (noble or 0) & 1)
            for paid, noble in zip(self._paid[key], state.nobles, strict=True)
        ]
        return points.pop(self._seat) - max(points)

    def __call__(self, state: State) -> Iterator[Compound]:
        if not state.budget:
            return
        journeys, palace = Journeys(state), paying_palace(state)
        for district in state.districts:
            if (
                is_scored(state, district)
                and district & state.empty & ~PALACE
                and any(state.stock[state.seat])
            ):
                for there in _entrances(state, journeys, district):
                    yield from _outbuilding(there, district)
                    for cut in self._cuts.get(district, ()):
                        yield from _building_beyond(there, cut)
        if palace and not palace >> state.noble & 1 and (to_palace := journeys.into(palace)):
            yield to_palace
        for district in _open_districts(state):
            tilings = [cut.tiles for cut in self._cuts.get(district, ())]
            if district & state.players_temples:
                tilings += [(tile,) for tile in trimmings(state, district)]
            yield from filter(None, (_digging(((), state), tiles) for tiles in tilings))


_payout = cache(payout)


def _open_districts(state: State) -> list[int]:
    """Returns the districts in which a canal could change the points."""
    if state.period == 1 or not (state.doubles or state.singles):
        return []
    return [district for district in state.districts if not district & state.founded]


def _entrances(state: State, journeys: Journeys, district: int) -> Iterator[Compound]:
    first = there = journeys.into(district)
    for _ in range(_ENTRANCES):
        if not first or not there or there[1].budget < first[1].budget:
            return
        yield there
        district &= ~(1 << there[1].noble)
        there = journeys.into(district)


def _outbuilding(there: Compound, district: int) -> Iterator[Compound]:
    """Yields the ways to get a first temple into the district, or to draw level with or pass a rival."""
    state = there[1]
    claims = heights(state, district)
    mine = claims[state.seat]
    goals = {1} | {claim + more for seat, claim in enumerate(claims) if seat != state.seat for more in (0, 1)}
    lacking = frozenset(goal - mine for goal in goals if goal > mine)
    for temples in _temple_sets(state.stock[state.seat], lacking, state.budget):
        actions, after = there
        for height in temples:
            if (site := out_of_the_way(after)) is None:
                break
            actions, after = (*actions, Temple(site, height)), advance(after, Temple(site, height))
        else:
            yield actions, after


@cache
def _temple_sets(stock: tuple[int, ...], lacking: frozenset[int], budget: int) -> list[list[int]]:
    """Returns the sets of heights that make up one of the amounts `lacking`, with no temple to spare."""
    found = []
    for counts in product(*(range(count + 1) for count in stock)):
        temples = [height for height, count in zip(HEIGHTS, counts, strict=True) for _ in range(count)]
        total = sum(temples)
        if 0 < total <= budget and any(total - temples[0] < amount <= total for amount in lacking):
            found.append(temples[::-1])
    return found


def _building_beyond(there: Compound, cut: Cut) -> Iterator[Compound]:
    """Yields the ways to build on land and then cut it off from the noble, and the cut alone."""
    state = there[1]
    if state.budget <= len(cut.tiles) or sum(cut.tiles) & ~canal_sites(state):
        return
    if there[0] and (alone := _digging(there, cut.tiles)):
        yield alone
    for part in cut.parts:
        if not part >> state.noble & 1:
            claims = heights(state, part)
            goals = {1} | {claim + more for claim in claims for more in (0, 1)}
            lacking = frozenset(goal - claims[state.seat] for goal in goals if goal > claims[state.seat])
            for temples in _temple_sets(state.stock[state.seat], lacking, state.budget - len(cut.tiles)):
                sites, built = building_sites(state) & part, []
                for height in temples[: sites.bit_count()]:
                    built.append(Temple(lowest(sites), height))
                    sites &= sites - 1
                if (ready := then(there, built)) and built and (made := _digging(ready, cut.tiles)):
                    yield made


def _digging(before: Compound, tiles: tuple[int, ...]) -> Compound | None:
    state = before[1]
    if len(tiles) > min(state.budget, state.doubles + state.singles) or sum(tiles) & ~canal_sites(state):
        return None
    return then(before, map(Canal, tiles))

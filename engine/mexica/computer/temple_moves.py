"""The temples worth trying in the district that the noble has come to."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from engine.bits import lowest
from engine.mexica.computer.facts import storeys_in
from engine.mexica.rules.actions import Temple
from engine.mexica.rules.board import PALACE, STRIDE, Square
from engine.mexica.rules.building import building_sites
from engine.mexica.rules.journeys import Compound, then
from engine.mexica.rules.movement import footsteps
from engine.mexica.rules.pieces import HEIGHTS
from engine.mexica.rules.scoring import heights
from engine.mexica.rules.squares_that_block_nobody import out_of_the_way
from engine.mexica.rules.state import State
from engine.mexica.rules.transitions import advance


def temples(there: Compound, wanted: int) -> Iterator[Compound]:
    """Yields moves that build one temple of each height, and several temples where that is needed to catch
    up, to lead or to end the period. They avoid the squares of `wanted` if they can."""
    actions, state = there
    stock, budget = state.stock[state.seat], state.budget
    if not budget or not any(stock) or (site := _site(state, wanted)) is None:
        return
    for square in {site, *_ways_out(state)}:
        for height, left in zip(HEIGHTS[:budget], stock, strict=False):
            if left and state.round > 1:
                yield (*actions, temple := Temple(square, height)), advance(state, temple)
            elif left and (built := then(there, [Temple(square, height)])):  # It may not trap a rival yet.
                yield built
    claims = heights(state, state.district_at(state.noble))
    lag = max(claims) - claims[state.seat]
    needs = {lag, lag + 1} if lag else set()
    if not state.shown:
        needs.add(storeys_in(stock))
    for several in {_fewest(stock, storeys) for storeys in needs if storeys <= budget}:
        if len(several) > 1 and sum(several) <= budget and (built := _built(there, several, wanted)):
            yield built


def _built(there: Compound, several: tuple[int, ...], wanted: int) -> Compound | None:
    for height in several:
        if (site := _site(there[1], wanted)) is None or not (built := then(there, [Temple(site, height)])):
            return None
        there = built
    return there


@lru_cache(maxsize=4096)
def _fewest(stock: tuple[int, ...], storeys: int) -> tuple[int, ...]:
    """Returns the heights of temples that add up to at least `storeys`, with the least excess and then with
    the fewest temples."""
    choices = (
        tuple(height for height, count in zip(HEIGHTS, counts, strict=True) for _ in range(count))
        for counts in product(*[range(min(left, storeys // h + 1) + 1) for h, left in enumerate(stock, 1)])
    )
    return min((c for c in choices if sum(c) >= storeys), key=lambda c: (sum(c), len(c)), default=())


def _site(state: State, wanted: int) -> Square | None:
    """Picks a square for a temple, normally one that is out of the way. It picks one inland if a canal could
    cut a corner off the district and no token needs the land."""
    district = state.district_at(state.noble)
    if not (state.shown or state.waiting or district & (state.founded | PALACE)) and state.doubles:
        inland, sites = district, building_sites(state)
        while inland & sites:
            wanted = ~inland
            inland &= inland << 1 & inland >> 1 & inland << STRIDE & inland >> STRIDE
    return out_of_the_way(state, wanted)


def _ways_out(state: State) -> Iterator[Square]:
    """Yields the squares that are a rival's only step, or its only step into this district from a bridge."""
    sites = building_sites(state)
    for seat, noble in enumerate(state.nobles):
        if seat != state.seat and noble is not None:
            steps = footsteps(state, 1 << noble)
            if steps & sites and (steps.bit_count() == 1 or not state.dry >> noble & 1):
                yield lowest(steps & sites)

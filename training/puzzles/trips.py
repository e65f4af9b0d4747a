"""Random trips by the rules' cheapest routes, for the annealing. They know nothing of points.

A trip is kept as where it leads, so it still makes sense when the actions before it change.
"""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from engine.bits import members
from engine.mexica.rules import state as mexica
from engine.mexica.rules.board import PALACE
from engine.mexica.rules.journeys import Journeys
from engine.tikal.rules import state as tikal
from engine.tikal.rules.cheapest_routes import routes, way

_journeys = lru_cache(maxsize=2000)(Journeys)
_routes = lru_cache(maxsize=2000)(routes)


class NobleTrip(NamedTuple):
    area: int

    def actions(self, state: mexica.State) -> tuple[object, ...]:
        there = _journeys(state).into(self.area)
        return there[0] if there else ()


class FigureTrip(NamedTuple):
    #: A hex or `RESERVE` for a worker; None for the leader, wherever it is.
    source: int | None
    target: int

    def actions(self, state: tikal.State) -> tuple[object, ...]:
        source = state.parties[state.seat].leader if self.source is None else self.source
        if source == tikal.GONE:
            return ()
        return tuple(way(_routes(state, source, state.left), self.target, self.source is None))


def noble_trips(state: mexica.State, rng: Random) -> list[NobleTrip]:
    """Returns one trip: into a district, to one square of it, or to the palace."""
    area = rng.choice((*state.districts, PALACE, PALACE))
    return [NobleTrip(1 << rng.choice(members(area)) if rng.random() < 0.2 else area)]


def figure_trips(state: tikal.State, rng: Random) -> list[FigureTrip]:
    """Returns trips of up to four figures to one hex, which is most often a temple. Nearer figures go more
    often."""
    party, jungle = state.parties[state.seat], state.jungle
    target = rng.choice(members(jungle.temples if rng.random() < 0.85 else jungle.explored))
    sources = [None, tikal.RESERVE, *(place for place in members(party.present) if party.workers[place])]
    trips = [FigureTrip(source, target) for source in sources]
    weights = [len(actions) ** -2 if (actions := trip.actions(state)) else 0 for trip in trips]
    return rng.choices(trips, weights, k=rng.choice((1, 1, 1, 2, 2, 3, 4))) if any(weights) else []

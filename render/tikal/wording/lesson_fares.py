"""What it costs the learner to bring figures to a hex. It tells a lesson when its aim is out of reach."""

from engine.bits import members
from engine.tikal.rules.cheapest_routes import routes
from engine.tikal.rules.pieces import TURN_AP
from engine.tikal.rules.state import GONE, RESERVE, State
from render.wording.lessons import LEARNER


def _fare(state: State, source: int, place: int) -> int:
    """The AP for one figure. A figure with no way there is priced beyond any turn."""
    route = routes(state, source).get(place)
    return 0 if source == place else route.cost if route else TURN_AP + 1


def workers_fares(state: State, place: int) -> list[int]:
    party = state.parties[LEARNER]
    fares = [_fare(state, RESERVE, place)] * party.reserve
    for source in members(party.present):
        fares += [_fare(state, source, place)] * party.workers[source]
    return sorted(fares)


def leaders_fare(state: State, place: int) -> int:
    leader = state.parties[LEARNER].leader
    return TURN_AP + 1 if leader == GONE else _fare(state, leader, place)


def bringing(state: State, place: int, figures: int) -> int:
    """The fewest AP after which so many of the learner's figures are on a hex."""
    return sum(sorted([*workers_fares(state, place), leaders_fare(state, place)])[:figures])

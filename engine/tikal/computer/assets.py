"""What a seat has in a position of Tikal."""

from collections.abc import Iterator

from engine.bits import members
from engine.search.assets import ANYWHERE, Asset
from engine.tikal.computer.tile_count import outlooks
from engine.tikal.rules.scoring import holder
from engine.tikal.rules.state import State

_CAMP, _TREASURE, _STRENGTH = 6, 2.5, 0.3


def assets(state: State, seat: int) -> Iterator[Asset]:
    party, scoring = state.parties[seat], outlooks(state)[seat].scorings
    for place in members(state.jungle.temples):
        owner, value = holder(state, place), state.values[place]
        held = 0 if owner is None else value if owner == seat else -value
        yield Asset("temple", 1 << place, held + _STRENGTH * party.strength(place), scoring)
        if party.guards >> place & 1:
            yield Asset("guard", 1 << place, 2 * value)
    yield Asset("camps", ANYWHERE, _CAMP * party.camps.bit_count())
    yield Asset("treasures", ANYWHERE, _TREASURE * sum(party.treasures), scoring)

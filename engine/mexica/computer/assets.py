"""What a seat has in a position of Mexica."""

from collections.abc import Iterator

from engine.mexica.rules.board import beside
from engine.mexica.rules.pieces import DISTRICT_TOKENS
from engine.mexica.rules.scoring import heights, is_scored, paying_palace, payout
from engine.mexica.rules.state import State
from engine.search.assets import ANYWHERE, Asset

_PALACE, _NOBLE, _STOREY, _ACTION_TOKEN = 2, 1, 0.05, 0.2
#: A storey counts more in a larger district, up to this size.
_LARGE = 30


def assets(state: State, seat: int) -> Iterator[Asset]:
    for district in state.districts:
        size, claims = district.bit_count(), heights(state, district)
        paid = (
            list(payout(size, claims)[: state.players]) if is_scored(state, district) else [0] * state.players
        )
        mine = paid.pop(seat)
        storeys = claims[seat] * _STOREY * min(size, _LARGE)
        yield Asset("district", district, mine - max(paid) + storeys, state.period)
        if district & state.founded:
            yield Asset("founding", district, size)
    if (noble := state.nobles[seat]) is not None:
        yield Asset("noble", _surroundings(state, noble), _NOBLE, state.period)
        yield Asset("palace", ANYWHERE, _PALACE * (paying_palace(state) >> noble & 1), state.period)
    yield Asset("action tokens", ANYWHERE, _ACTION_TOKEN * state.action_tokens[seat], state.period)


def _surroundings(state: State, square: int) -> int:
    """Returns the square's district, or the squares near it if it is on a bridge or on open land."""
    district = state.district_at(square)
    if 0 < district.bit_count() <= max(DISTRICT_TOKENS):
        return district
    return beside(beside(1 << square) | 1 << square)

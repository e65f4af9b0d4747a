"""Who holds each temple, and what temples and treasures pay."""

from engine.bits import members
from engine.game import Award
from engine.tikal.rules.board import NAMES, Hex
from engine.tikal.rules.pieces import SET_POINTS
from engine.tikal.rules.state import Party, Phase, State


def strengths(state: State, place: Hex) -> tuple[int, ...]:
    return tuple([party.strength(place) for party in state.parties])


def strongest_rival(state: State, place: Hex) -> int:
    """The strength that the seat to move has to beat."""
    return max([party.strength(place) for seat, party in enumerate(state.parties) if seat != state.seat])


def holder(state: State, place: Hex) -> int | None:
    """Who guards this temple or else is strictly strongest there."""
    if state.guarded >> place & 1:
        return next(seat for seat, party in enumerate(state.parties) if party.guards >> place & 1)
    return strongest(strengths(state, place))


def strongest(claims: tuple[int, ...]) -> int | None:
    """The seat that is strictly strongest, if any is."""
    best = max(claims)
    return claims.index(best) if claims.count(best) == 1 else None


def treasure_points(party: Party) -> int:
    return sum([SET_POINTS[count] for count in party.treasures])


def swap_gain(party: Party, kind: int) -> int:
    """What its treasures gain in points when it gives a single for one of this kind."""
    held = party.treasures[kind]
    return SET_POINTS[held + 1] - SET_POINTS[held] - SET_POINTS[1]


def points_for(state: State, seat: int) -> int:
    """What a scoring turn of this seat pays if it ends in this position."""
    party = state.parties[seat]
    temples = members(party.guards | party.present & state.jungle.temples)
    return treasure_points(party) + sum(state.values[at] for at in temples if holder(state, at) == seat)


def _awards(state: State, seats: tuple[int, ...]) -> tuple[Award, ...]:
    everyone, awards = range(state.players), []
    for place in sorted(members(state.jungle.temples), key=lambda place: -state.values[place]):
        if (owner := holder(state, place)) in seats:
            kind = "guarded temple" if state.guarded >> place & 1 else "temple"
            points = tuple(state.values[place] if seat == owner else 0 for seat in everyone)
            awards.append(Award(kind, NAMES[place], state.values[place], strengths(state, place), points))
    points = tuple(treasure_points(state.parties[seat]) if seat in seats else 0 for seat in everyone)
    if any(points):
        held = tuple(sum(party.treasures) for party in state.parties)
        awards.append(Award("treasures", "", 0, held, points))
    return tuple(awards)


def standing(state: State) -> tuple[Award, ...]:
    """Those who have had their last scoring turn are paid no more."""
    if state.over:
        return ()
    final = state.scorers and state.tile is None
    return _awards(state, state.scorers if final else state.clockwise(0))


def scoring(state: State) -> tuple[Award, ...] | None:
    return _awards(state, (state.seat,)) if state.phase is Phase.ACT and state.scorers else None


def merits(state: State) -> list[tuple[int, ...]]:
    return [
        (
            score,
            max((state.values[place] for place in members(party.guards)), default=0),
            sum(party.treasures),
        )
        for score, party in zip(state.scores, state.parties, strict=True)
    ]

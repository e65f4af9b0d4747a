"""Who scores when a district is founded, and which rival could found it first."""

from collections.abc import Sequence

from engine.mexica.guide.effects.travel import cheapest_journey
from engine.mexica.rules.actions import Found
from engine.mexica.rules.building import can_be_founded
from engine.mexica.rules.pieces import TURN_AP
from engine.mexica.rules.state import State
from engine.mexica.rules.transitions import advance
from engine.words import Player, Text, listed, say

GUEST_SCORES = say("{name} scores {points}", context="…, and … by being there")
RIVAL_CAN_GET_IN = say("{name} can get in for {price} AP, and could found it first", context="a district")
RIVAL_IS_IN = say("{name} stands in it, and could found it first", context="a district")


def points_gained(before: State, after: State) -> list[int]:
    """By seat."""
    return [new - old for old, new in zip(before.scores, after.scores, strict=True)]


def founding_points(state: State) -> list[int]:
    """By seat, what founding the noble's district pays. The district token's square makes no difference."""
    return points_gained(state, advance(state, Found(state.noble)))


def guests_scores(points: Sequence[int], founder: int) -> Text:
    """What the other nobles in the district score; nothing if there are none."""
    guests = [
        GUEST_SCORES(name=Player(seat), points=share)
        for seat, share in enumerate(points)
        if share and seat != founder
    ]
    return listed(guests) if guests else ""


def founding_scores(points: Sequence[int], founder: int) -> Text:
    if guests := guests_scores(points, founder):
        return say(
            "scores {points} at once, and {guests} by being there", points=points[founder], guests=guests
        )
    return say("scores {points} at once", points=points[founder])


def first_rival_in(state: State, district: int) -> tuple[int, int] | None:
    """The seat of the next rival who could found a district that is left as it is, and their AP to get in."""
    rivals = [(state.seat + later) % state.players for later in range(1, state.players)]
    for seat in rivals if can_be_founded(state, district) else ():
        journey = cheapest_journey(theirs := state._replace(seat=seat, ap=TURN_AP), district)
        if journey and seat not in state.resigned:
            return seat, theirs.budget - journey[1].budget
    return None


def rival_founder(state: State, district: int) -> Text:
    """Tells of `first_rival_in`; nothing if there is none."""
    if (rival := first_rival_in(state, district)) is None:
        return ""
    seat, price = rival
    return (RIVAL_CAN_GET_IN(price=price) if price else RIVAL_IS_IN)(name=Player(seat))

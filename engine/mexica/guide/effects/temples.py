"""Which temples the seat to move can build in its noble's district, and what each would gain."""

from engine.mexica.guide.effects.districts import mine_and_theirs
from engine.mexica.rules.pieces import HEIGHTS
from engine.mexica.rules.scoring import heights, is_scored, payout
from engine.mexica.rules.state import State
from engine.words import Player, Text, commas, say

TRAILS = say("trails {mine} to {theirs}", context="a new temple")
TIES = say("ties at {theirs}", context="a new temple")
TAKES_LEAD = say("takes the lead, {mine} to {theirs}", context="a new temple")
KEEPS_LEAD = say("keeps the lead, {mine} to {theirs}", context="a new temple")
GAINS_IF_SCORED = say("+{points} if scored now")
RIVAL_LOSES = say("{name} would lose {points}", context="points, by a new temple")


def affordable_heights(state: State) -> list[int]:
    return [height for height in HEIGHTS[: state.budget] if state.stock[state.seat][height - 1]]


def temple_points(state: State, height: int) -> list[int]:
    """By seat, the points that a temple would win or cost if the period were scored now."""
    district = state.district_at(state.noble)
    if not is_scored(state, district):
        return [0] * state.players
    claims, size = list(heights(state, district)), district.bit_count()
    before = payout(size, claims)
    claims[state.seat] += height
    return [new - old for old, new in zip(before, payout(size, claims), strict=True)][: state.players]


def decisive_heights(state: State) -> list[int]:
    """The affordable heights that change the points more than the next lower one does."""
    found, last = [], [0] * state.players
    for height in affordable_heights(state):
        if (points := temple_points(state, height)) != last:
            found.append(height)
        last = points
    return found


def temple_gain(state: State, height: int) -> Text:
    """What a temple does for the lead, and for everyone's points if the district were scored now."""
    district, seat = state.district_at(state.noble), state.seat
    mine, theirs = mine_and_theirs(state, district)
    if mine + height == theirs:
        lead = TIES(theirs=theirs)
    else:
        outcome = TRAILS if mine + height < theirs else KEEPS_LEAD if mine > theirs else TAKES_LEAD
        lead = outcome(mine=mine + height, theirs=theirs)
    points = temple_points(state, height)
    changes = [GAINS_IF_SCORED(points=points[seat])] if points[seat] else []
    changes += (
        RIVAL_LOSES(name=Player(rival), points=-lost) for rival, lost in enumerate(points) if lost < 0
    )
    return commas((lead, *changes)) if changes else lead


def last_in_hand(state: State, height: int) -> Text:
    stock = state.stock[state.seat]
    if stock[height - 1] != 1:
        return ""
    return say("the last temple") if sum(stock) == 1 else say("the last of this height", context="a temple")

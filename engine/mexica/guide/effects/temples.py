"""Which temples the seat to move can build in its noble's district, and what each would gain."""

from engine.mexica.guide.effects.districts import mine_and_theirs
from engine.mexica.rules.pieces import HEIGHTS
from engine.mexica.rules.scoring import heights, is_scored, payout
from engine.mexica.rules.state import State
from engine.words import Text, commas, say

TRAILS = say("trails {mine} to {theirs}", context="a new temple")
TIES = say("ties at {theirs}", context="a new temple")
TAKES_LEAD = say("takes the lead, {mine} to {theirs}", context="a new temple")
KEEPS_LEAD = say("keeps the lead, {mine} to {theirs}", context="a new temple")
GAINS_IF_SCORED = say("+{points} if scored now")


def affordable_heights(state: State) -> list[int]:
    return [height for height in HEIGHTS[: state.budget] if state.stock[state.seat][height - 1]]


def temple_gain(state: State, height: int) -> Text:
    """What a temple does for the lead, and for the points if the district were scored now."""
    district, seat = state.district_at(state.noble), state.seat
    mine, theirs = mine_and_theirs(state, district)
    if mine + height == theirs:
        lead = TIES(theirs=theirs)
    else:
        outcome = TRAILS if mine + height < theirs else KEEPS_LEAD if mine > theirs else TAKES_LEAD
        lead = outcome(mine=mine + height, theirs=theirs)
    if not is_scored(state, district):
        return lead
    claims, size = list(heights(state, district)), district.bit_count()
    before = payout(size, claims)[seat]
    claims[seat] += height
    gain = payout(size, claims)[seat] - before
    return commas((lead, GAINS_IF_SCORED(points=gain))) if gain else lead


def last_in_hand(state: State, height: int) -> Text:
    stock = state.stock[state.seat]
    if stock[height - 1] != 1:
        return ""
    return say("the last temple") if sum(stock) == 1 else say("the last of this height", context="a temple")

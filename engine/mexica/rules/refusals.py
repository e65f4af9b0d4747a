"""Every rule that an action can break, with the words that teach it."""

from enum import Enum

from engine.words import say

#: The pieces that `Rule.NOT_EMPTY` names.
A_DISTRICT_TOKEN = say("a district token", context="… is on the square")
A_TEMPLE = say("a temple", context="… is on the square")
A_NOBLE = say("a noble", context="… is on the square")


class Rule(Enum):
    DEAL_DUE = say("The district tokens must be dealt first.")
    DEALT = say("The district tokens have already been dealt.")
    BAD_DEAL = say("A deal is {count} of the district tokens {tokens}.")
    NEUTRAL_DUE = say("The neutral temples must be placed first.")
    NO_NEUTRAL = say("Neutral temples are placed once, after the deal, in a game for two with that option.")
    NEUTRAL_COUNT = say("There are {count} neutral temples, not {given}.")
    NEUTRAL_SITE = say(
        "A neutral temple stands on dry land, off the palace and not by the lake; not on {square}."
    )
    NEUTRAL_GAP = say("Neutral temples are at least {gap} squares apart, and {squares} are {distance} apart.")
    START_DUE = say("First put your noble on a start square. Still free: {free}.")
    STARTED = say("Your noble is already on the island; move it instead.")
    NOT_A_START = say("{square} is not a free start square. Still free: {free}.")
    TOO_DEAR = say("That costs {cost} AP; you have {ap} AP, and action tokens for {tokens} more.")
    LAKE = say("{square} is lake, where nothing stands or is built.")
    WATER = say("{square} is a canal, not dry land.")
    NOT_EMPTY = say("{square} is not empty: {piece} is on it.")
    PALACE = say("{square} is part of the palace, where nothing may be built.")
    CANAL_SHAPE = say("A canal tile covers one square, or two that share an edge; {squares} don't.")
    NO_SINGLES = say(
        "No single canal tile is left, and a double can't stand in for one. Doubles left: {doubles}."
    )
    NO_DOUBLES = say("No double canal tile is left. Singles left: {singles}.")
    CANAL_IN_FOUNDED = say("{square} is in a founded district, where no canal may be dug.")
    CANAL_UNDER_END = say("{square} is under the end of a bridge, so it must stay dry.")
    BRIDGE_ON_LAKE = say("A bridge goes on a canal square, and {square} is lake.")
    BRIDGE_ON_LAND = say("A bridge goes on a canal square, and {square} is dry land.")
    BRIDGED = say("{square} already has a bridge.")
    BRIDGE_ENDS_NS = say("A bridge on {square} needs dry squares at both ends, to its north and south.")
    BRIDGE_ENDS_EW = say("A bridge on {square} needs dry squares at both ends, to its east and west.")
    NO_BRIDGES = say("All {bridges} bridges are on the board. Name a free one to move: {free}.")
    BRIDGES_LEFT = say(
        "A bridge may be moved only when all {bridges} are on the board; the supply has {left}."
    )
    NO_BRIDGE_THERE = say("{square} has no bridge.")
    BRIDGE_OCCUPIED = say("A noble stands on the bridge at {square}.")
    ALREADY_THERE = say("Your noble is already on {square}.")
    NOT_A_STEP = say("A walk goes one square up, down or sideways, and {square} is not next to {noble}.")
    BRIDGE_SIDE = say("A bridge is entered and left by its ends only, so {noble} does not lead to {square}.")
    BOAT_NEEDS_BRIDGE = say("A boat leaves from a bridge, and your noble on {noble} is not on one.")
    NO_WATERWAY = say("No water joins the bridge at {noble} to the one at {square}.")
    NO_DISTRICT = say("Your noble is on a bridge, so in no district. Step off it first.")
    OTHER_DISTRICT = say("{square} is not in the district where your noble stands, on {noble}.")
    HEIGHT = say("Temples are 1 to 4 high, not {height}.")
    NO_TEMPLE = say("You have no temple of height {height} left. Heights in hand: {heights}.")
    NO_CANALS = say("All the canal tiles have been laid.")
    FOUNDED = say("This district is already founded: its district token is on {square}.")
    NO_TOKEN = say(
        "This district has {n} square; the district tokens on show are {shown}.",
        "This district has {n} squares; the district tokens on show are {shown}.",
    )
    NO_TOKEN_SHOWN = say("No district token is on show, so no district can be founded in this period.")
    NOT_ON_SHOW = say("No district token of size {size} is on show. On show: {shown}.")
    SAVE_LIMIT = say("At most {limit} action tokens may be saved in a turn.")
    SAVE_NEEDS_AP = say("Saving takes 1 of the turn's own AP, and none is left.")
    NO_ACTION_TOKENS = say("All {total} action tokens are held; the supply has none.")
    TRAPS = say(
        "In the first round nobody may be shut in: the noble on {noble} could no longer reach half of "
        "the largest district."
    )

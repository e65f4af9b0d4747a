"""Every rule that an action can break, with the words that teach it."""

from enum import Enum

from engine.words import say


class Rule(Enum):
    DRAW_DUE = say("A tile must be drawn first.")
    FIND_DUE = say("The treasure must be drawn first.")
    BID_DUE = say("The next turn is being auctioned: bid or pass.")
    TAKE_DUE = say("First take one of the tiles on show: {tiles}.")
    PLACE_DUE = say("First place tile {tile}. It can go on {hexes}.")
    NO_CHANCE = say("No tile or treasure is due to be drawn now.")
    NO_AUCTION = say("No auction is in progress.")
    NO_TAKING = say("There is no tile to take now.")
    NO_TILE = say("There is no tile to place now: spend your AP or end the turn.")
    NOT_IN_STACK = say("Tile {tile} can't be drawn now; the tiles left of this letter are {tiles}.")
    ALL_FOUND = say("All {each} of the treasure {kind} have been found.")
    BID_TOO_LOW = say("A bid must be at least {least}.")
    BID_TOO_HIGH = say("A bid is paid in points: you can't bid {bid} with {points}.")
    NOT_ON_SHOW = say("Tile {tile} is not on show; choose from {tiles}.")
    TURNING = say("A tile's turning is 0 to 5, not {turning}.")
    VOLCANO_TURNING = say("A volcano has no stones and takes turning 0.")
    EXPLORED = say("{hex} is already explored. The tile can go on {hexes}.")
    NOT_TOUCHING = say("{hex} touches no explored hex. The tile can go on {hexes}.")
    WALLED_OFF = say("{hex} touches only volcanoes, so no path could lead there. The tile can go on {hexes}.")
    NO_PATH_IN = say("With turning {turning}, no stones lead to {hex}. Turnings that fit there: {turnings}.")
    TOO_DEAR = say("That costs {cost} AP, and you have {ap}.")
    NO_WORKERS = say("You have no worker left in reserve.")
    LEADER_OUT = say("Your leader has already been deployed.")
    NOT_A_GATE = say("{hex} is neither the base camp nor a camp of yours. You can use {gates}.")
    NO_WORKER_THERE = say("You have no worker on {hex}.")
    NO_LEADER_THERE = say("Your leader is not on {hex}.")
    NO_FIGURE = say("You need a figure on {hex} for that.")
    SAME_HEX = say("The figure is already on {hex}.")
    NOT_ADJACENT = say("{source} and {target} don't touch; a move crosses one border.")
    UNEXPLORED = say("{hex} is not explored yet.")
    VOLCANO = say("{hex} is a volcano, which nobody enters.")
    NO_STONES = say("No stones lie between {source} and {target}, so there is no way across.")
    NOT_A_TEMPLE = say("{hex} has no temple.")
    GUARDED = say("The temple on {hex} has a guard, so it can't be dug or taken over.")
    NO_LEVEL = say("The temple on {hex} is a {value}, and no level {level} is left in the supply.")
    HIGHEST = say("The temple on {hex} is a {value}, the highest there is.")
    WORK_LIMIT = say("You have worked on {hex} twice in this turn, which is the limit.")
    SECOND_FIGURE = say(
        "Working on {hex} a second time in a turn takes two of your figures there; you have one."
    )
    NOT_A_SITE = say("{hex} is no treasure site.")
    EMPTIED = say("No treasure is left on {hex}.")
    SWAP_SELF = say("A swap is with another player.")
    SWAP_SAME = say("The two treasures of a swap must be of different kinds.")
    SWAP_GIVE = say("Only a single treasure can be given, and you hold {count} of {kind}.")
    SWAP_TAKE = say("Only a single treasure can be taken, and {player} holds {count} of {kind}.")
    NO_CAMPS = say("You have built both of your camps.")
    CAMP_GROUND = say("A camp goes on jungle or an emptied treasure site, and {hex} is neither.")
    CAMPED = say("{hex} already has a camp, and a hex holds only one.")
    NO_GUARDS = say("You have posted both of your guards.")
    NOT_STRONGEST = say(
        "To guard {hex} you must be strictly strongest there: you have {mine}, a rival {theirs}."
    )

"""Bidding for the next turn, and taking a tile."""

from engine.guide.pages import ROW, Key, Look, Page, Row, rows_of
from engine.tikal.guide.effects.bids import open_bids
from engine.tikal.guide.effects.hexes_and_tiles import stones, tile_name
from engine.tikal.rules.actions import Bid
from engine.tikal.rules.notation import spell
from engine.tikal.rules.pieces import TILES, Terrain
from engine.tikal.rules.state import State
from engine.tikal.rules.transitions import advance
from engine.words import Player, Text, lines, listed, say, sentences

#: How many bids the first page offers, and how many each further page does.
_LOWEST, _HIGHER = 4, 20

BID, BID_MORE = say("Bid {points}", context="a button"), say("Bid more…", context="a button")
LEAVE_AUCTION = say("Pass, and leave this auction", context="a button")
WHAT_A_BID_BUYS = say(
    "The highest bid buys the next turn and the first pick of the tiles on show, and is paid in points."
)
PASS_IS_FINAL = say(
    "Passing costs nothing and is final: no more bids in this auction, and a later turn in this round."
)
HAS_BID = say("{player} has bid {points}.")

_TILE_LINES = {
    Terrain.TEMPLE: say("Temple {n} (tile {number}): stones {stones}."),
    Terrain.TREASURE: say(
        "{n} treasure (tile {number}): stones {stones}.", "{n} treasures (tile {number}): stones {stones}."
    ),
    Terrain.JUNGLE: say("Jungle (tile {number}): stones {stones}."),
    Terrain.VOLCANO: say("Volcano (tile {number}): everyone takes a scoring turn before it is placed."),
}


def bidding_page(state: State, address: str) -> Page:
    runs = _bids_by_page(open_bids(state, state.seat))
    addresses = ["", *(f"bid {run[0]}" for run in runs[1:])]
    index = addresses.index(address) if address in addresses else 0
    higher: list[Row] = [(Key(BID_MORE, later),) for later in addresses[index + 1 : index + 2]]
    if index:
        keys = [_bid_key(state, Bid(points), str(points)) for points in runs[index]]
        text = sentences(_bidding_so_far(state), say("How many points to bid?"))
        return Page((text, *rows_of(keys, ROW), *higher), back=addresses[index - 1])
    keys = [_bid_key(state, Bid(points), BID(points=points)) for points in runs[0]]
    prize = sentences(WHAT_A_BID_BUYS, say("On show: {tiles}.", tiles=listed(map(tile_name, state.on_show))))
    leaving = sentences(
        PASS_IS_FINAL, state.auction.bidder is None and say("If all pass, the first to pass goes next.")
    )
    passing = Key(LEAVE_AUCTION, phrases=("pass",), look=Look.FINAL)
    return Page((lines(prize, _bidding_so_far(state)), *rows_of(keys, ROW), *higher, leaving, (passing,)))


def _bids_by_page(bids: range) -> list[range]:
    """The highest bid never has a page to itself."""
    starts = [0, *range(_LOWEST, len(bids) - 1, _HIGHER)]
    return [bids[start:stop] for start, stop in zip(starts, [*starts[1:], len(bids)], strict=True)]


def _bid_key(state: State, bid: Bid, label: Text) -> Key:
    wins_at_once = advance(state, bid).seat == state.seat
    return Key(label, phrases=(spell(bid),), look=Look.PLAIN if wins_at_once else Look.FINAL)


def _bidding_so_far(state: State) -> Text:
    (bid, bidder, passed), mover = state.auction, Player(state.seat)
    return sentences(
        say("Nobody has bid.") if bidder is None else HAS_BID(player=Player(bidder), points=bid),
        say("{players} passed.", "{players} passed.", n=len(passed), players=listed(map(Player, passed)))
        if passed
        else "",
        say("{player} has {n} point.", "{player} has {n} points.", player=mover, n=state.scores[state.seat]),
    )


def taking_page(state: State, address: str) -> Page:
    take = say("Take {tile} (tile {number})", context="a button")
    keys = [Key(take(tile=tile_name(it), number=it), phrases=(f"take {it}",)) for it in state.on_show]
    heading = say("Take a tile for this turn. The others stay for the rest of the round.")
    return Page((lines(heading, *map(_tile_line, state.on_show)), *rows_of(keys, 2)))


def _tile_line(number: int) -> Text:
    tile = TILES[number]
    return _TILE_LINES[tile.terrain](n=tile.value, number=number, stones=stones(tile))

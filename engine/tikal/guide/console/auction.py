"""Bidding for the next turn, and taking a tile."""

from engine.guide.pages import BOARD_ROWS, ROW, Described, Key, Look, Page, rows_of
from engine.tikal.guide.effects.bids import open_bids
from engine.tikal.guide.effects.hexes_and_tiles import tile_line, tile_name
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
WHAT_A_BID_BUYS = say("The top bid buys the next turn and first pick.")
PASS_IS_FINAL = say(
    "Passing costs nothing and is final: no more bids in this auction, and a later turn in this round."
)
IF_ALL_PASS = say("If all pass, the first to pass goes next.")
TAKE_A_TILE = say("Take a tile. The others stay for this round.")
VOLCANO_SCORES = say("Taking the volcano starts a scoring for all.")
HAS_BID = say("{player} has bid {points}.")


def bidding_page(state: State, address: str) -> Page:
    runs = _bids_by_page(open_bids(state, state.seat))
    addresses = ["", *(f"bid {run[0]}" for run in runs[1:])]
    index = addresses.index(address) if address in addresses else 0
    later = addresses[index + 1 : index + 2]
    higher = (Key(BID_MORE, "".join(later), look=Look.PLAIN if later else Look.OFF, verbs=("bid",)),)
    own = say("{player} has {n} point.", "{player} has {n} points.", player=Player(state.seat))
    points_held = own(n=state.scores[state.seat])
    if index:
        keys = [_bid_key(state, Bid(points), str(points)) for points in runs[index]]
        text = lines(_bidding_so_far(state), say("How many points to bid?"))
        return Page((text, Described(points_held), higher, *rows_of(keys, ROW)), back=addresses[index - 1])
    keys = [_bid_key(state, Bid(points), BID(points=points)) for points in runs[0]]
    on_show = say("On show: {tiles}.", tiles=listed(map(tile_name, state.on_show)))
    texts = (
        lines(WHAT_A_BID_BUYS, _bidding_so_far(state)),
        Described(sentences(on_show, points_held, PASS_IS_FINAL)),
    )
    passing = Key(LEAVE_AUCTION, phrases=("pass",), look=Look.FINAL)
    return Page((*texts, higher, *rows_of(keys, ROW), (passing,)))


def _bids_by_page(bids: range) -> list[range]:
    """The highest bid never has a page to itself."""
    starts = [0, *range(_LOWEST, len(bids) - 1, _HIGHER)]
    return [bids[start:stop] for start, stop in zip(starts, [*starts[1:], len(bids)], strict=True)]


def _bid_key(state: State, bid: Bid, label: Text) -> Key:
    wins_at_once = advance(state, bid).seat == state.seat
    return Key(label, phrases=(spell(bid),), look=Look.PLAIN if wins_at_once else Look.FINAL)


def _bidding_so_far(state: State) -> Text:
    bid, bidder, passed = state.auction
    if bidder is None and not passed:
        return IF_ALL_PASS
    return sentences(
        say("Nobody has bid.") if bidder is None else HAS_BID(player=Player(bidder), points=bid),
        say("{players} passed.", "{players} passed.", n=len(passed), players=listed(map(Player, passed)))
        if passed
        else "",
    )


def taking_page(state: State, address: str) -> Page:
    take = say("Take {tile} (tile {number})", context="a button")
    keys = [Key(take(tile=tile_name(it), number=it), phrases=(f"take {it}",)) for it in state.on_show]
    erupts = any(TILES[it].terrain is Terrain.VOLCANO for it in state.on_show)
    tiles = Described(lines(*map(tile_line, state.on_show)))
    return Page(
        (
            lines(TAKE_A_TILE, erupts and VOLCANO_SCORES),
            tiles,
            *rows_of(keys, 1 if len(keys) <= BOARD_ROWS else 2),
        )
    )

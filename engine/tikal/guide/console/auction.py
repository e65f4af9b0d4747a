"""Bidding for the next turn, and taking a tile."""

from engine.errors import listed
from engine.guide.descriptions import counted
from engine.guide.pages import ROW, Key, Look, Page, Row
from engine.tikal.guide.console.page_space import player, rows, sentences
from engine.tikal.guide.effects import hexes_and_tiles
from engine.tikal.rules.actions import Bid
from engine.tikal.rules.legal_actions import legal
from engine.tikal.rules.notation import spell
from engine.tikal.rules.pieces import TILES, Terrain
from engine.tikal.rules.state import State
from engine.tikal.rules.transitions import advance

#: How many bids the first page offers, and each further one.
_LOWEST, _HIGHER = 4, 20


def bidding_page(state: State, address: str) -> Page:
    bids = [action for action in legal(state) if isinstance(action, Bid)]
    runs = _runs(bids)
    addresses = ["", *(f"bid {run[0].points}" for run in runs[1:])]
    index = addresses.index(address) if address in addresses else 0
    higher: list[Row] = [(Key("Bid more…", later),) for later in addresses[index + 1 : index + 2]]
    if index:
        keys = [_bid_key(state, bid, str(bid.points)) for bid in runs[index]]
        text = f"{_bidding_so_far(state)} How many points to bid?"
        return Page((text, *rows(keys, ROW), *higher), back=addresses[index - 1])
    keys = [_bid_key(state, bid, f"Bid {bid.points}") for bid in runs[0]]
    prize = sentences(
        "the highest bid buys the next turn and the first pick of the tiles on show, and is paid in points",
        f"on show: {listed(map(hexes_and_tiles.tile_name, state.on_show))}",
    )
    leaving = sentences(
        "passing costs nothing and is final: no more bids in this auction, and a later turn in this round",
        "if all pass, the first to pass goes next" if state.auction.bidder is None else "",
    )
    passing = Key("Pass, and leave this auction", phrases=("pass",), look=Look.FINAL)
    return Page((f"{prize}\n{_bidding_so_far(state)}", *rows(keys, ROW), *higher, leaving, (passing,)))


def _runs(bids: list[Bid]) -> list[list[Bid]]:
    """The bids of each page. The highest never has a page to itself."""
    starts = [0, *range(_LOWEST, len(bids) - 1, _HIGHER)]
    return [bids[start:stop] for start, stop in zip(starts, [*starts[1:], len(bids)], strict=True)]


def _bid_key(state: State, bid: Bid, label: str) -> Key:
    wins_at_once = advance(state, bid).seat == state.seat
    return Key(label, phrases=(spell(bid),), look=Look.PLAIN if wins_at_once else Look.FINAL)


def _bidding_so_far(state: State) -> str:
    bid, bidder, passed = state.auction
    return sentences(
        "nobody has bid" if bidder is None else f"{player(bidder)} has bid {bid}",
        f"{listed(map(player, passed))} passed" if passed else "",
        f"{player(state.seat)} has {counted(state.scores[state.seat], 'point')}",
    )


def taking_page(state: State, address: str) -> Page:
    tiles = {number: f"{hexes_and_tiles.tile_name(number)} (tile {number})" for number in state.on_show}
    lines = [sentences(f"{name}: {_worth_knowing(number)}") for number, name in tiles.items()]
    keys = [Key(f"Take {name}", phrases=(f"take {number}",)) for number, name in tiles.items()]
    text = "\n".join(["Take a tile for this turn. The others stay for the rest of the round.", *lines])
    return Page((text, *rows(keys, 2)))


def _worth_knowing(number: int) -> str:
    if TILES[number].terrain is Terrain.VOLCANO:
        return "everyone takes a scoring turn before it is placed"
    return f"stones {hexes_and_tiles.stones(TILES[number])}"

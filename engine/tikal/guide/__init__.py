"""Tikal's guide: typed commands, autocomplete and the console, and the moves that are made for a player."""

from engine.common import END
from engine.guide import Bidding, Guide
from engine.guide.autocomplete import Menus
from engine.tikal.guide import autocomplete, console
from engine.tikal.guide.effects import bids, draws
from engine.tikal.guide.typed.grammar import GRAMMAR
from engine.tikal.guide.typed.reading import read
from engine.tikal.rules.actions import PASS, Action, Take
from engine.tikal.rules.board import NAMES
from engine.tikal.rules.legal_actions import legal
from engine.tikal.rules.pieces import TILES, TURN_AP, Terrain
from engine.tikal.rules.state import Auction, Phase, State

_MENUS = Menus(GRAMMAR, autocomplete.due)


def _forced(state: State) -> Action | None:
    actions = legal(state)
    return actions[0] if len(actions) == 1 and actions != [END] else None


def _idle(state: State) -> Action:
    if state.phase is Phase.TAKE:
        # Take the least valuable tile, so that the others keep their pick. A volcano would start a scoring.
        return Take(
            min(state.on_show, key=lambda n: (TILES[n].terrain is Terrain.VOLCANO, TILES[n].value, n))
        )
    if state.phase is Phase.PLACE:
        return legal(state)[0]
    return PASS if state.phase is Phase.BID else END


def _wastes_ap(state: State) -> bool:
    return state.phase is Phase.ACT and legal(state) != [END]


def _rehearsal(state: State, seat: int) -> State | None:
    if state.over:
        return None
    if seat == state.seat and state.phase is Phase.ACT:
        return state
    acting = state._replace(phase=Phase.ACT, seat=seat, left=TURN_AP, worked=(), auction=Auction())
    if seat in state.scorers:
        return acting._replace(scorers=state.scorers[state.scorers.index(seat) :])
    if state.scorers and state.tile is None:
        # This seat has had its final scoring.
        return None
    return acting._replace(tile=None, placer=seat, scorers=(), on_show=(), waiting=())


GUIDE: Guide[State, Action] = Guide(
    read=read,
    split=GRAMMAR.split,
    places=NAMES,
    read_place=GRAMMAR.read_place,
    page=console.page,
    verbs=_MENUS.verbs,
    check_options=_MENUS.check_options,
    complete=_MENUS.complete,
    forced=_forced,
    idle=_idle,
    wastes_ap=_wastes_ap,
    free_gain=lambda state: "",
    is_placing=lambda state: state.phase is Phase.PLACE,
    rehearsal=_rehearsal,
    outcomes=draws.outcomes,
    verbs_that_draw=("recover",),
    bidding=Bidding(bids.auction_number, bids.bidders, bids.open_bids, bids.proxy_bid),
)

"""What the headline and the cards say of a position."""

from engine.tikal.rules.pieces import TURN_AP
from engine.tikal.rules.state import Phase, State
from engine.tikal.rules.turn_order import is_last_before_final_scoring, may_erupt_next
from engine.words import Text, say
from render.drawing.artist import Task

TO_BID = say("to bid {points} or more, or pass", context="a headline, after the player's name")
TO_TAKE = say("to take a tile", context="a headline, after the player's name")
TO_PLACE = say("to place the tile, then {ap} AP", context="a headline, after the player's name")
RECOVERING = say("is recovering a treasure", context="a headline, after the player's name")
TO_PLAY_AND_SCORE = say("to play: scoring", context="a headline, after the player's name")
TO_PLAY_LAST = say("to play: final scoring", context="a headline, after the player's name")
SCORED = say("scored", context="on a player's card")
BIDS = say("bids {points}", context="on a player's card")
PASSED = say("passed", context="on a player's card")
PLAYED = say("played", context="on a player's card")
DRAWING = say("Drawing a tile", context="a headline")
TILES_TO_COME = say("{n} tile to come", "{n} tiles to come", context="a headline")
NO_MORE_TILES = say("No tiles to come", context="a headline")
VOLCANO_MAY_BE_NEXT = say("Volcano may be next")
VOLCANO_ON_SHOW = say("A volcano is on show", context="a headline, in an auction")
FINAL_SCORING_NEXT = say("Final scoring is next", context="a headline")


def task(state: State) -> Task:
    match state.phase:
        case Phase.DRAW:
            return Task(None, DRAWING)
        case Phase.BID:
            return Task(state.seat, TO_BID(points=state.auction.bid + 1))
        case Phase.TAKE:
            return Task(state.seat, TO_TAKE)
        case Phase.PLACE:
            return Task(state.seat, TO_PLACE(ap=TURN_AP))
        case Phase.FIND:
            return Task(state.seat, RECOVERING, state.left)
    if state.scorers:
        return Task(state.seat, TO_PLAY_LAST if state.tile is None else TO_PLAY_AND_SCORE, state.ap)
    return Task(state.seat, "", state.ap)


def remark(state: State, seat: int) -> Text:
    if state.scorers:
        return "" if seat in state.scorers else SCORED
    if state.phase is not Phase.BID:
        return ""
    if seat == state.auction.bidder:
        return BIDS(points=state.auction.bid)
    if seat in state.auction.passed:
        return PASSED
    return "" if seat in state.waiting else PLAYED


def progress(state: State) -> Text:
    left = len(state.stack) + len(state.on_show)
    return TILES_TO_COME(n=left) if left else NO_MORE_TILES


def warning(state: State) -> Text:
    if may_erupt_next(state):
        return VOLCANO_ON_SHOW if state.on_show else VOLCANO_MAY_BE_NEXT
    return FINAL_SCORING_NEXT if is_last_before_final_scoring(state) else ""

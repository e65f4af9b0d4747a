"""Mexica for people, put together."""

from engine.common import END
from engine.guide import Guide
from engine.menus import Menus
from engine.mexica import menus
from engine.mexica.actions import Action
from engine.mexica.board import NAMES
from engine.mexica.grammar import GRAMMAR
from engine.mexica.legal import legal
from engine.mexica.menus.buildings import Foundings
from engine.mexica.pieces import TURN_AP
from engine.mexica.reading import read
from engine.mexica.state import Phase, State

_MENUS = Menus(GRAMMAR, menus.due)


def _forced(state: State) -> Action | None:
    starts = legal(state) if state.phase is Phase.START else []
    return starts[0] if len(starts) == 1 else None


def _idle(state: State) -> Action:
    return legal(state)[0] if state.phase is Phase.START else END


def _wastes_ap(state: State) -> bool:
    return state.ap > 0 and any(offer.verb != Foundings.verb for offer in _MENUS.offers(state))


def _rehearsal(state: State, seat: int) -> State | None:
    if state.phase is not Phase.ACT:
        return None
    if seat == state.seat:
        return state
    # A seat that has had its turn plays next in the coming round, where the first-round rule is over.
    return state._replace(seat=seat, ap=TURN_AP, saved=0, round=state.round + (seat < state.seat))


GUIDE: Guide[State, Action] = Guide(
    read=read,
    places=tuple(NAMES.values()),
    read_place=GRAMMAR.read_place,
    offers=_MENUS.offers,
    choices=_MENUS.choices,
    complete=_MENUS.complete,
    forced=_forced,
    idle=_idle,
    wastes_ap=_wastes_ap,
    rehearsal=_rehearsal,
)

"""Mexica's guide: typed phrases, their suggestions and the console, put together."""

from engine.common import END
from engine.guide import Guide
from engine.guide.autocomplete import Menus
from engine.mexica.guide import autocomplete, console
from engine.mexica.guide.autocomplete.temples_and_founding import Foundings
from engine.mexica.guide.effects.founding import founding_points
from engine.mexica.guide.typed.grammar import GRAMMAR
from engine.mexica.guide.typed.reading import read
from engine.mexica.rules.actions import Action, Discard
from engine.mexica.rules.board import NAMES
from engine.mexica.rules.legal_actions import legal
from engine.mexica.rules.periods import is_stalling
from engine.mexica.rules.pieces import TURN_AP
from engine.mexica.rules.state import Phase, State
from engine.words import Text, say

CAN_STILL_FOUND = say(
    "You can still found this district, for no AP and {n} point.",
    "You can still found this district, for no AP and {n} points.",
)

_MENUS = Menus(GRAMMAR, autocomplete.due)


def _forced(state: State) -> Action | None:
    starts = legal(state) if state.phase is Phase.START else []
    return starts[0] if len(starts) == 1 else None


def _idle(state: State) -> Action:
    return legal(state)[0] if state.phase is Phase.START else END


def _wastes_ap(state: State) -> bool:
    return state.ap > 0 and any(verb != Foundings.verb for verb in _MENUS.verbs(state))


def _free_gain(state: State) -> Text:
    if Foundings.verb not in _MENUS.verbs(state):
        return ""
    return CAN_STILL_FOUND(n=founding_points(state)[state.seat])


def _rehearsal(state: State, seat: int) -> State | None:
    if state.phase is not Phase.ACT:
        return None
    if seat == state.seat:
        return state
    # A seat that has had its turn plays next in the coming round, where the first-round rule is over.
    return state._replace(seat=seat, ap=TURN_AP, saved=0, round=state.round + (seat < state.seat))


def _discards(state: State) -> list[Action]:
    return [] if state.to_move is None else [Discard(size) for size in dict.fromkeys(state.shown)]


def _proposals(state: State) -> list[Action]:
    """After a quiet round, the players are offered to discard any district token on show."""
    return _discards(state) if is_stalling(state) else []


GUIDE: Guide[State, Action] = Guide(
    read=read,
    split=GRAMMAR.split,
    places=tuple(NAMES.values()),
    read_place=GRAMMAR.read_place,
    page=console.page,
    verbs=_MENUS.verbs,
    check_options=_MENUS.check_options,
    complete=_MENUS.complete,
    forced=_forced,
    idle=_idle,
    wastes_ap=_wastes_ap,
    free_gain=_free_gain,
    is_placing=lambda state: False,
    rehearsal=_rehearsal,
    proposable=_discards,
    proposals=_proposals,
)

"""What a position of Mexica is worth: each seat's expected final score."""

from functools import cached_property
from operator import add

from engine.bits import put
from engine.mexica.computer.fact_gathering import Surveyor
from engine.mexica.computer.weights import Weights
from engine.mexica.rules.enclosures import Enclosure, find_enclosures
from engine.mexica.rules.periods import end_turn
from engine.mexica.rules.pieces import SAVES_A_TURN
from engine.mexica.rules.state import State
from engine.mexica.rules.unplaceable_tokens import is_unplaceable
from engine.search.forecast import Forecast

#: The spread of a finished game, in which a point's lead is a sure win.
_SETTLED = 0.01


def saves(state: State) -> int:
    """Returns how many action tokens the remaining AP would buy."""
    return min(state.ap, SAVES_A_TURN - state.saved, state.tokens_in_supply)


def finished(state: State) -> State:
    """Returns the position after saving as many action tokens as possible and ending the turn."""
    if state.ap and (saved := saves(state)):
        tokens = state.action_tokens
        state = state._replace(action_tokens=put(tokens, state.seat, tokens[state.seat] + saved))
    if state.shown and _would_end_period(state):
        state = state._replace(shown=())
    return end_turn(state)


def _would_end_period(state: State) -> bool:
    """Says whether the table's discards would make this round the period's last. Other discards matter too
    little to be proved for every position of a search."""
    return not all(map(any, state.stock)) and all(is_unplaceable(state, size) for size in state.shown)


class Evaluation:
    """Values `root`, and the positions that the turn from there can end in."""

    def __init__(self, root: State, weights: Weights) -> None:
        self._root, self._weights = root, weights
        self._known: dict[State, tuple[State, list[float]]] = {}

    @cached_property
    def enclosures(self) -> list[Enclosure]:
        return find_enclosures(self._root)

    @cached_property
    def _surveyor(self) -> Surveyor:
        return Surveyor(self._root, self.enclosures)

    def fitted(self, state: State) -> list[float]:
        """Returns each seat's expected final score, for a position in which a turn begins."""
        return list(map(add, state.scores, self._weights.points_to_come(self._surveyor(state))))

    def outcome(self, state: State) -> tuple[State, list[float]]:
        """Returns the position left by finishing the turn here, and each seat's expected final score."""
        if (known := self._known.get(state)) is None:
            after = finished(state)
            points: list[float] = list(after.scores) if after.over else self.fitted(after)
            known = self._known[state] = after, points
        return known

    def forecast(self, state: State) -> Forecast:
        """Returns the forecast for finishing the turn here."""
        after, points = self.outcome(state)
        return Forecast(tuple(points), _SETTLED if after.over else self._weights.spread(after))

    def forecast_at_start(self) -> Forecast:
        """Returns the forecast for the root position, before anything is done in its turn."""
        root = self._root
        if root.over:
            return Forecast(root.scores, _SETTLED)
        return Forecast(tuple(self.fitted(root)), self._weights.spread(root))

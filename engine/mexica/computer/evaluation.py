"""What a position of Mexica is worth: each seat's expected final score."""

from functools import cached_property
from operator import add

from engine.bits import put
from engine.mexica.computer.survey import Surveyor
from engine.mexica.computer.weights import Weights
from engine.mexica.rules import pieces
from engine.mexica.rules.enclosures import Enclosure, find_enclosures
from engine.mexica.rules.periods import end_turn
from engine.mexica.rules.state import State
from engine.search.forecast import Forecast

#: The spread of a finished game, in which a point's lead is a sure win.
_SETTLED = 0.01


def saves(state: State) -> int:
    """How many action tokens the AP left would buy."""
    return min(state.ap, pieces.SAVES_A_TURN - state.saved, state.tokens_in_supply)


def finished(state: State) -> State:
    """The position after saving what can be saved and ending the turn."""
    if state.ap and (saved := saves(state)):
        tokens = state.action_tokens
        state = state._replace(action_tokens=put(tokens, state.seat, tokens[state.seat] + saved))
    return end_turn(state)


class Evaluation:
    """Values `root`, and the positions that the turn from there can end in."""

    def __init__(self, root: State, weights: Weights) -> None:
        self._root, self._weights = root, weights
        self._known: dict[State, tuple[float, ...]] = {}

    @cached_property
    def enclosures(self) -> list[Enclosure]:
        return find_enclosures(self._root)

    @cached_property
    def surveyor(self) -> Surveyor:
        return Surveyor(self._root, self.enclosures)

    def points(self, state: State) -> tuple[float, ...]:
        """By seat, for a position in which a turn begins or the game is over."""
        if state.over:
            return state.scores
        if (points := self._known.get(state)) is None:
            to_come = self._weights.points_to_come(self.surveyor(state))
            points = self._known[state] = tuple(map(add, state.scores, to_come))
        return points

    def forecast(self, state: State) -> Forecast:
        return Forecast(self.points(state), _SETTLED if state.over else self._weights.spread(state))

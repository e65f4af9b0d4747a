"""What a position of Tikal is worth: the final score that each seat can expect.

Points that are sure are counted by the rules. All others are estimated by small networks, one for each kind
of row in `features.py`, which were fitted to the outcomes of games.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import sqrt
from struct import Struct

from engine.bits import lowest, put
from engine.common import END
from engine.game import MAX_PLAYERS, MIN_PLAYERS
from engine.search.forecast import Forecast
from engine.tikal.computer.board_worth import Survey
from engine.tikal.computer.distances import distances
from engine.tikal.computer.features import Row, set_rows
from engine.tikal.computer.hex_worth import Stage
from engine.tikal.computer.tile_count import Outlook, outlooks
from engine.tikal.computer.weights import POINT, SEAT_BITS, Weights
from engine.tikal.rules.pieces import CAMPS, GUARDS, SET_POINTS
from engine.tikal.rules.state import State
from engine.tikal.rules.transitions import advance, given

#: Added to each seat's points while they share an integer, so that none is negative.
_FLOOR = 1 << SEAT_BITS - 1
_FLOORS = sum(_FLOOR << SEAT_BITS * seat for seat in range(MAX_PLAYERS))
_SEATS = Struct(f"<{MAX_PLAYERS}I")


class Evaluation:
    """Values the positions of one turn, each as if the turn ended there."""

    def __init__(self, root: State, weights: Weights, between_turns: bool = False) -> None:
        """With `between_turns`, the position is one that an `end` has left, and is valued as it stands."""
        self._root, self._weights, self._between_turns = root, weights, between_turns
        self._walks = distances(root.jungle.paths)
        self._outlooks: dict[tuple[int, ...], tuple[Outlook, ...]] = {}
        self._surveys: dict[tuple[object, ...], tuple[Survey, Stage, State]] = {}
        self._sets: dict[tuple[object, ...], int] = {}

    def scores(self, state: State) -> list[float]:
        """Returns each seat's expected final score, leaving out the bids to come."""
        survey, stage, _ = self._survey(state)
        return self._added(state, survey.worth(state) + self._set_worth(state, stage))

    def forecast(self, state: State) -> Forecast:
        spread = self._weights.spreads[state.players - MIN_PLAYERS] * self.doubt(state)
        return Forecast(tuple(self.scores(state)), spread)

    def doubt(self, state: State) -> float:
        """Returns how uncertain a forecast is. Its error grows as the square root of the turns to come."""
        return sqrt(0.01 + sum([seat.turns + seat.scorings for seat in self._survey(state)[1].outlooks]))

    def find_worth(self, state: State) -> float:
        """Returns what one more treasure gains the mover on average, beyond the mean gain of its rivals."""
        seat, stage, buried = state.seat, self._survey(state)[1], state.buried
        total = -sum(buried) * self._set_worth(state, stage)
        for kind, count in enumerate(buried):
            if count:
                parties = put(state.parties, seat, given(state.parties[seat], kind, 1))
                total += count * self._set_worth(state._replace(parties=parties), stage)
        gains = self._added(state._replace(scores=(0,) * state.players), total)
        return (gains[seat] - (sum(gains) - gains[seat]) / (state.players - 1)) / sum(buried)

    def rows(self, state: State) -> Iterator[Row]:
        """Yields every row of features that the networks get for this position."""
        survey, stage, _ = self._survey(state)
        yield from survey.rows(state)
        yield from set_rows(stage.outlooks, tuple([party.treasures for party in state.parties]))

    def _added(self, state: State, worth: int) -> list[float]:
        shares = _SEATS.unpack((worth + _FLOORS).to_bytes(_SEATS.size, "little"))
        return [score + (share - _FLOOR) / POINT for score, share in zip(state.scores, shares, strict=False)]

    def _set_worth(self, state: State, stage: Stage) -> int:
        key = state.on_show, *[party.treasures for party in state.parties]
        worth = self._sets.get(key)
        if worth is None:
            worth = self._sets[key] = _set_worth(self._weights, stage.outlooks, stage.scorer, key[1:])
        return worth

    def _survey(self, state: State) -> tuple[Survey, Stage, State]:
        # Hashing a jungle is slow. Its id is safe here: the state under the key keeps that very jungle
        # alive, so no other can get the id. Equal jungles merely get a survey each.
        levels = _levels_left(state.levels)
        key = id(state.jungle), state.camped, state.guarded, state.on_show, levels
        found = self._surveys.get(key)
        if found is None:
            walks = self._walks
            if laid := state.jungle.explored & ~self._root.jungle.explored:
                walks = walks.with_hex(lowest(laid), state.jungle.paths[lowest(laid)])
            stage = Stage(
                self._outlook(state),
                state.seat if state.scorers and not self._between_turns else None,
                tuple([CAMPS - party.camps.bit_count() for party in state.parties]),
                tuple([GUARDS - party.guards.bit_count() for party in state.parties]),
                levels,
            )
            found = self._surveys[key] = Survey(state, stage, walks, self._weights), stage, state
        return found

    def _outlook(self, state: State) -> tuple[Outlook, ...]:
        if state.on_show not in self._outlooks:
            after = state
            if not self._between_turns:
                after = advance(state if state.scorers else state._replace(tile=None), END)
            self._outlooks[state.on_show] = outlooks(after)
        return self._outlooks[state.on_show]


@lru_cache(maxsize=256)
def _levels_left(levels: tuple[int, ...]) -> tuple[bool, ...]:
    return tuple(map(bool, levels))


@lru_cache(maxsize=1024)
def _set_worth(
    weights: Weights, ahead: tuple[Outlook, ...], scorer: int | None, treasures: tuple[tuple[int, ...], ...]
) -> int:
    worth = weights.worth(set_rows(ahead, treasures))
    for seat, held in enumerate(treasures):
        payouts = ahead[seat].scorings + (seat == scorer)
        worth += payouts * sum([SET_POINTS[count] for count in held]) * POINT << SEAT_BITS * seat
    return worth

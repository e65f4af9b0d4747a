"""The turns of a game in which the lead afterwards is what a good player would want."""

from collections.abc import Iterator
from typing import Any

from engine.common import End
from engine.history import History
from engine.puzzles import Occasion
from engine.tikal.rules.actions import Draw
from engine.tikal.rules.pieces import TILES, Terrain
from training.puzzles.mexica_cuts import LONGEST_CUT


def in_mexica(history: History[Any, Any]) -> Iterator[tuple[Occasion, History]]:
    """Yields the turns of a round that ends a period whatever anyone does, so no district token is on show.

    The seat must have a temple left. In period 2 only a few canal tiles may be left. With more, the best
    turn is a hunt among thousands of cuts.
    """
    for length, (_, action, state) in enumerate(history.steps, 1):
        if not isinstance(action, End) or state.over or state.shown or all(map(any, state.stock)):
            continue
        if not any(state.stock[state.seat]):
            continue
        is_last = state.seat == state.players - 1
        if state.period == 1:
            yield (
                Occasion.LAST_TURN_OF_PERIOD if is_last else Occasion.LAST_ROUND_OF_PERIOD,
                history.cut(length),
            )
        elif state.doubles + state.singles <= LONGEST_CUT:
            yield Occasion.LAST_TURN_OF_GAME if is_last else Occasion.LAST_ROUND_OF_GAME, history.cut(length)


def in_tikal(history: History[Any, Any]) -> Iterator[tuple[Occasion, History]]:
    """Yields the final scoring turns, and the first scoring turn at every draw that was or could have been a
    volcano.

    A volcano's later scoring turns won't do. There the board shows a rival who has just been paid with the
    next scoring's points too, and so counts that rival's temples twice.
    """
    for index, (before, action, after) in enumerate(history.steps):
        if isinstance(action, Draw):
            for tile in before.drawable:
                if TILES[tile].terrain is Terrain.VOLCANO:
                    yield Occasion.SCORING_TURN, history.cut(index).then(Draw(tile))
        elif isinstance(action, End) and after.scorers and after.tile is None:
            is_last = len(after.scorers) == 1
            yield (
                Occasion.LAST_TURN_OF_GAME if is_last else Occasion.LAST_ROUND_OF_GAME,
                history.cut(index + 1),
            )

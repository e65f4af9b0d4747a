"""Takes out of a turn whatever adds nothing to its lead, so that it reads as an idea."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from engine.errors import Illegal
from engine.game import AnyGame, lead_in, seat_to_move


def tidied(game: AnyGame, state: Any, actions: Sequence[Any]) -> tuple[Any, ...]:
    """Drops runs of actions, the longest first, for as long as the rest is legal and leads by as much."""
    lead = _lead_after(game, state, actions)
    if lead is None:
        raise ValueError("The turn to be tidied is not legal.")
    for start, stop in sorted(combinations(range(len(actions) + 1), 2), key=lambda run: run[0] - run[1]):
        rest = (*actions[:start], *actions[stop:])
        if (after := _lead_after(game, state, rest)) is not None and after >= lead:
            return tidied(game, state, rest)
    return tuple(actions)


def _lead_after(game: AnyGame, state: Any, actions: Sequence[Any]) -> int | None:
    seat = seat_to_move(state)
    try:
        for action in actions:
            state = game.apply(state, action)
    except Illegal:
        return None
    return lead_in(game, state, seat)

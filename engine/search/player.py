"""The computer's choice of what to do next."""

from random import Random
from typing import Any

from engine.game import AnyGame, seat_to_move
from engine.history import Step
from engine.search.levels import LEVELS, Level
from engine.search.lookahead import Lookahead


def choose(game: AnyGame, state: Any, level: str | Level, seed: int) -> list[Any]:
    """Returns the actions of the seat to move, up to its `end` or to the first action that brings chance or
    passes the move on."""
    budget = level if isinstance(level, Level) else level_named(game, level)
    return play(game, state, budget, game.strategy.weights, Random(seed))


def level_named(game: AnyGame, name: str) -> Level:
    if name not in LEVELS:
        raise ValueError(f"There is no level “{name}”; the levels are {', '.join(LEVELS)}.")
    return game.strategy.levels.get(name, LEVELS[name])


def play(game: AnyGame, state: Any, level: Level, weights: Any, rng: Random) -> list[Any]:
    """Does what `choose` does, with any budget and weights."""
    seat_to_move(state)
    if level.hasty and rng.random() < level.haste:
        level = level.hasty
    actions = []
    while True:
        for action in _next_actions(game, state, level, weights, rng):
            step = Step(state, action, game.apply(state, action))
            actions.append(action)
            state = step.after
            if step.closes_turn or state.to_move is None:
                return actions


def _next_actions(game: AnyGame, state: Any, level: Level, weights: Any, rng: Random) -> tuple[Any, ...]:
    lookahead = Lookahead(game, state, level, weights, rng)
    planner = lookahead.planner
    if (action := planner.outright(rng)) is not None:
        return (action,)
    best = lookahead.best()
    return best.actions + (planner.closing(best.state) or ())

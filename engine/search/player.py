"""The computer's choice of what to do next."""

from random import Random
from typing import Any

from engine.errors import listed
from engine.game import AnyGame, totals
from engine.history import Step
from engine.search.beam import Line, beam, greedy
from engine.search.levels import LEVELS, Level
from engine.search.strategy import Planner, Stakes

#: How far a turn is judged by the position after the reply, and not by the position that it leaves.
REPLY_SHARE = 0.6


def choose(game: AnyGame, state: Any, level: str, seed: int) -> list[Any]:
    """The seat to move's actions, up to its `end` or the first that brings chance or passes the move on."""
    if level not in LEVELS:
        raise ValueError(f"There is no level “{level}”; the levels are {listed(LEVELS)}.")
    return play(game, state, LEVELS[level], game.strategy.weights, Random(seed))


def play(game: AnyGame, state: Any, level: Level, weights: Any, rng: Random) -> list[Any]:
    """`choose`, with any budget and weights."""
    if state.to_move is None:
        raise ValueError("Nobody is to move: the game is over, or chance is due.")
    actions = []
    while True:
        for action in _plan(game, state, level, weights, rng):
            step = Step(state, action, game.apply(state, action))
            actions.append(action)
            state = step.after
            if step.closes_turn or state.to_move is None:
                return actions


def stakes_of(game: AnyGame, state: Any) -> Stakes:
    """The rivals together count as much as the seat to move, and whoever leads them counts double."""
    players = len(state.scores)
    points = [a + b for a, b in zip(state.scores, totals(game.standing(state), players), strict=True)]
    rivals = [seat for seat in range(players) if seat != state.to_move and seat not in state.resigned]
    most = max(points[seat] for seat in rivals)
    shares = {seat: 2 if points[seat] == most else 1 for seat in rivals}
    whole = sum(shares.values())
    return tuple(1.0 if seat == state.to_move else -shares.get(seat, 0) / whole for seat in range(players))


def _plan(game: AnyGame, state: Any, level: Level, weights: Any, rng: Random) -> tuple[Any, ...]:
    stakes = stakes_of(game, state)
    planner = game.strategy.planner(state, stakes, weights)
    if (action := planner.outright(rng)) is not None:
        return (action,)

    def loss_after_reply(line: Line) -> float:
        start = planner.next_turn(line.state)
        if start is None or start.to_move in state.resigned:
            return line.loss
        rival: Planner[Any, Any] = game.strategy.planner(start, stakes_of(game, start), weights)
        reply = beam(rival, start, level.reply_positions, rng)[0]
        loss = -game.strategy.planner(start, stakes, weights).value(reply.state)
        return line.loss + REPLY_SHARE * (loss - line.loss)

    if not level.positions:
        best = greedy(planner, state, rng)
    else:
        lines = beam(planner, state, level.positions, rng)
        best = min(lines[: level.finalists], key=loss_after_reply) if level.finalists else lines[0]
    return best.actions + (planner.closing(best.state) or ())

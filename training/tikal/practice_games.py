"""The cheap and varied games that Tikal's evaluation learns from."""

from collections.abc import Iterator
from random import Random
from typing import Any

from engine.common import END
from engine.search.arena import Player, play_out
from engine.tikal.computer.compound_moves import Compound, placements
from engine.tikal.computer.planner import Planner
from engine.tikal.computer.weights import Weights
from engine.tikal.rules.actions import PASS, Action, Bid, Recover, Take
from engine.tikal.rules.board import NAMES
from engine.tikal.rules.state import Phase, State
from engine.tikal.rules.transitions import advance
from training.kept_games import KeptGame
from training.tikal.playing_styles import GAME, HELD_OUT, TASTES, PartialPlanner, Taste

#: The player with a new taste in every turn. Its mistakes show what the usual choices are worth.
WHIMSICAL = "whimsical"
_PLACEMENTS = 12
#: A step's gain is divided by its AP to this power.
_THRIFT = 0.8


def practice_table(seed: int) -> tuple[tuple[str, ...], dict[str, object]]:
    """Returns the players by seat, and the options, of the practice game with this seed."""
    rng = Random(f"table {seed}")
    styles = [name for name in TASTES if name != HELD_OUT]
    names = tuple(
        rng.choice(styles) if rng.random() < 0.2 else WHIMSICAL for _ in range(rng.choice((2, 2, 2, 3, 4)))
    )
    return names, {"auction": rng.random() < 0.15}


def practice_game(weights: Weights, seed: int) -> KeptGame:
    names, options = practice_table(seed)
    result = play_out(GAME, [_player(name, weights) for name in names], options, seed)
    return KeptGame(GAME.key, names, options, seed, result)


def _player(name: str, weights: Weights) -> Player:
    def player(state: Any, seed: int) -> list[Any]:
        rng = Random(seed)
        if state.phase is Phase.BID:
            # Prices teach the evaluation nothing, so these bids only vary the order of turns.
            raises = rng.random() < 0.25 and state.auction.bid < state.scores[state.seat]
            return [Bid(state.auction.bid + 1) if raises else PASS]
        taste = _whim(rng) if name == WHIMSICAL else TASTES[name]
        stakes = tuple(1 if seat == state.seat else -1 / (state.players - 1) for seat in range(state.players))
        return _quick_turn(PartialPlanner(state, stakes, weights, taste, state.seat), state, rng)

    return player


def _quick_turn(planner: Planner, state: State, rng: Random) -> list[Action]:
    """Plays the best of some of the tile's placements, and then the steps that gain most for each AP. It
    stops at a recovery, because chance comes next."""
    actions: list[Action] = []
    if state.phase is not Phase.ACT:
        options = list(_layings(state))
        first, state = max(
            rng.sample(options, min(len(options), _PLACEMENTS)), key=lambda step: planner.value(step[1])
        )
        actions += first
    value = planner.value(state)
    while steps := [
        (worth, step) for step in planner.steps(state) if (worth := planner.value(step[1])) > value
    ]:
        gains = [(worth - value) / (state.left - after.left) ** _THRIFT for worth, (_, after) in steps]
        value, (more, state) = steps[gains.index(max(gains))]
        for action in more:
            actions.append(action)
            if isinstance(action, Recover):
                return actions
    return [*actions, END]


def _layings(state: State) -> Iterator[Compound]:
    if state.phase is Phase.PLACE:
        yield from placements(state)
    for tile in state.on_show if state.phase is Phase.TAKE else ():
        taken = advance(state, Take(tile))
        for actions, after in (
            placements(taken) if taken.phase is Phase.PLACE else [((), taken)] * _PLACEMENTS
        ):
            yield (Take(tile), *actions), after


def _whim(rng: Random) -> Taste:
    size = rng.choice((0, 0.5, 0.5, 1, 2))
    return Taste(
        dig=rng.gauss(0, 0.4 * size),
        recover=rng.gauss(0, 0.8 * size),
        camp=rng.gauss(0, 1.5 * size),
        guard=rng.gauss(0, 1.2 * size),
        deploy=rng.gauss(0, 0.2 * size),
        hexes=[rng.gauss(0, 0.2 * size) for _ in NAMES] if size else (),
    )

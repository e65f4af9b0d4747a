"""Measures what winning an auction of Tikal is really worth, against what the computer estimates.

    python -m benchmarks.computer.tikal_first_turn --games 24 --seed 300

Two equal players play, and a coin gives each auction to one of them for nothing.
"""

import argparse
from collections.abc import Sequence
from random import Random
from statistics import fmean, linear_regression
from typing import Any

from engine.game import is_chance_due
from engine.search.levels import Level
from engine.search.lookahead import stakes_of
from engine.search.player import choose
from engine.tikal.computer.bidding import estimated_price
from engine.tikal.computer.planner import Planner
from engine.tikal.computer.weights import WEIGHTS
from engine.tikal.rules.state import Auction, Phase
from training.tikal.playing_styles import GAME

_LEVEL = Level(100)
#: A change of the forecast counts this much less for each auction in between. That leaves out some of the
#: luck of the later game.
_FADING = 0.9


def gains(leads: Sequence[float], winners: Sequence[int]) -> list[float]:
    """Returns what the winner of each auction went on to gain. `leads` has the first seat's forecast lead at
    each auction, and then its final lead."""
    found, gain = [], 0.0
    for number in reversed(range(len(winners))):
        gain = leads[number + 1] - leads[number] + _FADING * gain
        found.append(-gain if winners[number] else gain)
    return found[::-1]


def auctions(seed: int) -> list[tuple[float, float]]:
    """Plays a game, and returns each auction's estimated price and its winner's gain."""
    state: Any = GAME.opening(2, {"auction": True})
    rng, estimates, leads, winners = Random(seed), [], [], []
    while not state.over:
        if is_chance_due(state):
            state = GAME.advance(state, GAME.chance(state, rng))
        elif state.phase is Phase.BID:
            stakes = stakes_of(GAME, state)
            estimates.append(estimated_price(state, stakes, Planner, WEIGHTS))
            first, second = Planner(state, stakes, WEIGHTS).forecast(state).points
            leads.append(first - second)
            winners.append(rng.randrange(2))
            state = state._replace(phase=Phase.TAKE, seat=winners[-1], auction=Auction())
        else:
            for action in choose(GAME, state, _LEVEL, rng.getrandbits(32)):
                state = GAME.advance(state, action)
    return list(zip(estimates, gains([*leads, state.scores[0] - state.scores[1]], winners), strict=True))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=24)
    parser.add_argument("--seed", type=int, default=1, help="the first game's; each next game's is one more")
    given = parser.parse_args(arguments)
    if given.games < 1:
        parser.error("--games must be at least 1")
    found = [auction for number in range(given.games) for auction in auctions(given.seed + number)]
    estimates, gained = zip(*found, strict=True)
    slope, intercept = linear_regression(estimates, gained)
    print(f"{len(found)} auctions: {fmean(estimates):.1f} points estimated, {fmean(gained):.1f} gained")
    print(f"gain = {slope:.2f} * estimate {intercept:+.2f}")


if __name__ == "__main__":
    main()

"""Playing styles for Tikal. Each adds a taste to the computer's evaluation, which makes games more varied."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from engine.bits import members
from engine.registry import GAMES
from engine.search.strategy import Stakes
from engine.tikal.computer.planner import Planner
from engine.tikal.computer.weights import Weights
from engine.tikal.rules.board import NAMES, ROWS
from engine.tikal.rules.state import State

GAME = GAMES["tikal"]


class Taste(NamedTuple):
    """The extra points that a player gives itself for each of these things, beyond their real worth."""

    dig: float = 0
    recover: float = 0
    camp: float = 0
    guard: float = 0
    deploy: float = 0
    #: The bonus for each temple that the player shares with a rival.
    contest: float = 0
    #: For each hex, the bonus for a worker there. Laying the tile there counts as two workers.
    hexes: Sequence[float] = ()
    #: How much a rival's points count, relative to the player's own.
    spite: float = 1

    def bonus(self, root: State, state: State, seat: int) -> float:
        party, temples = state.parties[seat], state.jungle.temples
        total = self.camp * party.camps.bit_count() + self.guard * party.guards.bit_count()
        total -= self.deploy * party.reserve
        if state.seat == seat:
            for place in state.worked:
                total += self.dig if temples >> place & 1 else self.recover
        if self.hexes:
            total += sum(map(mul, self.hexes, party.workers))
            if laid := state.jungle.explored & ~root.jungle.explored:
                total += 2 * self.hexes[members(laid)[0]]
        if self.contest:
            for other in state.parties:
                total += (
                    self.contest
                    * (other is not party)
                    * (other.present & party.present & temples).bit_count()
                )
        return total


TASTES = {
    # Runs for treasures and the far side of the map, and camps as soon as it can.
    "rusher": Taste(recover=2.5, camp=3, hexes=[0.08 * (place // ROWS) for place in range(len(NAMES))]),
    "early-guard": Taste(guard=7, dig=0.4),
    # Lays tiles and moves to cost its rivals points, more than to gain its own.
    "blocker": Taste(spite=2.5),
    "digger": Taste(dig=1.2, guard=-1),
    # Brings out all its workers, and sits on every temple that a rival has.
    "raider": Taste(contest=1, deploy=0.4),
}
#: The style that training never meets.
HELD_OUT = "raider"


class PartialPlanner(Planner):
    def __init__(self, root: State, stakes: Stakes, weights: Weights, taste: Taste, seat: int) -> None:
        super().__init__(
            root, tuple(stake * taste.spite if stake < 0 else stake for stake in stakes), weights
        )
        self._taste, self._seat = taste, seat

    def value(self, state: State) -> float:
        return super().value(state) + self._taste.bonus(self._root, state, self._seat)

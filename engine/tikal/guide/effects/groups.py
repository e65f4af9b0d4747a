"""Figures that move together: who goes by default, how they get there, and what they are called."""

from typing import NamedTuple

from engine.tikal.rules.actions import Action
from engine.tikal.rules.board import BASE_CAMP, Hex
from engine.tikal.rules.cheapest_routes import Route, routes, way
from engine.tikal.rules.pieces import LEADER_STRENGTH
from engine.tikal.rules.state import RESERVE, Party, State
from engine.words import Message, say

#: Where figures from the reserve go if a command names no hex.
DEFAULT_TARGET = BASE_CAMP

WORKERS = say("{n} worker", "{n} workers")
LEADER = say("leader", context="a figure, in a short note")
LEADER_AND_WORKERS = say("leader and {n} worker", "leader and {n} workers", context="in a short note")
THE_LEADER = say("the leader")
THE_LEADER_AND_WORKERS = say("the leader and {n} worker", "the leader and {n} workers")


class Group(NamedTuple):
    workers: int
    leader: bool

    @property
    def size(self) -> int:
        return self.workers + self.leader

    @property
    def strength(self) -> int:
        return self.workers + LEADER_STRENGTH * self.leader

    def actions(self, found: dict[Hex, Route], target: Hex) -> list[Action]:
        """The actions that take each figure to `target`, along the routes `found` from their source."""
        return way(found, target, True) * self.leader + way(found, target) * self.workers

    def named(self, workers: Message, leader: Message, both: Message) -> Message:
        """Picks the message that fits who is in the group, and fills in the number of workers as `n`."""
        if not self.leader:
            return workers(n=self.workers)
        return both(n=self.workers) if self.workers else leader

    @property
    def in_note(self) -> Message:
        return self.named(WORKERS, LEADER, LEADER_AND_WORKERS)

    @property
    def in_sentence(self) -> Message:
        return self.named(WORKERS, THE_LEADER, THE_LEADER_AND_WORKERS)


NO_FIGURES, LONE_WORKER, LONE_LEADER = Group(0, False), Group(1, False), Group(0, True)


def group_at(party: Party, source: int) -> Group:
    """All of a player's figures on a hex or in `RESERVE`."""
    return Group(party.reserve if source == RESERVE else party.workers[source], party.leader == source)


def default_group(party: Party, source: int) -> Group:
    """Who goes if a command does not say: one worker, or the leader if it stands alone."""
    return LONE_LEADER if group_at(party, source) == LONE_LEADER else LONE_WORKER


def prices_from_reserve(state: State) -> dict[Hex, int]:
    """The AP that it takes the seat to move to bring a new figure to each hex."""
    return {place: route.cost for place, route in routes(state, RESERVE).items()}

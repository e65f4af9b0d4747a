"""What is in the box, and what things cost."""

from enum import Enum
from typing import NamedTuple

from engine.words import say


class Terrain(Enum):
    BASE_CAMP = "base camp"
    JUNGLE = "jungle"
    TEMPLE = "temple"
    TREASURE = "treasure"
    VOLCANO = "volcano"


class Tile(NamedTuple):
    terrain: Terrain
    #: A temple's starting value, or the treasures on a site.
    value: int
    #: The number of stones on each side, clockwise from north.
    stones: tuple[int, ...]

    def turned(self, sixths: int) -> "Tile":
        return self._replace(stones=tuple(self.stones[(side - sixths) % 6] for side in range(6)))


def _tile(text: str) -> Tile:
    terrain, value, stones = text.rsplit(" ", 2)
    return Tile(Terrain(terrain), int(value), tuple(map(int, stones)))


FIRST_TILES = {
    "A5": _tile("base camp 0 111000"),
    "A4": _tile("temple 1 110100"),
    "B4": _tile("jungle 0 111000"),
    "B5": _tile("temple 1 010001"),
}

# From two public transcriptions, which agree on all but tile 28.
_STACKS = {
    "A": "temple 1 210000, temple 2 200100, temple 2 201000, treasure 4 200010, treasure 4 201000, "
    "jungle 0 110100",
    "B": "temple 2 200010, temple 3 200100, treasure 4 200001, jungle 0 201000, jungle 0 210000, "
    "volcano 0 000000",
    "C": "temple 3 300000, temple 4 200010, treasure 3 300000, jungle 0 110100, jungle 0 300000",
    "D": "temple 5 200100, temple 5 300000, treasure 3 300000, jungle 0 101010, volcano 0 000000",
    "E": "temple 5 300000, temple 6 300000, treasure 2 200001, jungle 0 200100, jungle 0 200100",
    "F": "temple 4 210000, temple 4 300000, treasure 2 200100, jungle 0 200100, volcano 0 000000",
    "G": "temple 3 200001, temple 3 201000, treasure 2 300000, jungle 0 200100",
}
_NUMBERED = list(enumerate(((key, text) for key, stack in _STACKS.items() for text in stack.split(", ")), 1))
#: By tile number, 1 to 36.
TILES = {number: _tile(text) for number, (_, text) in _NUMBERED}
LETTERS = {number: letter for number, (letter, _) in _NUMBERED}

#: How many temple levels there are of each value, 0 to 11.
LEVELS = (0, 0, 3, 6, 9, 11, 8, 5, 3, 2, 1, 0)
#: The kinds of treasure, as they are typed and logged.
TREASURES = ("blade", "bowl", "codex", "idol", "jade", "mask", "shell", "sun")
#: The same kinds, as players read them.
TREASURE_NAMES = (
    say("blade", context="a kind of treasure"),
    say("bowl", context="a kind of treasure"),
    say("codex", context="a kind of treasure"),
    say("idol", context="a kind of treasure"),
    say("jade", context="a kind of treasure"),
    say("mask", context="a kind of treasure"),
    say("shell", context="a kind of treasure"),
    say("sun", context="a kind of treasure"),
)
EACH_TREASURE = 3
#: Points for holding 0 to 3 of a kind.
SET_POINTS = (0, 1, 3, 6)
WORKERS, CAMPS, GUARDS = 18, 2, 2
LEADER_STRENGTH = 3
AUCTION_POINTS = 20

TURN_AP = 10
DEPLOY_AP, TRAVEL_AP, DIG_AP, RECOVER_AP, SWAP_AP, CAMP_AP, GUARD_AP = 1, 1, 2, 3, 3, 5, 5
WORKS_A_TURN = 2

"""What the evaluation knows of a position, and the features that each fact gives a seat.

Facts are small and recur, so what each adds to a network is worked out once. The names of the features are
those in weights.json.
"""

from collections.abc import Mapping
from operator import mul
from typing import NamedTuple, TypeAlias

from engine.mexica.rules.pieces import HEIGHTS, TELEPORT_AP, TURN_AP
from engine.mexica.rules.scoring import payout

#: Small whole numbers, by name. A feature that is left out is 0.
Features: TypeAlias = Mapping[str, int]

#: The features of rivals are averaged in sixths, since 6 divides evenly among 1, 2 or 3 rivals.
_PARTS = 6


def storeys_in(stock: tuple[int, ...]) -> int:
    return sum(map(mul, HEIGHTS, stock))


def _steps(name: str, value: int, steps: tuple[int, ...]) -> dict[str, int]:
    return {f"{name} >= {step}": 1 for step in steps if value >= step}


def _as_rival(features: Features, players: int) -> Features:
    return {"rival " + name: value * _PARTS // (players - 1) for name, value in features.items()}


class Turn(NamedTuple):
    """Who moves next, and whether the period is about to end."""

    players: int
    seat: int
    last_round: bool
    #: The rounds in a row without building, this one included so far.
    quiet: int
    fare_per_bridge: bool
    palace_pays_twice: bool

    def features(self, seat: int) -> Features:
        return {
            "always": 1,
            f"{self.players} players": 1,
            "moves next": seat == self.seat,
            "has just moved": (seat + 1) % self.players == self.seat,
            "first seat": seat == 0,
            "last seat": seat == self.players - 1,
            "round begins": self.seat == 0,
            "last round": self.last_round,
            "fare per bridge": self.fare_per_bridge,
            "palace pays twice": self.palace_pays_twice,
            **_steps("quiet", self.quiet, (2, 3)),
        }


class Supply(NamedTuple):
    """What is left to found, and to found it with."""

    shown: int
    shown_sizes: int
    waiting_sizes: int
    tiles: int
    open_land: int
    #: No district can be found for any token on show.
    stuck: bool

    def features(self, seat: int) -> Features:
        return {
            "shown": self.shown,
            "shown sizes": self.shown_sizes,
            "waiting sizes": self.waiting_sizes,
            "tiles": self.tiles,
            "open land": self.open_land,
            "stuck": self.stuck,
            **_steps("shown", self.shown, (1, 2, 3)),
            **_steps("tiles", self.tiles, (1, 3, 7)),
        }


class Hand(NamedTuple):
    """What one seat can still build with."""

    players: int
    owner: int
    stock: tuple[int, ...]
    tokens: int
    #: The turns that the seat has left in this period. 2 means two or more.
    turns: int

    @property
    def storeys(self) -> int:
        return storeys_in(self.stock)

    def features(self, seat: int) -> Features:
        ones, twos, _, fours = self.stock
        storeys, budget = self.storeys, TURN_AP + self.tokens
        features = {
            "ones": ones,
            "fours": fours,
            "temples": sum(self.stock),
            "storeys": storeys,
            "action tokens": self.tokens,
            "done": not self.turns,
            "storeys for one turn": min(storeys, budget) * bool(self.turns),
            "storeys after a teleport": min(storeys, self.tokens + 1) * bool(self.turns),
            "last AP": budget * (self.turns == 1),
            "can build all": storeys <= budget,
            "has a low temple": bool(ones or twos),
            **_steps("temples", sum(self.stock), (1, 2, 3)),
            **_steps("ones", ones, (1,)),
            **_steps("fours", fours, (1,)),
        }
        return features if seat == self.owner else _as_rival(features, self.players)


class Claims(NamedTuple):
    """One district: its size, its room, and the height of each seat's temples in it."""

    founded: bool
    #: For open land, the squares that are likely to be left when all tokens are founded.
    size: int
    #: The squares that can be built on, up to `ROOMY`.
    room: int
    palace: bool
    #: It is not founded, and a token of its size is on show.
    ready: bool
    #: Tokens on show or waiting are likely to take land from it.
    shrinking: bool
    players: int
    #: The total height of each seat's temples, followed by that of the neutral temples.
    heights: tuple[int, ...]

    def features(self, seat: int) -> Features:
        mine, neutral = self.heights[seat], sum(self.heights[self.players :])
        rivals = [height for rival, height in enumerate(self.heights[: self.players]) if rival != seat]
        best, second, *_ = [*sorted(rivals, reverse=True), 0]
        return {
            "size": min(self.size, 20),
            "great size": min(max(self.size - 20, 0) // 2, 30),
            "palace": self.palace,
            "ready": self.ready,
            "shrinking": self.shrinking,
            "share": 16 * payout(self.size, self.heights)[seat] // self.size,
            "height": min(mine, 24),
            "best rival's height": min(best, 24),
            "second rival's height": min(second, 12),
            "present": bool(mine),
            "rivals present": sum(map(bool, rivals)),
            "rivals higher": sum(height > mine for height in rivals),
            "rivals level": sum(height == mine > 0 for height in rivals),
            "neutral higher": neutral > mine,
            "short of neutral": min(max(neutral - mine, 0), 12),
            "room": self.room,
            **_steps("lead", mine - best, (1, 2, 3, 4, 5, 7)),
            **_steps("lag", best - mine, (1, 2, 3, 4, 5, 7)),
            **_steps("room", self.room, (2, 3, 4, 5)),
        }


#: More free squares than this make no difference.
ROOMY = 8


class Contest(NamedTuple):
    """How a district would fall if seats built all that they can there."""

    #: Only what one turn's AP and action tokens pay for is counted.
    at_once: bool
    #: Four numbers for each seat: its quarters of the first prize if only the rivals build, if only it
    #: builds, and if all build; and its lead in storeys if all build.
    by_seat: tuple[tuple[int, int, int, int], ...]

    def features(self, seat: int) -> Features:
        safe, best, all_in, lead = self.by_seat[seat]
        features = {"safe share": safe, "best share": best, "all-in share": all_in, "all-in lead": lead}
        features |= _steps("all-in lead", lead, (-3, -1, 1, 2, 4))
        return {name + " at once" * self.at_once: value for name, value in features.items()}


class Access(NamedTuple):
    """By seat, the AP that its noble needs to get into a district."""

    distances: tuple[int, ...]

    def features(self, seat: int) -> Features:
        rivals = self.distances[:seat] + self.distances[seat + 1 :]
        prices = tuple(range(1, TELEPORT_AP + 1))
        return _steps("distance", self.distances[seat], prices) | _steps(
            "nearest rival's distance", min(rivals), prices
        )


class Noble(NamedTuple):
    """Where one seat's noble stands, and what it could found next."""

    players: int
    owner: int
    afloat: bool
    #: The AP to a square of the palace that pays.
    to_palace: int
    #: The worth of the best district to found: four times its size, less the more AP it takes.
    prospect: int
    #: The size of the largest district that the seat could found with one turn's AP.
    in_reach: int

    def features(self, seat: int) -> Features:
        features = {
            "afloat": self.afloat,
            "on the palace": not self.to_palace,
            "AP to the palace": self.to_palace,
            "prospect": self.prospect,
            "in reach": self.in_reach,
        }
        return features if seat == self.owner else _as_rival(features, self.players)


Fact: TypeAlias = Turn | Supply | Hand | Claims | Contest | Access | Noble

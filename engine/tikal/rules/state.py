"""A position of Tikal."""

from collections.abc import Mapping
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from engine.game import OptionValue
from engine.tikal.rules import pieces
from engine.tikal.rules.board import BASE_CAMP, NAMES, Hex
from engine.tikal.rules.jungle import Jungle, first_jungle

OPTIONS: dict[str, tuple[OptionValue, ...]] = {"auction": (False, True)}

#: Where a leader is when it is on no hex. One that guards a temple is `GONE` too.
RESERVE, GONE = -1, -2


class Phase(Enum):
    DRAW = auto()
    BID = auto()
    TAKE = auto()
    PLACE = auto()
    ACT = auto()
    FIND = auto()
    OVER = auto()


class Party(NamedTuple):
    """One player's pieces."""

    #: By hex.
    workers: bytes = bytes(len(NAMES))
    leader: int = RESERVE
    #: A bitboard of the hexes with any of these figures.
    present: int = 0
    #: Workers not yet deployed.
    reserve: int = pieces.WORKERS
    #: Bitboards.
    camps: int = 0
    guards: int = 0
    #: By kind.
    treasures: tuple[int, ...] = (0,) * len(pieces.TREASURES)

    def figures(self, place: Hex) -> int:
        return self.workers[place] + (self.leader == place)

    def strength(self, place: Hex) -> int:
        return self.workers[place] + (pieces.LEADER_STRENGTH if self.leader == place else 0)

    @property
    def gates(self) -> int:
        """The base camp and this player's own camps."""
        return self.camps | 1 << BASE_CAMP


class Auction(NamedTuple):
    bid: int = 0
    bidder: int | None = None
    #: In the order in which they passed.
    passed: tuple[int, ...] = ()


class State(NamedTuple):
    with_auctions: bool
    scores: tuple[int, ...]
    parties: tuple[Party, ...]
    jungle: Jungle
    #: By hex, a temple's value or the treasures left on a site.
    values: tuple[int, ...]
    phase: Phase = Phase.DRAW
    seat: int = 0
    #: AP left, also while a treasure is being drawn.
    left: int = 0
    #: The hexes dug or recovered from in this turn, once for each time, ascending.
    worked: tuple[Hex, ...] = ()
    #: By value, the temple levels left.
    levels: tuple[int, ...] = pieces.LEVELS
    #: Bitboards of all players' guarded temples and camps.
    guarded: int = 0
    camped: int = 0
    #: The numbers of the tiles not yet drawn, ascending.
    stack: tuple[int, ...] = tuple(pieces.TILES)
    #: The tile that waits to be placed: also a volcano, while it is set aside.
    tile: int | None = None
    #: Who has that tile, or else placed the last.
    placer: int = -1
    #: Who has a scoring turn still to take or finish, the seat to move first.
    scorers: tuple[int, ...] = ()
    #: With auctions: the tiles on show, who has yet to have a turn in this round, and the bidding.
    on_show: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    auction: Auction = Auction()
    resigned: frozenset[int] = frozenset()

    @property
    def to_move(self) -> int | None:
        return None if self.phase in _NOBODYS else self.seat

    @property
    def ap(self) -> int:
        return self.left if self.phase is Phase.ACT else 0

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def drawable(self) -> tuple[int, ...]:
        """The tiles left of the present letter."""
        letters = pieces.LETTERS
        return tuple(takewhile(lambda tile: letters[tile] == letters[self.stack[0]], self.stack))

    @property
    def buried(self) -> tuple[int, ...]:
        """By kind, the treasures not yet found."""
        held = zip(*(party.treasures for party in self.parties), strict=True)
        return tuple(pieces.EACH_TREASURE - sum(counts) for counts in held)

    def clockwise(self, first: int) -> tuple[int, ...]:
        seats = tuple(range(self.players))
        first %= len(seats)
        return seats[first:] + seats[:first]


_NOBODYS = (Phase.DRAW, Phase.FIND, Phase.OVER)
_JUNGLE = first_jungle()


def set_up(players: int, options: Mapping[str, OptionValue]) -> State:
    with_auctions = bool(options["auction"])
    return State(
        with_auctions=with_auctions,
        scores=(pieces.AUCTION_POINTS if with_auctions else 0,) * players,
        parties=(Party(),) * players,
        jungle=_JUNGLE,
        values=tuple(tile.value if tile else 0 for tile in _JUNGLE.tiles),
    )

"""A position of Mexica. Fields that hold squares in bulk are bitboards."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from engine.game import OptionValue
from engine.mexica.rules import pieces
from engine.mexica.rules.board import FIRST_CANALS, LAND, STRIDE, Square

OPTIONS: dict[str, tuple[OptionValue, ...]] = {
    "boat_fare": ("flat", "per_bridge"),
    "palace_bonus": ("final", "both"),
    "neutral_temples": (False, True),
}
#: The sets of options that have a name: the defaults, and the rules of the 2015 rulebook.
RULE_SETS = {
    "house": {name: values[0] for name, values in OPTIONS.items()},
    "printed": {name: values[1] for name, values in OPTIONS.items()},
}


class Phase(Enum):
    DEAL = auto()
    NEUTRAL = auto()
    START = auto()
    ACT = auto()
    OVER = auto()


class State(NamedTuple):
    fare_per_bridge: bool
    palace_pays_twice: bool
    scores: tuple[int, ...]
    #: By seat; None until the noble is on the island.
    nobles: tuple[Square | None, ...]
    #: By seat, then by height - 1: the bitboards of temples built, and the numbers still in hand.
    temples: tuple[tuple[int, ...], ...]
    stock: tuple[tuple[int, ...], ...]
    action_tokens: tuple[int, ...]
    #: By height - 1, the bitboards of the neutral temples. Empty in a game without them.
    neutral: tuple[int, ...] = ()
    phase: Phase = Phase.DEAL
    seat: int = 0
    ap: int = 0
    #: Action tokens saved in this turn.
    saved: int = 0
    period: int = 1
    #: Counts from 1 through both periods.
    round: int = 1
    #: Finished rounds in a row without a canal, temple or founding, and whether this one has had any.
    quiet_rounds: int = 0
    round_is_quiet: bool = True
    dry: int = LAND & ~FIRST_CANALS
    #: `dry`, split into districts, in ascending order so that equal positions compare equal.
    districts: tuple[int, ...] = (LAND & ~FIRST_CANALS,)
    #: Every square of every founded district.
    founded: int = 0
    #: The squares that hold a district token, and those that hold such a token or a temple.
    markers: int = 0
    built: int = 0
    bridges_ns: int = 0
    bridges_ew: int = 0
    shown: tuple[int, ...] = ()
    #: The district tokens still to come on show.
    waiting: tuple[int, ...] = pieces.DISTRICT_TOKENS
    doubles: int = pieces.DOUBLES
    singles: int = pieces.SINGLES
    resigned: frozenset[int] = frozenset()

    @property
    def to_move(self) -> int | None:
        return self.seat if self.phase in _SOMEBODYS else None

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def canals(self) -> int:
        return LAND & ~self.dry

    @property
    def bridges(self) -> int:
        return self.bridges_ns | self.bridges_ew

    @property
    def bridge_ends(self) -> int:
        ns, ew = self.bridges_ns, self.bridges_ew
        return ns << STRIDE | ns >> STRIDE | ew << 1 | ew >> 1

    @property
    def occupied(self) -> int:
        """The squares with a noble on them."""
        mask = 0
        for square in self.nobles:
            if square is not None:
                mask |= 1 << square
        return mask

    @property
    def players_temples(self) -> int:
        """The squares with a temple that is not neutral."""
        return self.built & ~self.markers & ~sum(self.neutral)

    @property
    def empty(self) -> int:
        return self.dry & ~self.built & ~self.occupied

    @property
    def noble(self) -> Square:
        """Where the seat to move stands, once the nobles are on the island."""
        square = self.nobles[self.seat]
        assert square is not None
        return square

    @property
    def budget(self) -> int:
        """The AP left, with the action tokens that could add to them."""
        return self.ap + self.action_tokens[self.seat]

    @property
    def tokens_in_supply(self) -> int:
        return pieces.ACTION_TOKENS - sum(self.action_tokens)

    def district_at(self, square: Square) -> int:
        """The district that holds `square`; 0 for water and bridges."""
        bit = 1 << square
        for district in self.districts:
            if district & bit:
                return district
        return 0


_SOMEBODYS = (Phase.ACT, Phase.START)


def set_up(players: int, options: Mapping[str, OptionValue]) -> State:
    return State(
        fare_per_bridge=options["boat_fare"] == "per_bridge",
        palace_pays_twice=options["palace_bonus"] == "both",
        scores=(0,) * players,
        nobles=(None,) * players,
        temples=((0, 0, 0, 0),) * players,
        stock=(pieces.FIRST_TEMPLES,) * players,
        action_tokens=(0,) * players,
        neutral=(0, 0, 0, 0) if options["neutral_temples"] and players == 2 else (),
    )

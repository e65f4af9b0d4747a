"""Temples and district tokens."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import ClassVar, TypeAlias, TypeVar

from engine.guide.descriptions import contest, note_of
from engine.guide.menus import OptionType
from engine.mexica.guide import descriptions
from engine.mexica.guide.autocomplete.turn_menu import Spending
from engine.mexica.guide.default_squares import BuildingSquares, affordable_heights
from engine.mexica.rules.board import NAMES, Square
from engine.mexica.rules.building import can_found
from engine.mexica.rules.scoring import heights, is_scored, prizes

U = TypeVar("U")
#: A temple's height and square.
Design: TypeAlias = tuple[int, Square | None]


class _Building(Spending[U]):
    """In its uses a square of None leaves the choice to `BuildingSquares.harmless`."""

    @cached_property
    def sites(self) -> BuildingSquares:
        return BuildingSquares(self.state, self.spares)

    @cached_property
    def order(self) -> dict[Square | None, int]:
        """Each square's rank: the harmless ones first."""
        squares = sorted(self.sites.squares, key=lambda square: self.sites.harm(square) is not None)
        return {square: rank for rank, square in enumerate([None, *squares])}

    @cached_property
    def harmless(self) -> Square | None:
        return self.sites.harmless()

    def allows_square(self, square: Square | None) -> bool:
        return self.harmless is not None if square is None else self.sites.allows(square)

    def remark(self, square: Square | None) -> str:
        if square is None:
            assert self.harmless is not None
            return f"goes on {NAMES[self.harmless]}"
        harm = self.sites.harm(square)
        return harm.value if harm else "harmless"


class Temples(_Building[Design]):
    verb = "temple"
    options: ClassVar = {"height": OptionType.NUMBER, "square": OptionType.PLACE}

    @cached_property
    def _claims(self) -> tuple[int, int]:
        """The heights in this district: the player's own, and the best rival's."""
        claims = list(heights(self.state, self.state.district_at(self.state.noble)))
        return claims.pop(self.state.seat), max(claims)

    def uses(self) -> Iterator[Design]:
        for height in affordable_heights(self.state):
            for square in (*self.sites.squares, None):
                yield height, square

    def is_default(self, use: Design, option: str) -> bool:
        return option != "square" or (use[1] is None) != self.must_name(option)

    def must_name(self, option: str) -> bool:
        return option == "height" or self.harmless is None

    def candidates(self, option: str, given: Mapping[str, str]) -> Iterable[Design]:
        """Any height goes on any square, so one height is enough to find the squares."""
        if option == "square" and not given:
            return product(affordable_heights(self.state)[:1], self.sites.squares)
        return super().candidates(option, given)

    def allows(self, use: Design) -> bool:
        return self.allows_square(use[1])

    def rank(self, use: Design) -> tuple[int, ...]:
        height, square = use
        return square is not None, *self._height_rank(height), self.order[square]

    def _height_rank(self, height: int) -> tuple[int, ...]:
        """The lowest temple that takes the lead without action tokens comes first."""
        mine, theirs = self._claims
        return height > self.state.ap, mine + height <= theirs, height

    def fields(self, use: Design) -> dict[str, str]:
        height, square = use
        return {"height": str(height)} if square is None else {"height": str(height), "square": NAMES[square]}

    def _contest(self, height: int) -> str:
        state, (mine, theirs) = self.state, self._claims
        words = contest(mine + height, theirs)
        return words if is_scored(state, state.district_at(state.noble)) else f"{words} for no points yet"

    def note(self, use: Design, option: str) -> str:
        height, square = use
        price, held = descriptions.price(self.state, height), self.state.stock[self.state.seat][height - 1]
        if option == "square":
            return note_of(f"height {height}", price, self.remark(square))
        return note_of(price, self.remark(square), self._contest(height), f"{held} in hand")

    def gist(self, uses: Sequence[Design], option: str) -> str:
        height, square = uses[0]
        if option == "square":
            return self.remark(square)
        return note_of(descriptions.price(self.state, height), self._contest(height))


class Foundings(_Building[Square | None]):
    verb = "found"
    options: ClassVar = {"square": OptionType.PLACE}

    def uses(self) -> list[Square | None]:
        return [*self.sites.squares, None] if can_found(self.state) else []

    def allows(self, use: Square | None) -> bool:
        return self.allows_square(use)

    def rank(self, use: Square | None) -> tuple[int, ...]:
        return (self.order[use],)

    def fields(self, use: Square | None) -> dict[str, str]:
        return {} if use is None else {"square": NAMES[use]}

    def note(self, use: Square | None, option: str) -> str:
        _, points, _ = prizes(self.state.district_at(self.state.noble).bit_count())
        return note_of("free", f"scores {points}", self.remark(use))

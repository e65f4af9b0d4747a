"""Suggestions for temples and district tokens."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import ClassVar, TypeAlias, TypeVar

from engine.guide.autocomplete import OptionType
from engine.guide.notes import contest, note_of
from engine.guide.pages import FREE
from engine.mexica.guide.autocomplete.turn_menu import TurnMenu
from engine.mexica.guide.default_squares import BuildingSquares, building_squares
from engine.mexica.guide.effects.blocking import BLOCKING
from engine.mexica.guide.effects.districts import mine_and_theirs
from engine.mexica.guide.effects.founding import founding_points
from engine.mexica.guide.effects.prices import price_in_note
from engine.mexica.guide.effects.temples import affordable_heights
from engine.mexica.rules.board import NAMES, Square
from engine.mexica.rules.building import can_found
from engine.mexica.rules.scoring import is_scored
from engine.words import Text, say

U = TypeVar("U")
#: A temple's height and square.
Design: TypeAlias = tuple[int, Square | None]

GOES_ON = say("goes on {square}", context="a temple or a district token")
FOR_NO_POINTS_YET = say("{contest} for no points yet", context="you lead 1 to 0 …")
HEIGHT = say("height {height}", context="of a temple")
IN_HAND = say("{n} in hand", "{n} in hand", context="temples of one height")
SCORES = say("scores {points}", context="founding a district")


class _Building(TurnMenu[U]):
    """A menu of things to build. A use whose square is None goes on `BuildingSquares.harmless`."""

    @cached_property
    def sites(self) -> BuildingSquares:
        return building_squares(self.state)

    @cached_property
    def order(self) -> dict[Square | None, int]:
        """Each square's rank: the harmless ones first."""
        squares = sorted(self.sites.squares, key=lambda square: self.sites.harm(square) is not None)
        return {square: rank for rank, square in enumerate([None, *squares])}

    def allows_square(self, square: Square | None) -> bool:
        return self.sites.harmless is not None if square is None else self.sites.allows(square)

    def remark(self, square: Square | None) -> Text:
        if square is None:
            assert self.sites.harmless is not None
            return GOES_ON(square=NAMES[self.sites.harmless])
        harm = self.sites.harm(square)
        return BLOCKING[harm].note if harm else say("harmless", context="a square to build on")


class Temples(_Building[Design]):
    verb = "temple"
    options: ClassVar = {"height": OptionType.NUMBER, "square": OptionType.PLACE}

    @cached_property
    def _claims(self) -> tuple[int, int]:
        return mine_and_theirs(self.state, self.state.district_at(self.state.noble))

    def uses(self) -> Iterator[Design]:
        for height in affordable_heights(self.state):
            for square in (*self.sites.squares, None):
                yield height, square

    def is_default(self, use: Design, option: str) -> bool:
        return option != "square" or (use[1] is None) != self.must_name(option)

    def must_name(self, option: str) -> bool:
        return option == "height" or self.sites.harmless is None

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

    def _contest(self, height: int) -> Text:
        state, (mine, theirs) = self.state, self._claims
        words = contest(mine + height, theirs)
        return words if is_scored(state, state.district_at(state.noble)) else FOR_NO_POINTS_YET(contest=words)

    def note(self, use: Design, option: str) -> Text:
        height, square = use
        price, held = price_in_note(self.state, height), self.state.stock[self.state.seat][height - 1]
        if option == "square":
            return note_of(HEIGHT(height=height), price, self.remark(square))
        return note_of(price, self.remark(square), self._contest(height), IN_HAND(n=held))

    def gist(self, uses: Sequence[Design], option: str) -> Text:
        height, square = uses[0]
        if option == "square":
            return self.remark(square)
        return note_of(price_in_note(self.state, height), self._contest(height))


class Foundings(_Building[Square | None]):
    verb = "found"
    options: ClassVar = {"square": OptionType.PLACE}

    @cached_property
    def _points(self) -> int:
        return founding_points(self.state)[self.state.seat]

    def uses(self) -> list[Square | None]:
        return [*self.sites.squares, None] if can_found(self.state) else []

    def allows(self, use: Square | None) -> bool:
        return self.allows_square(use)

    def rank(self, use: Square | None) -> tuple[int, ...]:
        return (self.order[use],)

    def fields(self, use: Square | None) -> dict[str, str]:
        return {} if use is None else {"square": NAMES[use]}

    def note(self, use: Square | None, option: str) -> Text:
        return note_of(FREE, SCORES(points=self._points), self.remark(use))

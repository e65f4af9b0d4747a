"""Bidding for a tile, taking it and placing it."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from engine.bits import members
from engine.errors import listed
from engine.guide.autocomplete import Menu, OptionType
from engine.guide.descriptions import counted, note_of
from engine.tikal.guide.effects import hexes_and_tiles
from engine.tikal.rules.actions import Bid
from engine.tikal.rules.board import NAMES, Hex
from engine.tikal.rules.cheapest_routes import routes
from engine.tikal.rules.jungle import TURNINGS
from engine.tikal.rules.legal_actions import legal
from engine.tikal.rules.pieces import TILES, Terrain
from engine.tikal.rules.state import RESERVE, State


class Bids(Menu[State, int]):
    verb = "bid"
    options: ClassVar = {"points": OptionType.NUMBER}

    def uses(self) -> list[int]:
        return [action.points for action in legal(self.state) if isinstance(action, Bid)]

    def fields(self, use: int) -> dict[str, str]:
        return {"points": str(use)}

    def note(self, use: int, option: str) -> str:
        return f"leaves you {counted(self.state.scores[self.state.seat] - use, 'point')} if it wins"


class Passes(Menu[State, None]):
    verb = "pass"

    def uses(self) -> list[None]:
        return [None]


class Takings(Menu[State, int]):
    verb = "take"
    options: ClassVar = {"tile": OptionType.NUMBER}

    def uses(self) -> tuple[int, ...]:
        return self.state.on_show

    def rank(self, use: int) -> tuple[int, ...]:
        return (-TILES[use].value,)

    def fields(self, use: int) -> dict[str, str]:
        return {"tile": str(use)}

    def note(self, use: int, option: str) -> str:
        terrain, value, stones = TILES[use]
        if terrain is Terrain.VOLCANO:
            return "volcano, starts a scoring round"
        return note_of(
            hexes_and_tiles.ground(terrain, value), f"stones on {counted(sum(map(bool, stones)), 'side')}"
        )


class Placements(Menu[State, tuple[Hex, int]]):
    verb = "place"
    options: ClassVar = {"hex": OptionType.PLACE, "turning": OptionType.NUMBER}

    def __init__(self, state: State) -> None:
        super().__init__(state)
        assert state.tile is not None
        self._tile = state.tile

    @cached_property
    def _reach(self) -> dict[Hex, int]:
        """About how many AP it takes the player to get a figure to each hex."""
        reach = {place: route.cost for place, route in routes(self.state, RESERVE).items()}
        return reach | dict.fromkeys(members(self.state.parties[self.state.seat].present), 0)

    def uses(self) -> list[tuple[Hex, int]]:
        return self.state.jungle.placements(self._tile)

    def rank(self, use: tuple[Hex, int]) -> tuple[int, ...]:
        opened = self.state.jungle.paths_opened(use[0], TURNINGS[self._tile][use[1]])
        ways = [self._reach[other] + stones for other, stones in opened if other in self._reach]
        return (0, min(ways)) if ways else (1,)

    def fields(self, use: tuple[Hex, int]) -> dict[str, str]:
        return {"hex": NAMES[use[0]], "turning": str(use[1])}

    def note(self, use: tuple[Hex, int], option: str) -> str:
        place, turning = use
        if TILES[self._tile].terrain is Terrain.VOLCANO:
            return f"the volcano on {NAMES[place]}"
        other = f"turning {turning}" if option == "hex" else f"on {NAMES[place]}"
        return note_of(other, hexes_and_tiles.paths(self.state, place, TURNINGS[self._tile][turning]))

    def gist(self, uses: Sequence[tuple[Hex, int]], option: str) -> str:
        if option == "turning":
            return f"fits {listed(sorted(NAMES[place] for place, _ in uses), 'or')}"
        jungle, turned = self.state.jungle, TURNINGS[self._tile]
        ends = {NAMES[end] for at, turning in uses for end, _ in jungle.paths_opened(at, turned[turning])}
        return f"can join {listed(sorted(ends), 'or')}" if ends else ""

"""Bidding for a tile, taking it and placing it."""

from functools import cached_property
from typing import ClassVar

from engine.bits import members
from engine.guide import MENU_SIZE
from engine.guide.descriptions import column_of, counted, note_of
from engine.guide.menus import Listing, Menu, OptionType
from engine.tikal.guide import descriptions
from engine.tikal.rules.actions import Bid
from engine.tikal.rules.board import NAMES, Hex
from engine.tikal.rules.cheapest_routes import routes
from engine.tikal.rules.jungle import TURNINGS
from engine.tikal.rules.legal_actions import legal
from engine.tikal.rules.pieces import TILES, Terrain
from engine.tikal.rules.state import RESERVE, State


class Bids(Menu[State, int]):
    verb, label = "bid", "Bid"
    options: ClassVar = {"points": OptionType.NUMBER}

    def uses(self) -> list[int]:
        return [action.points for action in legal(self.state) if isinstance(action, Bid)]

    def fields(self, use: int) -> dict[str, str]:
        return {"points": str(use)}

    def listing(self, use: int) -> Listing:
        least, most = self.state.auction.bid + 1, self.state.scores[self.state.seat]
        width = 10 if most < 10 * MENU_SIZE else MENU_SIZE
        floor = use - use % width
        low, high = max(floor, least), min(floor + width - 1, most)
        return Listing(f"bid {use}", str(use), (f"{low}–{high}" if low < high else str(low), str(use)))

    def note(self, use: int) -> str:
        return f"leaves you {counted(self.state.scores[self.state.seat] - use, 'point')} if it wins"


class Passes(Menu[State, None]):
    verb, label = "pass", "Pass"

    def uses(self) -> list[None]:
        return [None]

    def listing(self, use: None) -> Listing:
        return Listing("pass", self.label, (self.label,))

    def note(self, use: None) -> str:
        return "final for this auction"


class Takings(Menu[State, int]):
    verb, label = "take", "Take a tile"
    options: ClassVar = {"tile": OptionType.NUMBER}

    def uses(self) -> tuple[int, ...]:
        return self.state.on_show

    def rank(self, use: int) -> tuple[int, ...]:
        return (-TILES[use].value,)

    def fields(self, use: int) -> dict[str, str]:
        return {"tile": str(use)}

    def listing(self, use: int) -> Listing:
        return Listing(f"take {use}", f"Tile {use}", (f"Tile {use}",))

    def note(self, use: int) -> str:
        terrain, value, stones = TILES[use]
        if terrain is Terrain.VOLCANO:
            return "volcano, starts a scoring round"
        return note_of(
            descriptions.ground(terrain, value), f"stones on {counted(sum(map(bool, stones)), 'side')}"
        )


class Placements(Menu[State, tuple[Hex, int]]):
    verb, label, previewed = "place", "Place the tile", True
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

    def listing(self, use: tuple[Hex, int]) -> Listing:
        name, turning = NAMES[use[0]], use[1]
        steps = (column_of(name), name, f"Turning {turning}")
        return Listing(f"place {name} {turning}", f"{name}, turning {turning}", steps, (name,))

    def note(self, use: tuple[Hex, int]) -> str:
        return descriptions.paths(self.state, use[0], TURNINGS[self._tile][use[1]])

    def option_note(self, use: tuple[Hex, int], option: str) -> str:
        return note_of(f"turning {use[1]}" if option == "hex" else f"on {NAMES[use[0]]}", self.note(use))

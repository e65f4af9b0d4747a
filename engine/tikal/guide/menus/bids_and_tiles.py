"""Bidding for a tile, taking it and placing it."""

from functools import cached_property
from typing import ClassVar

from engine.bits import members
from engine.guide import MENU_SIZE
from engine.guide.descriptions import column_of, counted, note_of
from engine.guide.menus import Kind, Line, Menu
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
    options: ClassVar = {"points": Kind.NUMBER}

    def plans(self) -> list[int]:
        return [action.points for action in legal(self.state) if isinstance(action, Bid)]

    def fields(self, plan: int) -> dict[str, str]:
        return {"points": str(plan)}

    def line(self, plan: int) -> Line:
        least, most = self.state.auction.bid + 1, self.state.scores[self.state.seat]
        width = 10 if most < 10 * MENU_SIZE else MENU_SIZE
        floor = plan - plan % width
        low, high = max(floor, least), min(floor + width - 1, most)
        return Line(f"bid {plan}", str(plan), (f"{low}–{high}" if low < high else str(low), str(plan)))

    def note(self, plan: int) -> str:
        return f"leaves you {counted(self.state.scores[self.state.seat] - plan, 'point')} if it wins"


class Passes(Menu[State, None]):
    verb, label = "pass", "Pass"

    def plans(self) -> list[None]:
        return [None]

    def line(self, plan: None) -> Line:
        return Line("pass", self.label, (self.label,))

    def note(self, plan: None) -> str:
        return "final for this auction"


class Takings(Menu[State, int]):
    verb, label = "take", "Take a tile"
    options: ClassVar = {"tile": Kind.NUMBER}

    def plans(self) -> tuple[int, ...]:
        return self.state.on_show

    def rank(self, plan: int) -> tuple[int, ...]:
        return (-TILES[plan].value,)

    def fields(self, plan: int) -> dict[str, str]:
        return {"tile": str(plan)}

    def line(self, plan: int) -> Line:
        return Line(f"take {plan}", f"Tile {plan}", (f"Tile {plan}",))

    def note(self, plan: int) -> str:
        terrain, value, stones = TILES[plan]
        if terrain is Terrain.VOLCANO:
            return "volcano, starts a scoring round"
        return note_of(
            descriptions.ground(terrain, value), f"stones on {counted(sum(map(bool, stones)), 'side')}"
        )


class Placements(Menu[State, tuple[Hex, int]]):
    verb, label, previewed = "place", "Place the tile", True
    options: ClassVar = {"hex": Kind.PLACE, "turning": Kind.NUMBER}

    def __init__(self, state: State) -> None:
        super().__init__(state)
        assert state.tile is not None
        self._tile = state.tile

    @cached_property
    def _reach(self) -> dict[Hex, int]:
        """About how many AP it takes the player to get a figure to each hex."""
        reach = {place: route.cost for place, route in routes(self.state, RESERVE).items()}
        return reach | dict.fromkeys(members(self.state.parties[self.state.seat].present), 0)

    def plans(self) -> list[tuple[Hex, int]]:
        return self.state.jungle.placements(self._tile)

    def rank(self, plan: tuple[Hex, int]) -> tuple[int, ...]:
        opened = self.state.jungle.paths_opened(plan[0], TURNINGS[self._tile][plan[1]])
        ways = [self._reach[other] + stones for other, stones in opened if other in self._reach]
        return (0, min(ways)) if ways else (1,)

    def fields(self, plan: tuple[Hex, int]) -> dict[str, str]:
        return {"hex": NAMES[plan[0]], "turning": str(plan[1])}

    def line(self, plan: tuple[Hex, int]) -> Line:
        name, turning = NAMES[plan[0]], plan[1]
        steps = (column_of(name), name, f"Turning {turning}")
        return Line(f"place {name} {turning}", f"{name}, turning {turning}", steps, (name,))

    def note(self, plan: tuple[Hex, int]) -> str:
        return descriptions.paths(self.state, plan[0], TURNINGS[self._tile][plan[1]])

    def hint(self, plan: tuple[Hex, int], option: str) -> str:
        return note_of(f"turning {plan[1]}" if option == "hex" else f"on {NAMES[plan[0]]}", self.note(plan))

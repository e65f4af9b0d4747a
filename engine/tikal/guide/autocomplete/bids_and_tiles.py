"""Bidding for a tile, taking it and placing it."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from engine.guide.autocomplete import Menu, OptionType
from engine.guide.notes import note_of
from engine.tikal.guide.effects import hexes_and_tiles
from engine.tikal.guide.effects.bids import open_bids
from engine.tikal.guide.effects.nearness import Nearness
from engine.tikal.rules.board import NAMES, Hex
from engine.tikal.rules.jungle import TURNINGS
from engine.tikal.rules.pieces import TILES, Terrain
from engine.tikal.rules.state import State
from engine.words import Text, either, say

LEAVES_YOU = say("leaves you {n} point if it wins", "leaves you {n} points if it wins")
TURNING = say("turning {number}")
ON_HEX = say("on {hex}", context="where a tile would be placed")
CAN_JOIN = say("can join {hexes}", context="of a tile")


class Bids(Menu[State, int]):
    verb = "bid"
    options: ClassVar = {"points": OptionType.NUMBER}

    def uses(self) -> range:
        return open_bids(self.state, self.state.seat)

    def fields(self, use: int) -> dict[str, str]:
        return {"points": str(use)}

    def note(self, use: int, option: str) -> Text:
        left = self.state.scores[self.state.seat] - use
        return LEAVES_YOU(n=left)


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

    def note(self, use: int, option: str) -> Text:
        terrain, _, stones = TILES[use]
        if terrain is Terrain.VOLCANO:
            return say("volcano, starts a scoring round")
        return note_of(
            hexes_and_tiles.tile_name(use),
            say("stones on {n} side", "stones on {n} sides", n=sum(map(bool, stones))),
        )


class Placements(Menu[State, tuple[Hex, int]]):
    verb = "place"
    options: ClassVar = {"hex": OptionType.PLACE, "turning": OptionType.NUMBER}

    def __init__(self, state: State) -> None:
        super().__init__(state)
        assert state.tile is not None
        self._tile = state.tile

    @cached_property
    def _nearness(self) -> Nearness:
        return Nearness(self.state)

    def uses(self) -> list[tuple[Hex, int]]:
        return self.state.jungle.placements(self._tile)

    def rank(self, use: tuple[Hex, int]) -> tuple[int, ...]:
        return self._nearness.rank_of_placement(*use)

    def fields(self, use: tuple[Hex, int]) -> dict[str, str]:
        return {"hex": NAMES[use[0]], "turning": str(use[1])}

    def note(self, use: tuple[Hex, int], option: str) -> Text:
        place, turning = use
        if TILES[self._tile].terrain is Terrain.VOLCANO:
            return say("the volcano on {hex}", hex=NAMES[place])
        other = TURNING(number=turning) if option == "hex" else ON_HEX(hex=NAMES[place])
        return note_of(other, hexes_and_tiles.paths(self.state, place, TURNINGS[self._tile][turning]))

    def gist(self, uses: Sequence[tuple[Hex, int]], option: str) -> Text:
        if option == "turning":
            hexes = either(sorted(NAMES[place] for place, _ in uses))
            return say("fits {hexes}", context="of a tile's turning", hexes=hexes)
        jungle, turned = self.state.jungle, TURNINGS[self._tile]
        ends = {NAMES[end] for at, turning in uses for end, _ in jungle.paths_opened(at, turned[turning])}
        return CAN_JOIN(hexes=either(sorted(ends))) if ends else ""

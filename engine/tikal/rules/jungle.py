"""The explored map: its tiles, the paths between them, and where the next tile may go."""

from typing import NamedTuple

from engine.bits import members
from engine.tikal.rules.board import HEXES, NAMES, NEIGHBOURS, TOUCHING, Hex, opposite
from engine.tikal.rules.pieces import FIRST_TILES, TILES, Terrain, Tile

#: By tile number, the tile in each of its six turnings.
TURNINGS = {number: tuple(tile.turned(sixths) for sixths in range(6)) for number, tile in TILES.items()}


class Jungle(NamedTuple):
    #: By hex, the tile as it lies; None if unexplored.
    tiles: tuple[Tile | None, ...] = (None,) * len(NAMES)
    #: By hex, (neighbour, AP) for each border that can be crossed.
    paths: tuple[tuple[tuple[Hex, int], ...], ...] = ((),) * len(NAMES)
    #: Bitboards. The frontier is the unexplored hexes that touch an explored one.
    explored: int = 0
    frontier: int = 0
    temples: int = 0
    sites: int = 0
    clearings: int = 0

    def with_tile(self, place: Hex, tile: Tile) -> "Jungle":
        tiles, paths, bit = list(self.tiles), list(self.paths), 1 << place
        tiles[place] = tile
        paths[place] = self.paths_opened(place, tile)
        for other, stones in paths[place]:
            paths[other] += ((place, stones),)
        explored = self.explored | bit
        return Jungle(
            tuple(tiles),
            tuple(paths),
            explored,
            (self.frontier | TOUCHING[place]) & ~explored,
            self.temples | (bit if tile.terrain is Terrain.TEMPLE else 0),
            self.sites | (bit if tile.terrain is Terrain.TREASURE else 0),
            self.clearings | (bit if tile.terrain is Terrain.JUNGLE else 0),
        )

    def borders(self, place: Hex) -> list[tuple[int, Hex, int]]:
        """(side, neighbour, the neighbour's stones there) for each explored neighbour that is no volcano."""
        return [
            (side, other, tile.stones[opposite(side)])
            for side, other in NEIGHBOURS[place]
            if (tile := self.tiles[other]) is not None and tile.terrain is not Terrain.VOLCANO
        ]

    def paths_opened(self, place: Hex, tile: Tile) -> tuple[tuple[Hex, int], ...]:
        if tile.terrain is Terrain.VOLCANO:
            return ()
        crossings = [(other, stones + tile.stones[side]) for side, other, stones in self.borders(place)]
        return tuple(crossing for crossing in crossings if crossing[1])

    def stones_between(self, source: Hex, target: Hex) -> int:
        """The AP to cross from one hex to the other; 0 if there is no way."""
        for other, stones in self.paths[source]:
            if other == target:
                return stones
        return 0

    def placements(self, number: int) -> list[tuple[Hex, int]]:
        """Every (hex, turning) open to a tile."""
        frontier = members(self.frontier)
        if TILES[number].terrain is Terrain.VOLCANO:
            return [(place, 0) for place in frontier]
        joined = []
        for place in frontier:
            borders = self.borders(place)
            for turning, tile in enumerate(TURNINGS[number]):
                for side, _, stones in borders:
                    if stones or tile.stones[side]:
                        joined.append((place, turning))
                        break
        return joined or [(place, turning) for place in frontier for turning in range(6)]

    def distinct_placements(self, number: int) -> list[tuple[Hex, int]]:
        """Of the turnings that lay the same stones on a hex, only the first."""
        tiles = TURNINGS[number]
        return [
            (at, turning) for at, turning in self.placements(number) if tiles[turning] not in tiles[:turning]
        ]


def first_jungle() -> Jungle:
    jungle = Jungle()
    for name, tile in FIRST_TILES.items():
        jungle = jungle.with_tile(HEXES[name], tile)
    return jungle

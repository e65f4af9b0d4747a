"""A few words on what a hex or a tile holds, and on its stones and paths."""

from engine.tikal.rules.board import NAMES, Hex
from engine.tikal.rules.pieces import TILES, Terrain, Tile
from engine.tikal.rules.state import State
from engine.words import Text, commas, listed, say

TEMPLE = say("temple {value}", context="what is on a hex")
BASE_CAMP = say("base camp", context="what is on a hex")
PATHS = say("path to {hexes}", "paths to {hexes}")
PATH_END = say("{hex} ({ap} AP)", context="where a path leads, and what it costs")

_PLAIN_GROUNDS = {
    Terrain.BASE_CAMP: BASE_CAMP,
    Terrain.JUNGLE: say("jungle", context="what is on a hex"),
    Terrain.TREASURE: say("emptied site", context="what is on a hex"),
    Terrain.VOLCANO: say("volcano", context="what is on a hex"),
}
_TILE_LINES = {
    Terrain.TEMPLE: say("Temple {n} (tile {number}): stones {stones}."),
    Terrain.TREASURE: say(
        "{n} treasure (tile {number}): stones {stones}.", "{n} treasures (tile {number}): stones {stones}."
    ),
    Terrain.JUNGLE: say("Jungle (tile {number}): stones {stones}."),
    Terrain.VOLCANO: say("Volcano (tile {number}): everyone takes a scoring turn before it is placed."),
}
#: By side, clockwise from north.
SIDES = (
    say("north", context="a side of a hex"),
    say("north-east", context="a side of a hex"),
    say("south-east", context="a side of a hex"),
    say("south", context="a side of a hex"),
    say("south-west", context="a side of a hex"),
    say("north-west", context="a side of a hex"),
)


def _ground(terrain: Terrain, value: int) -> Text:
    if terrain is Terrain.TEMPLE:
        return TEMPLE(value=value)
    if terrain is Terrain.TREASURE and value:
        return say("{n} treasure", "{n} treasures", n=value)
    return _PLAIN_GROUNDS[terrain]


def contents(state: State, place: Hex) -> Text:
    """What is on an explored hex."""
    tile = state.jungle.tiles[place]
    assert tile is not None
    if state.parties[state.seat].camps >> place & 1:
        return say("your camp", context="what is on a hex")
    if state.guarded >> place & 1:
        return say("guarded temple {value}", context="what is on a hex", value=state.values[place])
    return _ground(tile.terrain, state.values[place])


def paths(state: State, place: Hex, tile: Tile) -> Text:
    """The paths that the tile would open if it were placed there."""
    opened = [PATH_END(hex=NAMES[other], ap=ap) for other, ap in state.jungle.paths_opened(place, tile)]
    return PATHS(n=len(opened), hexes=listed(opened)) if opened else say("opens no path")


def tile_name(number: int) -> Text:
    return _ground(TILES[number].terrain, TILES[number].value)


def stones(tile: Tile) -> Text:
    """The stones of a tile as it is turned: "2 north, 1 south-east"."""
    return commas(
        say("{count} {side}", context="the stones on one side of a tile", count=count, side=side)
        for side, count in zip(SIDES, tile.stones, strict=True)
        if count
    )


def tile_line(number: int) -> Text:
    """A tile that is not on the map yet, for those who see no picture of it."""
    tile = TILES[number]
    return _TILE_LINES[tile.terrain](n=tile.value, number=number, stones=stones(tile))

"""What tiles and treasures are called in a sentence."""

from engine.tikal.rules.pieces import TILES, Terrain, Tile
from engine.words import Text, say

#: By kind, in the order of `engine.tikal.rules.pieces.TREASURES`.
ONE_TREASURE = (
    say("a blade", context="a treasure"),
    say("a bowl", context="a treasure"),
    say("a codex", context="a treasure"),
    say("an idol", context="a treasure"),
    say("a jade", context="a treasure"),
    say("a mask", context="a treasure"),
    say("a shell", context="a treasure"),
    say("a sun", context="a treasure"),
)
_GROUNDS = {
    Terrain.BASE_CAMP: say("the base camp"),
    Terrain.JUNGLE: say("jungle", context="a tile, in a sentence"),
    Terrain.TEMPLE: say("a temple of {value}"),
    Terrain.TREASURE: say("a treasure site of {value}"),
    Terrain.VOLCANO: say("a volcano"),
}


def ground(tile: Tile) -> Text:
    return _GROUNDS[tile.terrain](value=tile.value)


def tile_name(number: int) -> Text:
    return say("tile {number}, {ground}", number=number, ground=ground(TILES[number]))

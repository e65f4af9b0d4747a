"""What tiles and treasures are called in a sentence."""

from collections.abc import Sequence

from engine.tikal.rules.pieces import TILES, Terrain, Tile
from engine.words import Text, commas, say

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
_COUNTED_TREASURES = (
    say("{n} blade", "{n} blades", context="a treasure"),
    say("{n} bowl", "{n} bowls", context="a treasure"),
    say("{n} codex", "{n} codices", context="a treasure"),
    say("{n} idol", "{n} idols", context="a treasure"),
    say("{n} jade", "{n} jades", context="a treasure"),
    say("{n} mask", "{n} masks", context="a treasure"),
    say("{n} shell", "{n} shells", context="a treasure"),
    say("{n} sun", "{n} suns", context="a treasure"),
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


def treasures(held: Sequence[int]) -> Text:
    """From a count for each kind: "2 jades, 1 mask"."""
    return commas(kind(n=count) for kind, count in zip(_COUNTED_TREASURES, held, strict=True) if count)

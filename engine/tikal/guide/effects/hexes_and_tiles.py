"""A few words on a tile, a hex or a claim to it."""

from engine.errors import listed
from engine.guide.descriptions import contest, counted
from engine.tikal.rules.board import NAMES, SIDES, Hex
from engine.tikal.rules.pieces import TILES, Terrain, Tile
from engine.tikal.rules.scoring import strengths
from engine.tikal.rules.state import State


def ground(terrain: Terrain, value: int) -> str:
    if terrain is Terrain.TEMPLE:
        return f"temple {value}"
    if terrain is Terrain.TREASURE:
        return counted(value, "treasure") if value else "emptied site"
    return str(terrain.value)


def sight(state: State, place: Hex) -> str:
    """What is on an explored hex."""
    tile = state.jungle.tiles[place]
    assert tile is not None
    if state.parties[state.seat].camps >> place & 1:
        return "your camp"
    return "guarded " * (state.guarded >> place & 1) + ground(tile.terrain, state.values[place])


def claim(state: State, place: Hex, more: int = 0) -> str:
    """How the seat to move would stand on an unguarded temple, with `more` strength."""
    if not (state.jungle.temples & ~state.guarded) >> place & 1:
        return ""
    claims = list(strengths(state, place))
    return contest(claims.pop(state.seat) + more, max(claims))


def paths(state: State, place: Hex, tile: Tile) -> str:
    opened = [f"{NAMES[other]} ({ap} AP)" for other, ap in state.jungle.paths_opened(place, tile)]
    return f"{'path' if len(opened) == 1 else 'paths'} to {listed(opened)}" if opened else "opens no path"


def tile_name(number: int) -> str:
    return ground(TILES[number].terrain, TILES[number].value)


def stones(tile: Tile) -> str:
    """Those of a tile as it is turned, by side, the most first: "2N 1SE"."""
    sides = sorted((side for side in range(6) if tile.stones[side]), key=lambda side: -tile.stones[side])
    return " ".join(f"{tile.stones[side]}{SIDES[side]}" for side in sides)

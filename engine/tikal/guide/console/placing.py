"""Placing the tile: its hex, and then its turning."""

from engine.bits import members
from engine.guide.pages import BOARD_ROWS, ROW, Key, KeyList, Look, Mark, Page, Role, Row
from engine.tikal.guide.console.page_space import Block, names, rows
from engine.tikal.guide.effects import hexes_and_tiles
from engine.tikal.rules.board import HEXES, NAMES, TOUCHING, Hex
from engine.tikal.rules.jungle import TURNINGS
from engine.tikal.rules.pieces import TILES, Terrain
from engine.tikal.rules.state import State

#: So many keys for hexes fit a line on a phone, and a page.
_LINE, _KEYS = 3, 25


def page(state: State, address: str) -> Page:
    assert state.tile is not None
    turnings: dict[Hex, list[int]] = {}
    for place, turning in state.jungle.distinct_placements(state.tile):
        turnings.setdefault(place, []).append(turning)
    name, _, shown = address.partition(" ")
    if name in HEXES and len(turnings.get(HEXES[name], ())) > 1:
        return _turning_page(state, state.tile, HEXES[name], turnings[HEXES[name]], shown)
    return _hexes_page(state.tile, turnings)


def _hexes_page(number: int, turnings: dict[Hex, list[int]]) -> Page:
    keys = [_hex_key(place, ways) for place, ways in turnings.items()]
    if TILES[number].terrain is Terrain.VOLCANO:
        text = "Choose a hex for the volcano. Nobody can enter it, and no path crosses it."
    else:
        tile = f"{hexes_and_tiles.tile_name(number)}, stones {hexes_and_tiles.stones(TILES[number])}"
        text = f"Choose a hex for the tile ({tile}). If it fits in several ways, turning it comes next."
    width = min(ROW, max(_LINE, -(-len(keys) // BOARD_ROWS)))
    marks = tuple(Mark((name,), Role.TARGET, name) for name in names(turnings))
    blocks: list[Block] = [text, *rows(keys[:_KEYS], width)]
    if keys[_KEYS:]:
        blocks.append(KeyList("Further east…", tuple((key, "") for key in keys[_KEYS:])))
    return Page(tuple(blocks), marks=marks, focus=names(turnings))


def _hex_key(place: Hex, turnings: list[int]) -> Key:
    label = f"Place {NAMES[place]}"
    return Key(label, NAMES[place]) if turnings[1:] else Key(label, phrases=(_phrase(place, turnings[0]),))


def _turning_page(state: State, number: int, place: Hex, turnings: list[int], shown: str) -> Page:
    name, tiles = NAMES[place], TURNINGS[number]
    paths = {turning: sorted(state.jungle.paths_opened(place, tiles[turning])) for turning in turnings}
    turnings = sorted(turnings, key=lambda at: (-len(paths[at]), sum(stones for _, stones in paths[at])))
    index = next((index for index, turning in enumerate(turnings) if str(turning) == shown), 0)
    keys: list[Row] = []
    for turning in turnings:
        opened = " ".join(f"{NAMES[other]}:{stones}" for other, stones in paths[turning])
        label = f"{f'Joins {opened}' if opened else 'No path'} ({hexes_and_tiles.stones(tiles[turning])})"
        look = Look.MAIN if turning == turnings[index] else Look.PLAIN
        keys.append((Key(label, phrases=(_phrase(place, turning),), look=look),))
    text = (
        f"Which way round on {name}? The picture shows the blue button's, {index + 1} of {len(turnings)}. "
        "A tap places the tile. B4:2 is a path to B4 for 2 AP; in brackets are the stones, by compass side."
    )
    onward = Key("Show the next way", f"{name} {turnings[(index + 1) % len(turnings)]}")
    return Page(
        (text, *keys, (onward,)),
        back="",
        marks=(Mark((name,), Role.CHOSEN),),
        focus=names([place, *members(TOUCHING[place])]),
        preview=(_phrase(place, turnings[index]),),
    )


def _phrase(place: Hex, turning: int) -> str:
    return f"place {NAMES[place]} {turning}"

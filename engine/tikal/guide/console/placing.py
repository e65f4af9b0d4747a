"""Placing the tile: its hex, and then its turning."""

from engine.bits import members
from engine.guide.pages import BOARD_ROWS, ROW, Block, Key, KeyList, Look, Mark, Page, Role, Row, rows_of
from engine.tikal.guide.effects.hexes_and_tiles import stones, tile_name
from engine.tikal.rules.board import HEXES, NAMES, TOUCHING, Hex, names_of
from engine.tikal.rules.jungle import TURNINGS
from engine.tikal.rules.pieces import TILES, Terrain
from engine.tikal.rules.state import State
from engine.words import say, spaced

#: How many keys for hexes fit on one line of a phone, and how many on a page.
_LINE, _KEYS = 3, 25

CHOOSE_FOR_VOLCANO = say("Choose a hex for the volcano. Nobody can enter it, and no path crosses it.")
CHOOSE_FOR_TILE = say(
    "Choose a hex for the tile ({tile}, stones {stones}). If it fits in several ways, turning it comes next."
)
PLACE = say("Place {hex}", context="a button that places the tile on a hex")
JOINS = say("Joins {paths} ({stones})", context="a button for one turning of a tile")
NO_PATH = say("No path ({stones})", context="a button for one turning of a tile")
NEXT_WAY = say("Show the next way", context="a button that shows the tile's next turning")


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
        text = CHOOSE_FOR_VOLCANO
    else:
        text = CHOOSE_FOR_TILE(tile=tile_name(number), stones=stones(TILES[number]))
    width = min(ROW, max(_LINE, -(-len(keys) // BOARD_ROWS)))
    marks = tuple(Mark((name,), Role.TARGET, name) for name in names_of(turnings))
    blocks: list[Block] = [text, *rows_of(keys[:_KEYS], width)]
    if keys[_KEYS:]:
        blocks.append(KeyList(say("Further east…"), tuple((key, "") for key in keys[_KEYS:])))
    return Page(tuple(blocks), marks=marks, focus=names_of(turnings))


def _hex_key(place: Hex, turnings: list[int]) -> Key:
    label = PLACE(hex=NAMES[place])
    return Key(label, NAMES[place]) if turnings[1:] else Key(label, phrases=(_phrase(place, turnings[0]),))


def _turning_page(state: State, number: int, place: Hex, turnings: list[int], shown: str) -> Page:
    name, tiles = NAMES[place], TURNINGS[number]
    paths = {turning: sorted(state.jungle.paths_opened(place, tiles[turning])) for turning in turnings}
    turnings = sorted(turnings, key=lambda at: (-len(paths[at]), sum(ap for _, ap in paths[at])))
    index = next((index for index, turning in enumerate(turnings) if str(turning) == shown), 0)
    keys: list[Row] = []
    for turning in turnings:
        opened = spaced(*(f"{NAMES[other]}:{ap}" for other, ap in paths[turning]))
        label = (JOINS(paths=opened) if opened else NO_PATH)(stones=stones(tiles[turning]))
        look = Look.MAIN if turning == turnings[index] else Look.PLAIN
        keys.append((Key(label, phrases=(_phrase(place, turning),), look=look),))
    text = say(
        "Which way round on {hex}? The picture shows the blue button's, {index} of {count}. "
        "A tap places the tile. B4:2 is a path to B4 for 2 AP; in brackets are the stones, by compass side.",
        hex=name,
        index=index + 1,
        count=len(turnings),
    )
    onward = Key(NEXT_WAY, f"{name} {turnings[(index + 1) % len(turnings)]}")
    return Page(
        (text, *keys, (onward,)),
        back="",
        marks=(Mark((name,), Role.CHOSEN),),
        focus=names_of([place, *members(TOUCHING[place])]),
        preview=(_phrase(place, turnings[index]),),
    )


def _phrase(place: Hex, turning: int) -> str:
    return f"place {NAMES[place]} {turning}"

"""The jungle of Tikal as lists, for a screen reader."""

from collections.abc import Sequence
from itertools import groupby

from engine.bits import members
from engine.errors import listed
from engine.tikal.rules import pieces
from engine.tikal.rules.board import COLUMNS, HEXES, NAMES, NEIGHBOURS, ROWS, Hex
from engine.tikal.rules.jungle import TURNINGS
from engine.tikal.rules.pieces import LETTERS, TILES, TREASURES, Terrain, Tile
from engine.tikal.rules.scoring import holder, strengths
from engine.tikal.rules.state import GONE, RESERVE, Phase, State
from render.wording.narrator import Names
from render.wording.prose import by_name, commas, count, numbered, section

_SIDES = ("north", "north-east", "south-east", "south", "south-west", "north-west")
_GROUNDS = {
    Terrain.BASE_CAMP: "the base camp",
    Terrain.JUNGLE: "jungle",
    Terrain.TEMPLE: "a temple of {}",
    Terrain.TREASURE: "a treasure site of {}",
    Terrain.VOLCANO: "a volcano",
}


def ground(tile: Tile) -> str:
    return _GROUNDS[tile.terrain].format(tile.value)


def tile_name(number: int) -> str:
    return f"tile {number}, {ground(TILES[number])}"


def treasures(held: Sequence[int]) -> str:
    return commas(count(number, kind) for kind, number in zip(TREASURES, held, strict=True) if number)


def _stones(tile: Tile) -> str:
    return commas(f"{stones} {side}" for side, stones in zip(_SIDES, tile.stones, strict=True) if stones)


def _hexes(mask: int) -> str:
    return commas(NAMES[place] for place in members(mask))


def holdings(state: State, seat: int) -> list[str]:
    party = state.parties[seat]
    leader = {RESERVE: "in reserve", GONE: "moves no more"}.get(party.leader) or f"on {NAMES[party.leader]}"
    workers = (f"{number} on {name}" for name, number in zip(NAMES, party.workers, strict=True) if number)
    return [
        f"Leader: {leader}.",
        f"Workers: {party.reserve} in reserve. On the map: {commas(workers)}.",
        f"Camps: {pieces.CAMPS - party.camps.bit_count()} in hand. On the map: {_hexes(party.camps)}.",
        f"Guards: {pieces.GUARDS - party.guards.bit_count()} in hand. On the map: {_hexes(party.guards)}.",
        f"Treasures: {treasures(party.treasures)}.",
    ]


def _hex(state: State, place: Hex, names: Names) -> str:
    tile, jungle = state.jungle.tiles[place], state.jungle
    if tile is None:
        return f"{NAMES[place]}: unexplored."
    what = ground(tile._replace(value=state.values[place]))
    if tile.terrain is Terrain.VOLCANO:
        return f"{NAMES[place]}: {what}."
    if tile.terrain is Terrain.TREASURE and not state.values[place]:
        what = "an emptied treasure site"
    if tile.terrain is Terrain.TEMPLE:
        owner = holder(state, place)
        held = "guarded" if state.guarded >> place & 1 else "held"
        what += f", {held} by {'nobody' if owner is None else names[owner]}"
    for name, party in zip(names, state.parties, strict=True):
        if party.camps >> place & 1:
            what += f", with the camp of {name}"
    facts = [f"{NAMES[place]}: {what}"]
    if any(claims := strengths(state, place)):
        facts.append(f"Strength: {by_name(names, claims)}")
    if times := state.worked.count(place):
        facts.append(f"Worked {'once' if times == 1 else 'twice'} in this turn")
    facts.append(f"Paths: {commas(f'{ap} AP to {NAMES[to]}' for to, ap in sorted(jungle.paths[place]))}")
    if facing := [
        f"{count(tile.stones[side], 'stone')} towards {NAMES[other]}"
        for side, other in NEIGHBOURS[place]
        if tile.stones[side] and jungle.tiles[other] is None
    ]:
        facts.append(f"Unexplored: {commas(facing)}")
    return ". ".join(facts) + "."


def _openings(state: State, number: int) -> dict[Hex, str]:
    """For each hex open to a tile, the turnings that fit and the stones that they would meet."""
    openings = {}
    for place, fits in groupby(state.jungle.placements(number), key=lambda placement: placement[0]):
        line = f"Open hex {NAMES[place]}: {numbered('turning', [turning for _, turning in fits])}."
        if TILES[number].terrain is not Terrain.VOLCANO:
            borders = state.jungle.borders(place)
            sides = (f"{NAMES[to]} {_SIDES[side]} with {count(n, 'stone')}" for side, to, n in borders)
            line += f" Neighbours: {commas(sides)}."
        openings[place] = line
    return openings


def _waiting_tile(state: State, near: Sequence[Hex]) -> list[str]:
    if state.phase is not Phase.PLACE or state.tile is None:
        return []
    turnings = [
        f"Stones in turning {turning}: {_stones(tile)}."
        for turning, tile in enumerate(TURNINGS[state.tile])
        if any(tile.stones)
    ]
    openings = [line for place, line in _openings(state, state.tile).items() if place in near]
    return section(f"To place: {tile_name(state.tile)}", [*turnings, *openings])


def _auction(state: State, names: Names) -> list[str]:
    items = [f"On show: {tile_name(tile)}. Stones: {_stones(TILES[tile])}." for tile in state.on_show]
    if state.waiting:
        items.append(f"Yet to play in this round: {listed(names[seat] for seat in state.waiting)}.")
    if state.phase is Phase.BID:
        items.append(f"Lowest bid allowed: {state.auction.bid + 1}.")
        if state.auction.passed:
            items.append(f"Passed: {listed(names[seat] for seat in state.auction.passed)}.")
    return section("Auction", items)


def supply(state: State, names: Names) -> list[str]:
    items = []
    if state.scorers and not state.over:
        items.append(f"Scoring turns, in order: {listed(names[seat] for seat in state.scorers)}.")
        if state.tile is not None:
            items.append(f"Then {names[state.placer]} places the volcano.")
    if drawable := state.drawable:
        erupts = any(TILES[tile].terrain is Terrain.VOLCANO for tile in drawable)
        items.append(
            f"Tiles left of letter {LETTERS[drawable[0]]}: {len(drawable)}, "
            f"with {'its volcano' if erupts else 'no volcano'} to come."
        )
    levels = (f"{left} of value {value}" for value, left in enumerate(state.levels) if left)
    return [
        *items,
        f"Temple levels left: {commas(levels)}.",
        f"Treasures not yet found: {treasures(state.buried)}.",
    ]


def board(state: State, names: Names) -> list[str]:
    layout = (
        f"Columns run from A in the west to {COLUMNS[-1]}, and rows from 1 in the north to {ROWS}. "
        f"Columns {listed(COLUMNS[1::2])} sit half a hex further south. Hexes not listed are unexplored."
    )
    return [
        *_auction(state, names),
        *_waiting_tile(state, range(len(NAMES))),
        *section("Still to come", supply(state, names)),
        *section("Map", [layout, *(_hex(state, place, names) for place in members(state.jungle.explored))]),
    ]


def close_up(state: State, names: Names, place: str) -> list[str]:
    centre = HEXES[place]
    near = {"centre": centre} | {_SIDES[side]: other for side, other in NEIGHBOURS[centre]}
    hexes = []
    for way, other in near.items():
        leaders = [name for name, party in zip(names, state.parties, strict=True) if party.leader == other]
        led = f" Leaders here: {listed(leaders)}." if leaders else ""
        hexes.append(f"{way.capitalize()}, {_hex(state, other, names)}{led}")
    return [*section(f"Around {place}", hexes), *_waiting_tile(state, list(near.values()))]

from collections import Counter
from random import Random

from engine.tikal.game import TIKAL
from engine.tikal.rules.board import HEXES, NAMES, NEIGHBOURS
from engine.tikal.rules.pieces import LETTERS, TILES, Terrain
from engine.tikal.rules.refusals import Rule
from tests.engine.tikal.rules.expedition import (
    VOLCANO,
    begun,
    broken,
    holding,
    laid,
    listed,
    manned,
    placing,
    play,
)

OPENING = TIKAL.opening(2)


def hexes(state):
    return {entry.split()[1] for entry in listed(state)}


def test_every_other_column_sits_half_a_hex_lower():
    assert [NAMES[at] for _, at in NEIGHBOURS[HEXES["A5"]]] == ["A4", "B4", "B5"]
    assert [NAMES[at] for _, at in NEIGHBOURS[HEXES["B4"]]] == ["B3", "C4", "C5", "B5", "A5", "A4"]


def test_the_tiles_fill_the_map_and_hold_every_treasure():
    assert Counter(LETTERS.values()) == {"A": 6, "B": 6, "C": 5, "D": 5, "E": 5, "F": 5, "G": 4}
    assert [number for number, tile in TILES.items() if tile.terrain is Terrain.VOLCANO] == [12, 22, 32]
    assert sum(tile.value for tile in TILES.values() if tile.terrain is Terrain.TREASURE) == 24


def test_the_first_tile_has_four_hexes_open_to_it():
    assert hexes(play(OPENING, "draw 1")) == {"A3", "B3", "C4", "C5"}


def test_turning_two_makes_the_first_digit_face_south_east():
    assert play(OPENING, "draw 4; place C4 2").jungle.tiles[HEXES["C4"]].stones == (1, 0, 2, 0, 0, 0)


def test_turnings_that_look_alike_are_separate_entries():
    assert len(listed(placing(OPENING, 21), "place C4")) == 6


def test_a_tile_must_bring_its_own_stones_where_the_neighbours_have_none():
    state = placing(laid(OPENING, C4=17), 13)
    assert listed(state, "place D4") == {"place D4 5"}
    assert broken(state, "place D4 0") is Rule.NO_PATH_IN


def test_a_hex_that_touches_only_a_volcano_is_walled_off():
    state = placing(laid(OPENING, C4=VOLCANO), 13)
    assert hexes(state) == {"A3", "B3", "C5"}
    assert broken(state, "place D4 5") is Rule.WALLED_OFF


def test_when_every_hex_is_walled_off_any_that_touches_will_do():
    jungle = {name: 17 for name in NAMES[:-1] if not OPENING.jungle.tiles[HEXES[name]]}
    state = placing(laid(OPENING, **jungle | {"G5": 22, "H4": 32}), 13)
    assert listed(state) == {f"place H5 {turning}" for turning in range(6)}
    assert broken(state, "place H5 6") is Rule.TURNING
    assert play(state, "place H5 0").jungle.paths[HEXES["H5"]] == ()


def test_a_volcano_needs_only_to_touch():
    state = placing(laid(OPENING, C4=22), VOLCANO)
    assert listed(state) == {f"place {name} 0" for name in ("A3", "B3", "C3", "C5", "D3", "D4")}


def test_chance_draws_every_tile_of_a_letter_before_the_next():
    rng, state = Random(1), play(begun(), "end")
    assert {TIKAL.chance(state, rng).tile for _ in range(100)} == {1, 2, 3, 5, 6}


def test_chance_picks_each_buried_piece_equally_often():
    state = holding(manned(begun(), C4="w"), "blade bowl codex idol jade " * 3, "mask mask mask shell shell")
    rng, state = Random(1), play(state, "recover C4")
    found = Counter(TIKAL.spell(TIKAL.chance(state, rng)) for _ in range(1000))
    assert found.keys() == {"find shell", "find sun"}
    assert 200 < found["find shell"] < 300

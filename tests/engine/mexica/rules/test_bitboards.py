"""The bitboard shortcuts, held to plain searches over (column, row) pairs on random positions."""

from itertools import chain, product
from random import Random

import pytest

from engine.bits import mask_of, members
from engine.errors import Illegal
from engine.mexica.game import MEXICA
from engine.mexica.rules.actions import Bridge, Canal, Found, Temple
from engine.mexica.rules.board import ACROSS, DOWN, ISLAND, LAND, PALACE, SINGLE, STRIDE
from engine.mexica.rules.building import districts_after
from engine.mexica.rules.movement import fares
from engine.mexica.rules.refusals import Rule
from tests.engine.mexica.rules.island import begun, dug

STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))
LAND_CELLS = {(x, y) for y, row in enumerate(ISLAND) for x, mark in enumerate(row) if mark != "~"}


def cell(square):
    return square % STRIDE, square // STRIDE


def cells(mask):
    return set(map(cell, members(mask)))


def around(at):
    return [(at[0] + dx, at[1] + dy) for dx, dy in STEPS]


def search(start, onward):
    seen, todo = {start}, [start]
    while todo:
        for other in onward(todo.pop()):
            if other not in seen:
                seen.add(other)
                todo.append(other)
    return seen


def plain_districts(dry):
    found, left = [], set(dry)
    while left:
        found.append(frozenset(search(left.pop(), lambda at: dry.intersection(around(at)))))
        left -= found[-1]
    return set(found)


class PlainIsland:
    def __init__(self, state):
        self.dry = cells(state.dry)
        self.ground = self.dry - cells(state.built)
        self.ends = {(x, y): [(x, y - 1), (x, y + 1)] for x, y in cells(state.bridges_ns)}
        self.ends |= {(x, y): [(x - 1, y), (x + 1, y)] for x, y in cells(state.bridges_ew)}
        self.water = {at: [] for at in LAND_CELLS - self.dry} | {"lake": []}
        for at in LAND_CELLS - self.dry:
            for other in around(at):
                if other not in LAND_CELLS:
                    self.water[at].append("lake")
                    self.water["lake"].append(at)
                elif other not in self.dry:
                    self.water[at].append(other)

    def fares(self, origin):
        """The fewest bridges passed or reached on the way to each other bridge."""
        best, todo = {origin: 0}, [origin]
        for at in todo:
            for other in self.water[at]:
                fare = best[at] + (other in self.ends)
                if fare < best.get(other, 99):
                    best[other] = fare
                    todo.append(other)
        return {at: fare for at, fare in best.items() if at in self.ends and at != origin}

    def free(self, nobles):
        districts = plain_districts(self.dry)
        size = max(map(len, districts))
        landings = {}

        def onward(at):
            if at not in self.ends:
                return [to for to in around(at) if to in self.ground or at in self.ends.get(to, ())]
            if at not in landings:
                joined = search(at, self.water.get) & self.ends.keys()
                landings.update(dict.fromkeys(joined, joined))
            return [*self.ground.intersection(self.ends[at]), *landings[at]]

        reaches = [search(cell(noble), onward) for noble in nobles]
        return [
            any(len(district) == size and len(district & reach) >= size / 2 for district in districts)
            for reach in reaches
        ]


def bridged(state, count, rng):
    state = state._replace(round=2)
    for _ in range(count):
        if bridges := [action for action in MEXICA.legal(state) if type(action) is Bridge]:
            state = MEXICA.advance(state, rng.choice(bridges))._replace(ap=6)
    return state


def cramped(seed):
    """A first-round position of three players. All land outside a small window is canal."""
    rng = Random(seed)
    width, height, bridges = rng.choice([(5, 4, 1), (8, 6, 0), (8, 6, 3), (11, 7, 11)])
    left, top = rng.randrange(5), rng.randrange(14 - height + 1)
    window = LAND & mask_of((top + y) * STRIDE + left + x for x in range(width) for y in range(height))
    wet, crowded = rng.choice([0.2, 0.3, 0.4]), rng.choice([0, 0.1, 0.2])
    canals = mask_of(at for at in members(window & ~PALACE) if rng.random() < wet)
    state = bridged(dug(begun(3), LAND & ~window | canals), bridges, rng)
    nobles = tuple(rng.sample(members(state.dry | state.bridges), 3))
    built = mask_of(at for at in members(state.dry & ~PALACE) if at not in nobles and rng.random() < crowded)
    shown = (state.district_at(nobles[0]).bit_count() or 3,)
    return state._replace(nobles=nobles, built=built, shown=shown, ap=1, round=1)


def test_trapping_is_judged_as_a_plain_search_judges_it():
    kinds, verdicts = (Canal, Temple, Found, Bridge), set()
    for seed in range(100):
        state = cramped(seed)
        legal, before = set(MEXICA.legal(state)), PlainIsland(state).free(state.nobles[1:])
        unwatched = MEXICA.legal(state._replace(round=2))
        Random(seed).shuffle(unwatched)
        groups = (
            [action for action in unwatched if type(action) is kind and (action in legal) == listed]
            for kind, listed in product(kinds, (False, True))
        )
        for action in chain.from_iterable(group[:5] for group in groups):
            after = PlainIsland(MEXICA.advance(state, action)).free(state.nobles[1:])
            traps = any(was and not still for was, still in zip(before, after, strict=True))
            assert (action not in legal) == traps, (seed, MEXICA.spell(action))
            verdicts.add((type(action), traps))
    assert verdicts == set(product(kinds, (False, True)))


def test_the_legal_list_drops_just_what_the_check_calls_a_trap():
    traps = 0
    for seed in range(150):
        state = cramped(seed)
        allowed = []
        for action in MEXICA.legal(state._replace(round=2)):
            try:
                MEXICA.check(state, action)
            except Illegal as refusal:
                assert refusal.rule is Rule.TRAPS
                traps += 1
            else:
                allowed.append(action)
        assert MEXICA.legal(state) == allowed, seed
    assert traps > 200


def scattered(seed):
    """The whole island, with random canals and eleven bridges where they fit."""
    rng = Random(seed)
    wet = rng.choice([0.2, 0.3, 0.4])
    canals = mask_of(at for at in members(LAND & ~PALACE) if rng.random() < wet)
    return bridged(dug(begun(), canals), 11, rng)


def test_fares_are_those_of_the_cheapest_way_through_the_water():
    seen = set()
    for state in map(scattered, range(60)):
        island = PlainIsland(state)
        for origin in members(state.bridges):
            expected = island.fares(cell(origin))
            by_bridge = fares(state._replace(fare_per_bridge=True), origin)
            assert {cell(at): fare for at, fare in by_bridge.items()} == expected
            assert {cell(at): fare for at, fare in fares(state, origin).items()} == dict.fromkeys(expected, 1)
            seen.update(expected.values())
    assert seen >= {1, 2, 3}


@pytest.mark.parametrize("shape", [SINGLE, ACROSS, DOWN], ids=["single", "across", "down"])
def test_a_canal_leaves_the_districts_that_a_fresh_count_finds(shape):
    changes = set()
    for state in [*map(scattered, range(4)), *map(cramped, range(10))]:
        for piece in (shape << at for at in members(state.dry) if not shape << at & ~state.dry):
            after = districts_after(state, piece)
            assert {frozenset(cells(district)) for district in after} == plain_districts(
                cells(state.dry & ~piece)
            )
            changes.add(len(after) - len(state.districts))
    assert changes >= {0, 1, 2}

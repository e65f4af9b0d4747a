"""Gathers the facts of a position in which a turn begins."""

from math import exp
from typing import NamedTuple

from engine.mexica.computer.district_contests import Means, means_of
from engine.mexica.computer.facts import ROOMY, Claims, Hand, Noble, Supply, Turn
from engine.mexica.computer.noble_reach import distance, reach
from engine.mexica.rules.board import PALACE, STARTS
from engine.mexica.rules.enclosures import Enclosure
from engine.mexica.rules.pieces import DISTRICT_TOKENS, TELEPORT_AP, TURN_AP
from engine.mexica.rules.scoring import heights
from engine.mexica.rules.state import State

#: How many squares of open land founding uses up, canals included: for each square of a district, and for
#: each canal tile.
_LAND_A_SQUARE, _LAND_A_TILE = 1.6, 4.2
#: Open land is never expected to shrink below this many squares.
_SCRAP = 8
#: What each square of a district to found counts for, in quarters, by the AP that founding it takes.
_FADING = [4 * exp(-price / 8) for price in range(64)]
_LARGEST = max(DISTRICT_TOKENS)
_NO_TEMPLES = (0, 0, 0, 0)


class Survey(NamedTuple):
    period: int
    #: The facts that bear on every district.
    general: tuple[Turn | Supply | Hand, ...]
    means: Means
    nobles: list[Noble]
    #: The districts that have a temple or room for one: their squares, claims, and `Access.distances`.
    districts: list[int]
    claims: list[Claims]
    distances: list[tuple[int, ...]]


class _Island(NamedTuple):
    """The part of a survey that stays the same while nobles only move."""

    supply: Supply
    districts: list[int]
    claims: list[Claims]
    #: Districts that could be founded, the most promising first: what each is worth to a noble that is in it,
    #: its size, the canal tiles that it lacks, and its squares.
    openings: list[tuple[float, int, int, int]]
    #: A cache of `_view`, keyed by the seat, its noble's square and the bridges.
    views: dict[tuple[int, int | None, int], tuple[Noble, list[int]]]


class Surveyor:
    """Surveys the positions that one turn can lead to. Districts to found are sought once, in its `root`."""

    def __init__(self, root: State, enclosures: list[Enclosure]) -> None:
        self._root, self._enclosures = root, enclosures
        self._islands: dict[tuple[object, ...], _Island] = {}
        self._claims: dict[tuple[object, ...], Claims] = {}
        self._openings: dict[tuple[object, ...], list[tuple[float, int, int, int]]] = {}

    def __call__(self, state: State) -> Survey:
        key = state.dry, state.markers, state.temples[self._root.seat], state.shown, state.doubles
        if (island := self._islands.get(key)) is None:
            island = self._islands[key] = self._island(state)
        players, bridges = len(state.scores), state.bridges
        last = not state.shown and _NO_TEMPLES in state.stock
        quiet = (state.quiet_rounds + 1) * state.round_is_quiet
        turn = Turn(players, state.seat, last, quiet, state.fare_per_bridge, state.palace_pays_twice)
        hands, nobles, distances = [], [], []
        for seat, square in enumerate(state.nobles):
            turns = 0 if seat in state.resigned else int(seat >= state.seat) if last else 2
            if turns or (state.period == 1 and seat not in state.resigned):
                hands.append(Hand(players, seat, state.stock[seat], state.action_tokens[seat], turns))
            else:
                hands.append(Hand(players, seat, _NO_TEMPLES, 0, 0))
            if (view := island.views.get((seat, square, bridges))) is None:
                view = island.views[seat, square, bridges] = _view(state, island, seat)
            nobles.append(view[0])
            distances.append(view[1])
        by_district = list(zip(*distances, strict=True))
        general: tuple[Turn | Supply | Hand, ...] = (turn, island.supply, *hands)
        means = means_of(tuple(hands), state.period)
        return Survey(state.period, general, means, nobles, island.districts, island.claims, by_district)

    def _island(self, state: State) -> _Island:
        shown, tiles = state.shown, state.doubles + state.singles
        open_land = (state.dry & ~state.founded).bit_count()
        stuck = bool(shown and not self._enclosures and state.period == self._root.period)
        supply = Supply(len(shown), sum(shown), sum(state.waiting), tiles, open_land, stuck)
        to_found = supply.waiting_sizes + supply.shown_sizes * (not stuck)
        taken = min(_LAND_A_SQUARE * to_found, _LAND_A_TILE * tiles) / max(open_land, 1)
        ones, twos, threes, fours = state.temples[self._root.seat]
        founded, built, districts, claims = state.founded, state.built, [], []
        for district in state.districts:
            # Only one seat builds, so these settle every seat's height.
            there = district & built
            key: tuple[object, ...] = district, there
            if there & ~self._root.built:
                key += there & ones, there & twos, there & threes, there & fours
            if not district & founded:
                if not there and not district & district - 1:
                    continue
                key += taken, shown
            if (found := self._claims.get(key)) is None:
                found = self._claims[key] = _claims(state, district, taken)
            districts.append(district)
            claims.append(found)
        land = state.dry, founded, built & ~founded, shown
        if land not in self._openings:
            self._openings[land] = _openings(state, self._enclosures)
        return _Island(supply, districts, claims, self._openings[land], {})


def _claims(state: State, district: int, taken: float) -> Claims:
    """Describes one district. `taken` is the share of the open land that is still to be founded."""
    founded, size = bool(district & state.founded), district.bit_count()
    ready = not founded and size in state.shown
    if shrinking := not founded and size > _LARGEST and taken > 0:
        size = max(round(size * (1 - taken)), _SCRAP)
    room = min((district & ~state.built & ~PALACE).bit_count(), ROOMY)
    palace = bool(district & PALACE)
    return Claims(founded, size, room, palace, ready, shrinking, state.players, heights(state, district))


def _openings(state: State, enclosures: list[Enclosure]) -> list[tuple[float, int, int, int]]:
    dry, shown, found = state.dry, state.shown, []
    land = dry & ~state.founded
    barred, tiles_left = state.built | state.founded, state.doubles + state.singles
    for area, size, tiles in enclosures:
        if tiles and size in shown and area & land == area:
            lacking = [tile for tile in tiles if tile & dry]
            if 0 < len(lacking) <= tiles_left and not sum(lacking) & barred:
                found.append((size * _FADING[len(lacking)], size, len(lacking), area))
    for district in state.districts:
        if district & land and (size := district.bit_count()) in shown:
            found.append((size * _FADING[0], size, 0, district))
    return sorted(found, reverse=True)


def _view(state: State, island: _Island, seat: int) -> tuple[Noble, list[int]]:
    """Returns what a seat's noble could found, and its distance in AP from each district."""
    square = state.nobles[seat]
    assert square is not None
    rings = reach(state, square)
    prospect, in_reach = 0.0, 0
    for worth, size, tiles, area in island.openings:
        if worth > prospect or size > in_reach:
            price = tiles + distance(rings, area)
            prospect = max(prospect, size * _FADING[price])
            if price <= TURN_AP and size > in_reach:
                in_reach = size
    to_palace = distance(rings, STARTS if state.palace_pays_twice else PALACE)
    far = rings[-1]
    return (
        Noble(state.players, seat, not rings[0] & state.dry, to_palace, round(prospect), in_reach),
        [distance(rings, district) if far & district else TELEPORT_AP for district in island.districts],
    )

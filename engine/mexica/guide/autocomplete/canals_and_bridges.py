"""Canals and bridges."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import ClassVar, TypeAlias

from engine.bits import members
from engine.errors import listed
from engine.guide.descriptions import counted, note_of
from engine.guide.menus import OptionType
from engine.mexica.guide import descriptions
from engine.mexica.guide.autocomplete.promising_canals import PromisingCanals
from engine.mexica.guide.autocomplete.turn_menu import Spending
from engine.mexica.guide.default_squares import distance
from engine.mexica.rules.actions import Bridge, Canal
from engine.mexica.rules.board import NAMES, STRIDE, Square
from engine.mexica.rules.building import bridge_sites, canal_sites
from engine.mexica.rules.pieces import BRIDGES

#: A canal tile's first and second square, which for a single are the same.
Tile: TypeAlias = tuple[Square, Square]


class Canals(Spending[Tile]):
    verb = "canal"
    options: ClassVar = {"squares": OptionType.PLACE}

    def uses(self) -> Iterator[Tile]:
        state, sites = self.state, canal_sites(self.state)
        for step, left in ((1, state.doubles), (STRIDE, state.doubles), (0, state.singles)):
            if left and state.budget:
                yield from ((square, square + step) for square in members(sites & sites >> step))

    def allows(self, use: Tile) -> bool:
        return self.spares(Canal(1 << use[0] | 1 << use[1]))

    @cached_property
    def _promising(self) -> PromisingCanals:
        return PromisingCanals(self.state)

    def rank(self, use: Tile) -> tuple[int, ...]:
        first, second = use
        return self._promising.promise(first, second), distance(first, self.state.noble), first == second

    def fields(self, use: Tile) -> dict[str, str]:
        first, second = use
        return {"squares": NAMES[first] if first == second else f"{NAMES[first]} {NAMES[second]}"}

    def note(self, use: Tile, option: str) -> str:
        parts = self._promising.parts(*use)
        wanted = [size for size in parts if size in self.state.shown]
        if wanted:
            effect = f"{'encloses' if len(parts) > 1 else 'leaves'} {wanted[-1]}, a token on show"
        else:
            effect = f"encloses {listed(parts[:-1])}" if len(parts) > 1 else ""
        single = f"{counted(self.state.singles, 'single')} left" if use[0] == use[1] else ""
        return note_of(descriptions.price(self.state, 1), effect, single)


class Bridges(Spending[Bridge]):
    verb = "bridge"
    options: ClassVar = {"square": OptionType.PLACE, "direction": OptionType.WORD, "source": OptionType.PLACE}

    def uses(self) -> Iterator[Bridge]:
        state = self.state
        movable = members(state.bridges & ~state.occupied)
        sources = movable if state.bridges.bit_count() == BRIDGES else [None]
        for way in descriptions.WAYS if state.budget else ():
            for square in members(bridge_sites(state, way)):
                yield from (Bridge(square, way, source) for source in sources)

    def allows(self, use: Bridge) -> bool:
        return self.spares(use)

    def _banks(self, use: Bridge) -> tuple[int, int]:
        step = STRIDE if use.north_south else 1
        return self.state.district_at(use.square - step), self.state.district_at(use.square + step)

    def rank(self, use: Bridge) -> tuple[int, ...]:
        """The nearest that leads somewhere new comes first, and takes the farthest bridge."""
        noble, (first, second) = self.state.noble, self._banks(use)
        idle = first == second or descriptions.is_scrap(first) or descriptions.is_scrap(second)
        far = 0 if use.source is None else distance(use.source, noble)
        return idle, distance(use.square, noble), use.square, -far

    def fields(self, use: Bridge) -> dict[str, str]:
        fields = {"square": NAMES[use.square], "direction": "ns" if use.north_south else "ew"}
        if use.source is not None:
            fields["source"] = NAMES[use.source]
        return fields

    def note(self, use: Bridge, option: str) -> str:
        return note_of(self.gist([use], option), self._effect(use))

    def gist(self, uses: Sequence[Bridge], option: str) -> str:
        use, price = uses[0], descriptions.price(self.state, 1)
        if option == "source" and use.source is not None:
            return note_of(
                price, f"{counted(distance(use.source, self.state.noble), 'square')} from your noble"
            )
        is_one_way = all(other.north_south == use.north_south for other in uses)
        return note_of(price, descriptions.WAYS[use.north_south] * is_one_way)

    def _effect(self, use: Bridge) -> str:
        first, second = self._banks(use)
        if first == second:
            return "both ends in one district"
        return f"links districts of {first.bit_count()} and {second.bit_count()}"

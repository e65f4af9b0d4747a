"""Canals and bridges."""

from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar, TypeAlias

from engine.bits import members
from engine.errors import listed
from engine.guide.descriptions import column_of, counted, note_of
from engine.guide.menus import Kind, Line
from engine.mexica.guide import descriptions
from engine.mexica.guide.harmless_squares import distance
from engine.mexica.guide.menus.spending import Spending
from engine.mexica.guide.promising_canals import Survey
from engine.mexica.rules.actions import Bridge, Canal
from engine.mexica.rules.board import NAMES, STRIDE, Square
from engine.mexica.rules.building import bridge_sites, canal_sites
from engine.mexica.rules.notation import spell
from engine.mexica.rules.pieces import BRIDGES

#: A canal tile's first and second square, which for a single are the same.
Tile: TypeAlias = tuple[Square, Square]


class Canals(Spending[Tile]):
    verb, label = "canal", "Canal"
    options: ClassVar = {"squares": Kind.PLACE}

    def plans(self) -> Iterator[Tile]:
        state, sites = self.state, canal_sites(self.state)
        for step, left in ((1, state.doubles), (STRIDE, state.doubles), (0, state.singles)):
            if left and state.budget:
                yield from ((square, square + step) for square in members(sites & sites >> step))

    def allows(self, plan: Tile) -> bool:
        return self.spares(Canal(1 << plan[0] | 1 << plan[1]))

    @cached_property
    def _survey(self) -> Survey:
        return Survey(self.state)

    def rank(self, plan: Tile) -> tuple[int, ...]:
        first, second = plan
        return self._survey.promise(first, second), distance(first, self.state.noble), first == second

    def fields(self, plan: Tile) -> dict[str, str]:
        first, second = plan
        return {"squares": NAMES[first] if first == second else f"{NAMES[first]} {NAMES[second]}"}

    def line(self, plan: Tile) -> Line:
        squares, first = self.fields(plan)["squares"], NAMES[plan[0]]
        last = f"{first} alone" if squares == first else squares
        return Line(f"canal {squares}", squares, (column_of(first), first, last), tuple(squares.split()))

    def note(self, plan: Tile) -> str:
        parts = self._survey.parts(*plan)
        wanted = [size for size in parts if size in self.state.shown]
        if wanted:
            effect = f"{'encloses' if len(parts) > 1 else 'leaves'} {wanted[-1]}, a token on show"
        else:
            effect = f"encloses {listed(parts[:-1])}" if len(parts) > 1 else ""
        single = f"{counted(self.state.singles, 'single')} left" if plan[0] == plan[1] else ""
        return note_of(descriptions.price(self.state, 1), effect, single)


class Bridges(Spending[Bridge]):
    verb, label = "bridge", "Bridge"
    options: ClassVar = {"square": Kind.PLACE, "direction": Kind.WORD, "source": Kind.PLACE}

    def plans(self) -> Iterator[Bridge]:
        state = self.state
        movable = members(state.bridges & ~state.occupied)
        sources = movable if state.bridges.bit_count() == BRIDGES else [None]
        for way in descriptions.WAYS if state.budget else ():
            for square in members(bridge_sites(state, way)):
                yield from (Bridge(square, way, source) for source in sources)

    def allows(self, plan: Bridge) -> bool:
        return self.spares(plan)

    def _banks(self, plan: Bridge) -> tuple[int, int]:
        step = STRIDE if plan.north_south else 1
        return self.state.district_at(plan.square - step), self.state.district_at(plan.square + step)

    def rank(self, plan: Bridge) -> tuple[int, ...]:
        """The nearest that leads somewhere new comes first, and takes the farthest bridge."""
        noble, (first, second) = self.state.noble, self._banks(plan)
        idle = first == second or descriptions.is_scrap(first) or descriptions.is_scrap(second)
        far = 0 if plan.source is None else distance(plan.source, noble)
        return idle, distance(plan.square, noble), plan.square, -far

    def fields(self, plan: Bridge) -> dict[str, str]:
        fields = {"square": NAMES[plan.square], "direction": "ns" if plan.north_south else "ew"}
        if plan.source is not None:
            fields["source"] = NAMES[plan.source]
        return fields

    def line(self, plan: Bridge) -> Line:
        name = NAMES[plan.square]
        label = f"{name} {descriptions.WAYS[plan.north_south]}"
        steps = (column_of(name), name, label)
        if plan.source is None:
            return Line(spell(plan), label, steps, (name,))
        source = NAMES[plan.source]
        return Line(spell(plan), f"{label}, from {source}", (*steps, f"From {source}"), (name, source))

    def note(self, plan: Bridge) -> str:
        return note_of(descriptions.price(self.state, 1), self._effect(plan))

    def hint(self, plan: Bridge, option: str) -> str:
        if option == "source" and plan.source is not None:
            away = counted(distance(plan.source, self.state.noble), "square")
            return note_of(descriptions.price(self.state, 1), f"{away} from your noble")
        return note_of(
            descriptions.price(self.state, 1), descriptions.WAYS[plan.north_south], self._effect(plan)
        )

    def _effect(self, plan: Bridge) -> str:
        first, second = self._banks(plan)
        if first == second:
            return "both ends in one district"
        return f"links districts of {first.bit_count()} and {second.bit_count()}"

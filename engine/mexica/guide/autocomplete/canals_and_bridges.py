"""Suggestions for canals and bridges."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import ClassVar, TypeAlias

from engine.bits import members
from engine.guide.autocomplete import OptionType
from engine.guide.notes import note_of
from engine.mexica.guide.autocomplete.promising_canals import PromisingCanals
from engine.mexica.guide.autocomplete.turn_menu import TurnMenu
from engine.mexica.guide.effects.bridges import DIRECTIONS, banks_of, districts_linked
from engine.mexica.guide.effects.canals import parts_left
from engine.mexica.guide.effects.districts import is_scrap
from engine.mexica.guide.effects.prices import price_in_note
from engine.mexica.rules.actions import Bridge, Canal
from engine.mexica.rules.board import NAMES, STRIDE, Square, distance
from engine.mexica.rules.building import bridge_sites, canal_sites
from engine.mexica.rules.pieces import BRIDGES
from engine.words import Text, listed, say

#: A canal tile's first and second square, which for a single are the same.
Tile: TypeAlias = tuple[Square, Square]

ENCLOSES_SIZE_ON_SHOW = say("encloses {size}, a district token on show", context="a canal")
LEAVES_SIZE_ON_SHOW = say("leaves {size}, a district token on show", context="a canal")


class Canals(TurnMenu[Tile]):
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

    def note(self, use: Tile, option: str) -> Text:
        state, (first, second) = self.state, use
        sizes = [part.bit_count() for part in parts_left(state, 1 << first | 1 << second)]
        effect: Text = ""
        if wanted := [size for size in sizes if size in state.shown]:
            effect = (ENCLOSES_SIZE_ON_SHOW if len(sizes) > 1 else LEAVES_SIZE_ON_SHOW)(size=wanted[-1])
        elif len(sizes) > 1:
            effect = say("encloses {sizes}", context="a canal", sizes=listed(sizes[:-1]))
        singles = first == second and say(
            "{n} single left", "{n} singles left", context="canal tiles", n=state.singles
        )
        return note_of(price_in_note(state, 1), effect, singles)


class Bridges(TurnMenu[Bridge]):
    verb = "bridge"
    options: ClassVar = {"square": OptionType.PLACE, "direction": OptionType.WORD, "source": OptionType.PLACE}

    def uses(self) -> Iterator[Bridge]:
        state = self.state
        movable = members(state.bridges & ~state.occupied)
        sources = movable if state.bridges.bit_count() == BRIDGES else [None]
        for way in DIRECTIONS if state.budget else ():
            for square in members(bridge_sites(state, way)):
                yield from (Bridge(square, way, source) for source in sources)

    def allows(self, use: Bridge) -> bool:
        return self.spares(use)

    def rank(self, use: Bridge) -> tuple[int, ...]:
        """First comes the nearest site that leads somewhere new, with the farthest bridge moved to it."""
        noble, (first, second) = self.state.noble, banks_of(self.state, use.square, use.north_south)
        idle = first == second or is_scrap(first) or is_scrap(second)
        far = 0 if use.source is None else distance(use.source, noble)
        return idle, distance(use.square, noble), use.square, -far

    def fields(self, use: Bridge) -> dict[str, str]:
        fields = {"square": NAMES[use.square], "direction": "ns" if use.north_south else "ew"}
        if use.source is not None:
            fields["source"] = NAMES[use.source]
        return fields

    def note(self, use: Bridge, option: str) -> Text:
        return note_of(self.gist([use], option), districts_linked(self.state, use.square, use.north_south))

    def gist(self, uses: Sequence[Bridge], option: str) -> Text:
        use, price = uses[0], price_in_note(self.state, 1)
        if option == "source" and use.source is not None:
            away = distance(use.source, self.state.noble)
            return note_of(price, say("{n} square from your noble", "{n} squares from your noble", n=away))
        is_one_way = all(other.north_south == use.north_south for other in uses)
        return note_of(price, is_one_way and DIRECTIONS[use.north_south])

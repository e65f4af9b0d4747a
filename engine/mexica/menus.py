"""The verbs of Mexica, for buttons, menus and autocomplete."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from engine.bits import lowest, members
from engine.errors import listed
from engine.menus import Kind, Line, Menu, ap_range, column_of, contest, counted, note_of
from engine.mexica import notes
from engine.mexica.actions import Action, Bridge, Canal
from engine.mexica.board import EMBLEM, NAMES, STARTS, STRIDE, Square
from engine.mexica.building import bridge_sites, can_found, canal_sites, split
from engine.mexica.legal import can_save
from engine.mexica.notation import spell
from engine.mexica.pieces import BRIDGES
from engine.mexica.routes import Routes
from engine.mexica.scoring import heights, prizes
from engine.mexica.sites import Sites, affordable_heights, distance, sparing
from engine.mexica.state import Phase, State

P = TypeVar("P")

_ANYWHERE = "Anywhere harmless"


class _Spending(Menu[State, P]):
    def __init__(self, state: State, spares: Callable[[Action], bool]) -> None:
        super().__init__(state)
        self.spares = spares

    def cost(self) -> str:
        return "1 AP"


class Nobles(Menu[State, Square]):
    verb, label = "noble", "Start square"
    options: ClassVar = {"square": Kind.PLACE}

    def plans(self) -> list[Square]:
        return members(STARTS & ~self.state.occupied)

    def fields(self, plan: Square) -> dict[str, str]:
        return {"square": NAMES[plan]}

    def line(self, plan: Square) -> Line:
        name = NAMES[plan]
        return Line(f"noble {name}", name, (name,), (name,))

    def note(self, plan: Square) -> str:
        side = {-STRIDE: "north", STRIDE: "south", -1: "west", 1: "east"}[plan - lowest(EMBLEM)]
        return f"the {side} side of the palace"


class Canals(_Spending[tuple[Square, Square]]):
    """A plan is the tile's two squares, which for a single are the same."""

    verb, label = "canal", "Canal"
    options: ClassVar = {"squares": Kind.PLACE}

    def plans(self) -> Iterator[tuple[Square, Square]]:
        state, sites = self.state, canal_sites(self.state)
        for step, left in ((1, state.doubles), (STRIDE, state.doubles), (0, state.singles)):
            if left and state.budget:
                yield from ((square, square + step) for square in members(sites & sites >> step))

    def allows(self, plan: tuple[Square, Square]) -> bool:
        return self.spares(Canal(1 << plan[0] | 1 << plan[1]))

    @cached_property
    def _shore(self) -> int:
        """The squares that touch water, at a corner or more. Only there can a tile change much."""
        dry = self.state.dry
        across = dry & dry << 1 & dry >> 1
        return dry & ~(across & across << STRIDE & across >> STRIDE)

    def _parts(self, plan: tuple[Square, Square]) -> list[int]:
        """The sizes of what is left of the district, ascending."""
        parts = split(self.state.district_at(plan[0]), 1 << plan[0] | 1 << plan[1])
        return sorted(map(int.bit_count, parts))

    def rank(self, plan: tuple[Square, Square]) -> tuple[int, ...]:
        first, second = plan
        away = distance(first, self.state.noble)
        if not self._shore & (1 << first | 1 << second):
            return 2, away, first == second
        parts = self._parts(plan)
        return 0 if any(size in self.state.shown for size in parts) else 1, away, first == second

    def fields(self, plan: tuple[Square, Square]) -> dict[str, str]:
        first, second = plan
        return {"squares": NAMES[first] if first == second else f"{NAMES[first]} {NAMES[second]}"}

    def line(self, plan: tuple[Square, Square]) -> Line:
        squares, first = self.fields(plan)["squares"], NAMES[plan[0]]
        last = f"{first} alone" if squares == first else squares
        return Line(f"canal {squares}", squares, (column_of(first), first, last), tuple(squares.split()))

    def note(self, plan: tuple[Square, Square]) -> str:
        parts = self._parts(plan)
        wanted = [size for size in parts if size in self.state.shown]
        if wanted:
            effect = f"{'encloses' if len(parts) > 1 else 'leaves'} {wanted[-1]}, a token on show"
        else:
            effect = f"encloses {listed(parts[:-1])}" if len(parts) > 1 else ""
        single = f"{counted(self.state.singles, 'single')} left" if plan[0] == plan[1] else ""
        return note_of(notes.price(self.state, 1), effect, single)


class Bridges(_Spending[Bridge]):
    verb, label = "bridge", "Bridge"
    options: ClassVar = {"square": Kind.PLACE, "direction": Kind.WORD, "source": Kind.PLACE}

    def plans(self) -> Iterator[Bridge]:
        state = self.state
        movable = members(state.bridges & ~state.occupied)
        sources = movable if state.bridges.bit_count() == BRIDGES else [None]
        for way in notes.WAYS if state.budget else ():
            for square in members(bridge_sites(state, way)):
                yield from (Bridge(square, way, source) for source in sources)

    def allows(self, plan: Bridge) -> bool:
        return self.spares(plan)

    def _banks(self, plan: Bridge) -> tuple[int, int]:
        step = STRIDE if plan.north_south else 1
        return self.state.district_at(plan.square - step), self.state.district_at(plan.square + step)

    def rank(self, plan: Bridge) -> tuple[int, ...]:
        noble, (first, second) = self.state.noble, self._banks(plan)
        needed = 0 if plan.source is None else -distance(plan.source, noble)
        return first == second, distance(plan.square, noble), plan.square, needed

    def fields(self, plan: Bridge) -> dict[str, str]:
        fields = {"square": NAMES[plan.square], "direction": "ns" if plan.north_south else "ew"}
        if plan.source is not None:
            fields["source"] = NAMES[plan.source]
        return fields

    def line(self, plan: Bridge) -> Line:
        name = NAMES[plan.square]
        label = f"{name} {notes.WAYS[plan.north_south]}"
        steps = (column_of(name), name, label)
        if plan.source is None:
            return Line(spell(plan), label, steps, (name,))
        source = NAMES[plan.source]
        return Line(spell(plan), f"{label}, from {source}", (*steps, f"From {source}"), (name, source))

    def note(self, plan: Bridge) -> str:
        return note_of(notes.price(self.state, 1), self._effect(plan))

    def hint(self, plan: Bridge, option: str) -> str:
        if option == "source" and plan.source is not None:
            away = counted(distance(plan.source, self.state.noble), "square")
            return note_of(notes.price(self.state, 1), f"{away} from your noble")
        return note_of(notes.price(self.state, 1), notes.WAYS[plan.north_south], self._effect(plan))

    def _effect(self, plan: Bridge) -> str:
        first, second = self._banks(plan)
        if first == second:
            return "both ends in one district"
        return f"links districts of {first.bit_count()} and {second.bit_count()}"


class Moves(_Spending[Square]):
    verb, label = "move", "Move"
    options: ClassVar = {"to": Kind.PLACE}

    @cached_property
    def _routes(self) -> Routes:
        return Routes(self.state)

    @cached_property
    def _sights(self) -> dict[Square, int]:
        """The ranks of the cheapest square of each other district, and of the bridges."""
        state, sights = self.state, dict.fromkeys(members(self.state.bridges), 2)
        for district in state.districts:
            nearest = next((ring & district for ring in self._routes.rings if ring & district), 0)
            if nearest:
                sights[lowest(nearest)] = 0 if notes.can_be_founded(state, district) else 1
        return sights

    def plans(self) -> list[Square]:
        return members(self._routes.within(self.state.budget))

    def rank(self, plan: Square) -> tuple[int, ...]:
        return self._sights.get(plan, 3), self._routes.cost(plan)

    def cost(self) -> str:
        rings = self._routes.rings[1 : self.state.budget + 1]
        return ap_range(price for price, ring in enumerate(rings, 1) if ring)

    def fields(self, plan: Square) -> dict[str, str]:
        return {"to": NAMES[plan]}

    def line(self, plan: Square) -> Line:
        name = NAMES[plan]
        return Line(f"go {name}", name, (column_of(name), name), (name,))

    def note(self, plan: Square) -> str:
        price = notes.price(self.state, self._routes.cost(plan))
        return note_of(price, notes.means(self._routes.to(plan)), notes.arrival(self.state, plan))


class _Building(_Spending[P]):
    """In its plans a square of None leaves the choice to `Sites.harmless`."""

    @cached_property
    def sites(self) -> Sites:
        return Sites(self.state, self.spares)

    @cached_property
    def order(self) -> dict[Square | None, int]:
        """Each square's rank: the harmless ones first."""
        squares = sorted(self.sites.squares, key=lambda square: self.sites.harm(square) is not None)
        return {square: rank for rank, square in enumerate([None, *squares])}

    @cached_property
    def harmless(self) -> Square | None:
        return self.sites.harmless()

    def allows_square(self, square: Square | None) -> bool:
        return self.harmless is not None if square is None else self.sites.allows(square)

    def name(self, square: Square | None) -> str:
        chosen = self.harmless if square is None else square
        assert chosen is not None
        return NAMES[chosen]

    def remark(self, square: Square | None) -> str:
        if square is None:
            return f"goes on {self.name(square)}"
        harm = self.sites.harm(square)
        return harm.value if harm else ""


class Temples(_Building[tuple[int, Square | None]]):
    verb, label = "temple", "Temple"
    options: ClassVar = {"height": Kind.NUMBER, "square": Kind.PLACE}

    @cached_property
    def _claims(self) -> tuple[int, int]:
        """The heights in this district: the player's own, and the best rival's."""
        claims = list(heights(self.state, self.state.district_at(self.state.noble)))
        return claims.pop(self.state.seat), max(claims)

    def plans(self) -> Iterator[tuple[int, Square | None]]:
        for height in affordable_heights(self.state):
            for square in (*self.sites.squares, None):
                yield height, square

    def allows(self, plan: tuple[int, Square | None]) -> bool:
        return self.allows_square(plan[1])

    def rank(self, plan: tuple[int, Square | None]) -> tuple[int, ...]:
        (height, square), (mine, theirs) = plan, self._claims
        return square is not None, height > self.state.ap, mine + height <= theirs, height, self.order[square]

    def cost(self) -> str:
        return ap_range(affordable_heights(self.state))

    def fields(self, plan: tuple[int, Square | None]) -> dict[str, str]:
        height, square = plan
        return {"height": str(height)} if square is None else {"height": str(height), "square": NAMES[square]}

    def line(self, plan: tuple[int, Square | None]) -> Line:
        height, square = plan
        name, first = self.name(square), f"Height {height}"
        if square is None:
            return Line(f"temple {height}", f"{first}, anywhere harmless", (first, _ANYWHERE, name), (name,))
        return Line(f"temple {name} {height}", f"{first} on {name}", (first, column_of(name), name), (name,))

    def note(self, plan: tuple[int, Square | None]) -> str:
        (height, square), (mine, theirs) = plan, self._claims
        return note_of(notes.price(self.state, height), self.remark(square), contest(mine + height, theirs))

    def hint(self, plan: tuple[int, Square | None], option: str) -> str:
        (height, square), (mine, theirs) = plan, self._claims
        price = notes.price(self.state, height)
        if option == "square":
            return note_of(f"height {height}", price, self.remark(square) or "harmless")
        held = self.state.stock[self.state.seat][height - 1]
        return note_of(price, contest(mine + height, theirs), f"{held} in hand")


class Foundings(_Building[Square | None]):
    verb, label = "found", "Found"
    options: ClassVar = {"square": Kind.PLACE}

    def plans(self) -> list[Square | None]:
        return [*self.sites.squares, None] if can_found(self.state) else []

    def allows(self, plan: Square | None) -> bool:
        return self.allows_square(plan)

    def rank(self, plan: Square | None) -> tuple[int, ...]:
        return (self.order[plan],)

    def cost(self) -> str:
        return "free"

    def fields(self, plan: Square | None) -> dict[str, str]:
        return {} if plan is None else {"square": NAMES[plan]}

    def line(self, plan: Square | None) -> Line:
        name = self.name(plan)
        if plan is None:
            return Line("found", _ANYWHERE, (_ANYWHERE,), (name,))
        return Line(f"found {name}", name, (name,), (name,))

    def note(self, plan: Square | None) -> str:
        _, points, _ = prizes(self.state.district_at(self.state.noble).bit_count())
        return note_of("free", f"scores {points}", self.remark(plan))


class Saves(_Spending[None]):
    verb, label = "save", "Save a token"

    def plans(self) -> list[None]:
        return [None] if can_save(self.state) else []

    def line(self, plan: None) -> Line:
        return Line("save", self.label, (self.label,))

    def note(self, plan: None) -> str:
        return f"1 AP, you then hold {counted(self.state.action_tokens[self.state.seat] + 1, 'action token')}"


def due(state: State) -> list[Menu[State, Any]]:
    if state.phase is not Phase.ACT:
        return [Nobles(state)] if state.phase is Phase.START else []
    spares = sparing(state)
    return [menu(state, spares) for menu in (Canals, Bridges, Moves, Temples, Foundings, Saves)]

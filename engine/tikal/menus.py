"""The verbs of Tikal, for buttons, menus and autocomplete."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from engine.bits import members
from engine.guide import MENU_SIZE
from engine.menus import Kind, Line, Menu, column_of, counted, note_of
from engine.tikal import notes, pieces
from engine.tikal.actions import Bid, Camp, Dig, Guard, Move, Recover, Swap, Travel
from engine.tikal.board import BASE_CAMP, NAMES, Hex
from engine.tikal.jungle import TURNINGS
from engine.tikal.legal import legal, swaps
from engine.tikal.notation import spell
from engine.tikal.pieces import SET_POINTS, TILES, TREASURES, Terrain
from engine.tikal.routes import routes
from engine.tikal.state import RESERVE, Phase, State
from engine.tikal.transitions import cost
from engine.tikal.treks import LONE_LEADER, Group, group_at


class Placements(Menu[State, tuple[Hex, int]]):
    verb, label, previewed = "place", "Place the tile", True
    options: ClassVar = {"hex": Kind.PLACE, "turning": Kind.NUMBER}

    def __init__(self, state: State) -> None:
        super().__init__(state)
        assert state.tile is not None
        self._tile = state.tile

    @cached_property
    def _reach(self) -> dict[Hex, int]:
        """About how many AP it takes the player to get a figure to each hex."""
        reach = {place: route.cost for place, route in routes(self.state, RESERVE).items()}
        return reach | dict.fromkeys(members(self.state.parties[self.state.seat].present), 0)

    def plans(self) -> list[tuple[Hex, int]]:
        return self.state.jungle.placements(self._tile)

    def rank(self, plan: tuple[Hex, int]) -> tuple[int, ...]:
        opened = self.state.jungle.paths_opened(plan[0], TURNINGS[self._tile][plan[1]])
        ways = [self._reach[other] + stones for other, stones in opened if other in self._reach]
        return (0, min(ways)) if ways else (1,)

    def fields(self, plan: tuple[Hex, int]) -> dict[str, str]:
        return {"hex": NAMES[plan[0]], "turning": str(plan[1])}

    def line(self, plan: tuple[Hex, int]) -> Line:
        name, turning = NAMES[plan[0]], plan[1]
        steps = (column_of(name), name, f"Turning {turning}")
        return Line(f"place {name} {turning}", f"{name}, turning {turning}", steps, (name,))

    def note(self, plan: tuple[Hex, int]) -> str:
        return notes.paths(self.state, plan[0], TURNINGS[self._tile][plan[1]])

    def hint(self, plan: tuple[Hex, int], option: str) -> str:
        return note_of(f"turning {plan[1]}" if option == "hex" else f"on {NAMES[plan[0]]}", self.note(plan))


class Trek(NamedTuple):
    source: int
    target: Hex
    group: Group
    #: The AP for each figure.
    each: int


class _Treks(Menu[State, Trek]):
    def sources(self) -> list[int]:
        return members(self.state.parties[self.state.seat].present)

    def plans(self) -> Iterator[Trek]:
        party, left = self.state.parties[self.state.seat], self.state.left
        for source in self.sources():
            there = group_at(party, source)
            groups = [
                (size, Group(size - leader, leader))
                for size in range(1, there.size + 1)
                for leader in (False, True)
                if leader <= there.leader and size - leader <= there.workers
            ]
            for target, (each, _, _) in routes(self.state, source, left).items():
                for size, group in groups:
                    if size * each > left:
                        break
                    yield Trek(source, target, group, each)

    @cached_property
    def _prizes(self) -> set[Hex]:
        """The hexes with something to dig, hold or recover."""
        return {
            place
            for place in members(~self.state.guarded & self.state.jungle.explored)
            if self.state.values[place]
        }

    def rank(self, plan: Trek) -> tuple[int, ...]:
        _, target, (workers, leader), each = plan
        return workers + leader, leader, target not in self._prizes, each

    def fields(self, plan: Trek) -> dict[str, str]:
        source, target, (workers, leader), _ = plan
        fields = {
            "to": NAMES[target],
            "count": str(workers + leader),
            "leader": "true" if leader else "false",
        }
        if source != RESERVE:
            fields["source"] = NAMES[source]
        return fields

    def suits(self, plan: Trek, option: str, given: Mapping[str, str]) -> bool:
        """The leader stays behind unless it is asked for, or stands alone."""
        if plan.group.leader and option != "leader" and given.get("leader") != "true":
            if group_at(self.state.parties[self.state.seat], plan.source) != LONE_LEADER:
                return False
            given = {**given, "leader": "true"}
        return super().suits(plan, option, given)

    def note(self, plan: Trek) -> str:
        _, target, group, each = plan
        strength = group.workers + pieces.LEADER_STRENGTH * group.leader
        sight, claim = notes.sight(self.state, target), notes.claim(self.state, target, strength)
        return note_of(f"{each * group.size} AP", sight, claim)


def _figures(group: Group) -> str:
    """The end of a phrase."""
    return f"{group.size} leader" if group.leader else str(group.size)


class Deployments(_Treks):
    verb, label = "deploy", "Deploy"
    options: ClassVar = {"to": Kind.PLACE, "count": Kind.NUMBER, "leader": Kind.FLAG}

    def sources(self) -> list[int]:
        return [RESERVE]

    def rank(self, plan: Trek) -> tuple[int, ...]:
        return plan.each > pieces.DEPLOY_AP or plan.group.size > 1, *super().rank(plan)

    def cost(self) -> str:
        return f"{pieces.DEPLOY_AP}+ AP"

    def line(self, plan: Trek) -> Line:
        name, who = NAMES[plan.target], str(plan.group).capitalize()
        return Line(
            f"send {name} {_figures(plan.group)}", f"{who} to {name}", (column_of(name), name, who), (name,)
        )

    def hint(self, plan: Trek, option: str) -> str:
        return self.note(plan) if option == "to" else note_of(f"to {NAMES[plan.target]}", self.note(plan))


class Moves(_Treks):
    verb, label = "move", "Move"
    options: ClassVar = {"source": Kind.PLACE, "to": Kind.PLACE, "count": Kind.NUMBER, "leader": Kind.FLAG}

    def cost(self) -> str:
        steps = [action for action in legal(self.state) if isinstance(action, Move | Travel)]
        return f"{min(cost(self.state, step) for step in steps)}+ AP"

    def line(self, plan: Trek) -> Line:
        source, name, who = NAMES[plan.source], NAMES[plan.target], str(plan.group).capitalize()
        steps = (f"From {source}", f"To column {name[0]}", f"To {name}", who)
        phrase = f"go {source} {name} {_figures(plan.group)}"
        return Line(phrase, f"{who} from {source} to {name}", steps, (source, name))

    def hint(self, plan: Trek, option: str) -> str:
        source, target = NAMES[plan.source], NAMES[plan.target]
        if option == "source":
            there = group_at(self.state.parties[self.state.seat], plan.source)
            return note_of(str(there), f"{plan.each * plan.group.size} AP to {target}")
        return note_of(f"from {source}" if option == "to" else f"{source} to {target}", self.note(plan))


class _Works(Menu[State, Dig | Recover | Camp | Guard]):
    options: ClassVar = {"hex": Kind.PLACE}
    work: ClassVar[type[Dig | Recover | Camp | Guard]]

    def plans(self) -> list[Dig | Recover | Camp | Guard]:
        return [action for action in legal(self.state) if isinstance(action, self.work)]

    def rank(self, plan: Dig | Recover | Camp | Guard) -> tuple[int, ...]:
        return (-self.state.values[plan.hex],)

    def cost(self) -> str:
        return f"{cost(self.state, self.work(BASE_CAMP))} AP"

    def fields(self, plan: Dig | Recover | Camp | Guard) -> dict[str, str]:
        return {"hex": NAMES[plan.hex]}

    def line(self, plan: Dig | Recover | Camp | Guard) -> Line:
        name = NAMES[plan.hex]
        return Line(spell(plan), name, (name,), (name,))


class Digs(_Works):
    verb, label, work = "dig", "Dig", Dig

    def note(self, plan: Dig | Recover | Camp | Guard) -> str:
        raised = f"raises the temple to {self.state.values[plan.hex] + 1}"
        return note_of(self.cost(), raised, notes.claim(self.state, plan.hex))


class Recoveries(_Works):
    verb, label, work = "recover", "Recover", Recover

    def note(self, plan: Dig | Recover | Camp | Guard) -> str:
        return note_of(self.cost(), f"{notes.sight(self.state, plan.hex)} there", "can't be undone")


class Camps(_Works):
    verb, label, work = "camp", "Camp", Camp

    @cached_property
    def _reach(self) -> dict[Hex, int]:
        return {place: route.cost for place, route in routes(self.state, RESERVE).items()}

    def rank(self, plan: Dig | Recover | Camp | Guard) -> tuple[int, ...]:
        return (-self._reach[plan.hex],)

    def note(self, plan: Dig | Recover | Camp | Guard) -> str:
        saving = f"deploying there then costs {pieces.DEPLOY_AP} AP, not {self._reach[plan.hex]}"
        return note_of(self.cost(), saving)


class Guards(_Works):
    verb, label, work = "guard", "Guard", Guard

    def note(self, plan: Dig | Recover | Camp | Guard) -> str:
        group = group_at(self.state.parties[self.state.seat], plan.hex)
        return note_of(self.cost(), f"keeps {notes.sight(self.state, plan.hex)} for good", f"uses up {group}")


class Swaps(Menu[State, Swap]):
    verb, label = "swap", "Swap"
    options: ClassVar = {"give": Kind.WORD, "take": Kind.WORD, "seat": Kind.NUMBER}

    def plans(self) -> list[Swap]:
        return swaps(self.state) if self.state.left >= pieces.SWAP_AP else []

    def _gain(self, seat: int, kind: int) -> int:
        """What a seat's treasures gain in points when it gets this kind for a single."""
        held = self.state.parties[seat].treasures[kind]
        return SET_POINTS[held + 1] - SET_POINTS[held] - SET_POINTS[1]

    def rank(self, plan: Swap) -> tuple[int, ...]:
        return -self._gain(self.state.seat, plan.take), self._gain(plan.seat, plan.give)

    def cost(self) -> str:
        return f"{pieces.SWAP_AP} AP"

    def fields(self, plan: Swap) -> dict[str, str]:
        return {"give": TREASURES[plan.give], "take": TREASURES[plan.take], "seat": str(plan.seat + 1)}

    def line(self, plan: Swap) -> Line:
        give, take, seat = self.fields(plan).values()
        steps = (f"Take {take}", f"From seat {seat}", f"Give {give}")
        return Line(spell(plan), f"Your {give} for seat {seat}'s {take}", steps)

    def note(self, plan: Swap) -> str:
        mine, theirs = self._gain(self.state.seat, plan.take), self._gain(plan.seat, plan.give)
        return note_of(self.cost(), f"+{mine} for you and +{theirs} for them at each scoring")

    def hint(self, plan: Swap, option: str) -> str:
        give, take, seat = self.fields(plan).values()
        mine = self._gain(self.state.seat, plan.take)
        return note_of(self.cost(), f"your {give} for seat {seat}'s {take}", f"+{mine} at each scoring")


class Bids(Menu[State, int]):
    verb, label = "bid", "Bid"
    options: ClassVar = {"points": Kind.NUMBER}

    def plans(self) -> list[int]:
        return [action.points for action in legal(self.state) if isinstance(action, Bid)]

    def fields(self, plan: int) -> dict[str, str]:
        return {"points": str(plan)}

    def line(self, plan: int) -> Line:
        least, most = self.state.auction.bid + 1, self.state.scores[self.state.seat]
        width = 10 if most < 10 * MENU_SIZE else MENU_SIZE
        floor = plan - plan % width
        low, high = max(floor, least), min(floor + width - 1, most)
        return Line(f"bid {plan}", str(plan), (f"{low}–{high}" if low < high else str(low), str(plan)))

    def note(self, plan: int) -> str:
        return f"leaves you {counted(self.state.scores[self.state.seat] - plan, 'point')} if it wins"


class Passes(Menu[State, None]):
    verb, label = "pass", "Pass"

    def plans(self) -> list[None]:
        return [None]

    def line(self, plan: None) -> Line:
        return Line("pass", self.label, (self.label,))

    def note(self, plan: None) -> str:
        return "final for this auction"


class Takings(Menu[State, int]):
    verb, label = "take", "Take a tile"
    options: ClassVar = {"tile": Kind.NUMBER}

    def plans(self) -> tuple[int, ...]:
        return self.state.on_show

    def rank(self, plan: int) -> tuple[int, ...]:
        return (-TILES[plan].value,)

    def fields(self, plan: int) -> dict[str, str]:
        return {"tile": str(plan)}

    def line(self, plan: int) -> Line:
        return Line(f"take {plan}", f"Tile {plan}", (f"Tile {plan}",))

    def note(self, plan: int) -> str:
        terrain, value, stones = TILES[plan]
        if terrain is Terrain.VOLCANO:
            return "volcano, starts a scoring round"
        return note_of(notes.ground(terrain, value), f"stones on {counted(sum(map(bool, stones)), 'side')}")


_DUE: dict[Phase, tuple[Callable[[State], Menu[State, Any]], ...]] = {
    Phase.BID: (Bids, Passes),
    Phase.TAKE: (Takings,),
    Phase.PLACE: (Placements,),
    Phase.ACT: (Deployments, Moves, Digs, Recoveries, Swaps, Camps, Guards),
}


def due(state: State) -> list[Menu[State, Any]]:
    return [menu(state) for menu in _DUE.get(state.phase, ())]

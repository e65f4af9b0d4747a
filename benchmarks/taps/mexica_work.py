"""How much of a recorded turn of Mexica is left to do, and whether it still can be done."""

from functools import cache

from benchmarks.taps.turns import Turn
from engine.bits import mask_of, members
from engine.mexica.guide.typed.grammar import GRAMMAR
from engine.mexica.rules.board import COAST, GRID, STRIDE, flood
from engine.mexica.rules.pieces import BRIDGES, SAVES_A_TURN, TELEPORT_AP
from engine.mexica.rules.state import State


class MexicaWork:
    def __init__(self, turn: Turn) -> None:
        first: State = turn.steps[0].before
        self._goal: State = turn.steps[-1].before
        goal = self._goal
        #: By verb, the squares that it may name.
        self._sites = {
            "canal": first.dry & ~goal.dry,
            "temple": goal.built & ~goal.markers & ~first.built,
            "found": goal.markers & ~first.markers,
            "bridge": goal.bridges & ~first.bridges if goal.bridges.bit_count() < BRIDGES else GRID,
        }

    def rules_out(self, phrase: str) -> bool:
        parsed = GRAMMAR.read(phrase)
        sites = self._sites.get(parsed.verb, GRID)
        return not sites or bool(mask_of(parsed.places) & ~sites)

    def chance(self, state: State) -> None:
        return None

    def left(self, state: State) -> int | None:
        goal, seat = self._goal, state.seat
        doubles, singles = state.doubles - goal.doubles, state.singles - goal.singles
        temples = list(zip(state.temples[seat], goal.temples[seat], strict=True))
        saves = max(0, goal.action_tokens[seat] - state.action_tokens[seat])
        stray_bridges = state.bridges_ns & ~goal.bridges_ns | state.bridges_ew & ~goal.bridges_ew
        if (
            goal.dry & ~state.dry
            or state.markers & ~goal.markers
            or state.founded & ~goal.founded
            or any(built & ~wanted for built, wanted in temples)
            or (stray_bridges and goal.bridges.bit_count() < BRIDGES)
            or saves > min(state.ap, SAVES_A_TURN - state.saved)
            or not _can_tile(state.dry & ~goal.dry, doubles, singles)
        ):
            return None
        ap = (
            doubles
            + singles
            + sum(height * (wanted & ~built).bit_count() for height, (built, wanted) in enumerate(temples, 1))
            + (goal.bridges_ns & ~state.bridges_ns).bit_count()
            + (goal.bridges_ew & ~state.bridges_ew).bit_count()
            + self._way(state, state.bridges_ns | goal.bridges_ns, state.bridges_ew | goal.bridges_ew)
        )
        # Saving turns an AP into a token, and so leaves the budget as it is.
        if ap > state.budget - goal.action_tokens[seat]:
            return None
        return ap + saves + (goal.markers & ~state.markers).bit_count()

    def _way(self, state: State, ns: int, ew: int) -> int:
        """The least AP for the noble's way over these bridges, or over one more that is moved away again."""
        way = self._way_over(state, ns, ew)
        if way > 1 and self._goal.bridges.bit_count() == BRIDGES:
            return min(way, 1 + self._way_over(state, self._goal.canals, self._goal.canals))
        return way

    def _way_over(self, state: State, ns: int, ew: int) -> int:
        """To where it ends, by way of whichever district with building left to do is the farthest detour."""
        goal = self._goal
        stops = [
            (goal if goal.markers >> square & 1 else state).district_at(square)
            for square in members(goal.built & ~state.built)
        ]
        out, back = (self._reach(state, origin, ns, ew) for origin in (state.noble, goal.noble))
        return max(
            min(a + b for a, here in enumerate(out) for b, there in enumerate(back) if here & there & stop)
            for stop in stops or [GRID]
        )

    def _reach(self, state: State, origin: int, ns: int, ew: int) -> list[int]:
        """By AP, no less than all that is within reach at any time in the rest of the turn."""
        ground, water, bridges = state.dry & ~state.built, self._goal.canals, ns | ew
        reach = [1 << origin]
        while len(reach) < TELEPORT_AP:
            here = reach[-1]
            upright, across = here & (ground | ns), here & (ground | ew)
            walked = (upright << STRIDE | upright >> STRIDE) & (ground | ns)
            walked |= (across << 1 | across >> 1) & (ground | ew)
            sailed = flood(here & bridges, water)
            if sailed & COAST:
                sailed = flood(sailed | water & COAST, water)
            reach.append(here | walked | sailed & bridges)
        return [*reach, GRID]


@cache
def _can_tile(squares: int, doubles: int, singles: int) -> bool:
    if doubles < 0 or singles < 0:
        return False
    if not squares:
        return True
    first = squares & -squares
    rest = squares ^ first
    return _can_tile(rest, doubles, singles - 1) or any(
        rest & second and _can_tile(rest ^ second, doubles - 1, singles)
        for second in (first << 1, first << STRIDE)
    )

"""What one key does, called an *errand*: figures go to a hex, or work is done there, or both."""

from typing import NamedTuple

from engine.tikal.guide.console.choosing_figures import NOBODY, Crew, reach
from engine.tikal.guide.effects.groups import Group
from engine.tikal.guide.effects.work_on_a_hex import Work, legal_works, used_up_by_guard
from engine.tikal.rules.actions import Dig, Guard
from engine.tikal.rules.board import NAMES, Hex
from engine.tikal.rules.notation import spell
from engine.tikal.rules.state import RESERVE, State
from engine.tikal.rules.transitions import advance, cost


class Errand(NamedTuple):
    target: Hex
    crew: Crew = NOBODY
    works: tuple[Work, ...] = ()

    def price(self, state: State) -> int:
        return self.crew.price + sum(cost(state, work) for work in self.works)

    @property
    def phrases(self) -> tuple[str, ...]:
        going = [_phrase(source, self.target, group) for source, group in self.crew.parts]
        return (*going, *map(spell, self.works))

    def used_up(self, state: State) -> Group | None:
        """The figures that its guard takes out of the game; None if it posts no guard."""
        if not any(isinstance(work, Guard) for work in self.works):
            return None
        return used_up_by_guard(state, self.target, self.crew.group)


def _phrase(source: int, target: Hex, group: Group) -> str:
    going = "send" if source == RESERVE else f"go {NAMES[source]}"
    return f"{going} {NAMES[target]}{f' {group.size}' * (group.size > 1)}{' leader' * group.leader}"


def errands_of(state: State, target: Hex, crew: Crew) -> list[Errand]:
    """All that a crew can do on a hex, beginning with merely going there."""
    ways = reach(state) if crew.parts else {}
    for source, group in crew.parts:
        for action in group.actions(ways[source], target):
            state = advance(state, action)
    errands = [Errand(target, crew)] if crew.parts else []
    return errands + [Errand(target, crew, works) for works in _series(state, target)]


def _series(state: State, place: Hex) -> list[tuple[Work, ...]]:
    """Each piece of work that is legal on the hex, and also digging twice if that is."""
    series: list[tuple[Work, ...]] = []
    for work in legal_works(state):
        if work.hex == place:
            series.append((work,))
            if isinstance(work, Dig) and work in legal_works(advance(state, work)):
                series.append((work, work))
    return series

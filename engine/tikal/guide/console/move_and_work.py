"""What one key does, called an *errand*: figures go to a hex, or work is done there, or both."""

from typing import NamedTuple

from engine.guide.pages import PAYLOAD
from engine.tikal.guide.console.choosing_figures import NOBODY, Crew, losses, reach
from engine.tikal.guide.effects import temples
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

    @property
    def fits_a_key(self) -> bool:
        """A crew from very many hexes has too many phrases for a key, and must go in parts."""
        return len(";".join(("", *self.phrases))) <= PAYLOAD

    def is_possible(self, state: State) -> bool:
        """Whether the work is legal once the crew has arrived."""
        if self.price(state) > state.left or not self.fits_a_key:
            return False
        for source, group in self.crew.parts:
            for action in group.actions(reach(state)[source], self.target):
                state = advance(state, action)
        for work in self.works:
            if work not in legal_works(state):
                return False
            state = advance(state, work)
        return True

    def stakes(self, state: State) -> temples.Stakes:
        digs = sum(isinstance(work, Dig) for work in self.works)
        return temples.stakes(state, self.target, self.crew.group, losses(state, self.crew), digs)

    def used_up(self, state: State) -> Group | None:
        """The figures that its guard takes out of the game; None if it posts no guard."""
        if not any(isinstance(work, Guard) for work in self.works):
            return None
        return used_up_by_guard(state, self.target)


def _phrase(source: int, target: Hex, group: Group) -> str:
    going = "send" if source == RESERVE else f"go {NAMES[source]}"
    return f"{going} {NAMES[target]}{f' {group.size}' * (group.size > 1)}{' leader' * group.leader}"

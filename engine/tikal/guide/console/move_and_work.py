"""An errand: a crew goes to a hex, and work is done there. It may lack either part."""

from typing import NamedTuple

from engine.guide.pages import Key, Look
from engine.tikal.guide.console.choosing_figures import NOBODY, Crew, reach
from engine.tikal.guide.console.page_space import capital
from engine.tikal.guide.typed.group_moves import Group
from engine.tikal.guide.typed.reading import Work
from engine.tikal.rules.actions import Dig, Recover
from engine.tikal.rules.board import NAMES, Hex
from engine.tikal.rules.cheapest_routes import way
from engine.tikal.rules.legal_actions import legal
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

    def key(self, state: State, *words: str) -> Key:
        """Its label is the words that are not empty, and the price."""
        draws = any(isinstance(work, Recover) for work in self.works)
        look = Look.FINAL if draws else Look.PLAIN
        return Key(
            f"{capital(', '.join(filter(None, words)))} · {self.price(state)} AP",
            phrases=self.phrases,
            look=look,
        )


def _phrase(source: int, target: Hex, group: Group) -> str:
    going = "send" if source == RESERVE else f"go {NAMES[source]}"
    return f"{going} {NAMES[target]}{f' {group.size}' * (group.size > 1)}{' leader' * group.leader}"


def legal_works(state: State) -> list[Work]:
    return [action for action in legal(state) if isinstance(action, Work)]


def errands_of(state: State, target: Hex, crew: Crew) -> list[Errand]:
    """All that a crew can do on a hex, beginning with merely going there."""
    ways = reach(state)
    for source, group in crew.parts:
        found = ways[source]
        for action in way(found, target, True) * group.leader + way(found, target) * group.workers:
            state = advance(state, action)
    errands = [Errand(target, crew)] if crew.parts else []
    return errands + [Errand(target, crew, works) for works in _series(state, target)]


def _series(state: State, place: Hex) -> list[tuple[Work, ...]]:
    """Each piece of work, and digging twice."""
    series: list[tuple[Work, ...]] = []
    for work in legal_works(state):
        if work.hex == place:
            series.append((work,))
            if isinstance(work, Dig) and work in legal_works(advance(state, work)):
                series.append((work, work))
    return series

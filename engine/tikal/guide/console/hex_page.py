"""The page of one hex: the errands that lead there, a row for each crew."""

from functools import lru_cache
from typing import NamedTuple

from engine.guide.pages import LIST, PAYLOAD, ROOM, Key, KeyList, Mark, Page, Role
from engine.tikal.guide.console import crews, effects
from engine.tikal.guide.console.crews import NOBODY, Crew
from engine.tikal.guide.console.errands import Errand, errands_of
from engine.tikal.guide.console.layout import Block, capital, names, room_for, rows, sentences
from engine.tikal.rules.board import NAMES, Hex
from engine.tikal.rules.state import RESERVE, State

#: How many other sources of a worker get a key.
_SOURCES = 4


class Choices(NamedTuple):
    #: For each crew that is put forward, what it can do. Those who are there already come first.
    rows: list[list[Errand]]
    #: Every other single worker, the nearest first; and larger crews.
    workers: list[Crew]
    larger: list[Crew]

    def errands(self, target: Hex) -> list[Errand]:
        others = [Errand(target, crew) for crew in (*self.workers, *self.larger)]
        return [errand for row in self.rows for errand in row] + others


@lru_cache(maxsize=64)
def choices(state: State, target: Hex) -> Choices:
    singles = crews.from_each_source(state, target)
    by_nearness = sorted(singles, key=lambda crew: crew.price)
    plain, led = (_fitting(target, crews.best_crews(state, target, leader)) for leader in (False, True))
    forward = [NOBODY, *singles[:1], *by_nearness[:1], plain.get(2), _least_to_lead(state, target, plain)]
    forward += [led.get(0), _least_to_lead(state, target, led)]
    chosen = list(dict.fromkeys(crew for crew in forward if crew is not None))
    pairs = crews.from_each_source(state, target, 2)
    larger = dict.fromkeys([*plain.values(), *led.values(), *pairs])
    return Choices(
        [row for crew in chosen if (row := _worth_a_key(errands_of(state, target, crew)))],
        [crew for crew in by_nearness if crew not in chosen],
        [crew for crew in larger if crew not in chosen and crew.group.size > 1],
    )


def _fitting(target: Hex, by_size: dict[int, Crew]) -> dict[int, Crew]:
    """A crew from very many hexes has too many phrases for a key."""
    room = PAYLOAD - len(";;dig A1;guard A1;end")
    return {
        size: crew for size, crew in by_size.items() if len(";".join(Errand(target, crew).phrases)) <= room
    }


def _least_to_lead(state: State, target: Hex, by_size: dict[int, Crew]) -> Crew | None:
    return next((crew for crew in by_size.values() if effects.takes_the_lead(state, target, crew)), None)


def _worth_a_key(errands: list[Errand]) -> list[Errand]:
    return [errand for errand in errands if len(errand.works) < 3]


def page(state: State, target: Hex) -> Page:
    offered = choices(state, target)
    blocks: list[Block] = [effects.scene(state, target)]
    shown: list[Crew] = []
    taken: set[str] = set()
    others = list(offered.workers)
    spilt = []
    for errands in offered.rows:
        crew = errands[0].crew
        section = _section(state, errands, taken)
        if room_for([*blocks, *section]) <= ROOM - 2:
            blocks += section
            shown.append(crew)
        else:
            spilt.append(crew)
    for count in range(min(_SOURCES, len(others)), 0, -1):
        section = [
            "Or a worker from elsewhere:",
            *rows([_source_key(state, target, crew) for crew in others[:count]], 2),
        ]
        if room_for([*blocks, *section]) <= ROOM - 2:
            blocks += section
            shown += others[:count]
            del others[:count]
            break
    if tail := [*spilt, *others, *offered.larger][:LIST]:
        lines = tuple((_full_key(state, target, crew), "") for crew in tail)
        blocks.append(KeyList("Other figures…", lines))
    sources = {_start(state, source, target) for crew in shown for source, _ in crew.parts} - {target}
    marks = (Mark((NAMES[target],), Role.CHOSEN), *(Mark((name,), Role.SOURCE) for name in names(sources)))
    return Page(tuple(blocks), "", marks, names([target, *sources]))


def _section(state: State, errands: list[Errand], taken: set[str]) -> list[Block]:
    target, crew, _ = errands[0]
    notes = [effects.work_effect(state, errand) for errand in errands if len(errand.works) == 1]
    notes = [note for note in notes if note not in taken]
    taken.update(notes)
    text = " ".join(
        filter(None, (effects.going(state, target, crew) if crew.parts else "", sentences(*notes)))
    )
    name = effects.who(crew.group)
    if name in taken:
        name = f"{name} from {effects.source_name(crew.parts[0][0])}"
    taken.add(name)
    keys = []
    for errand in errands:
        work = effects.work_name(errand)
        if not errand.works:
            words = name + ", take the lead" * effects.takes_the_lead(state, target, crew)
        elif not crew.parts:
            words = work
        else:
            words = f"{name}, {work}" if work in taken else f"go and {work}"
            taken.add(work)
        keys.append(errand.key(state, capital(words)))
    return [text, *rows(keys, 5)]


def _source_key(state: State, target: Hex, crew: Crew) -> Key:
    words = f"From {effects.source_name(crew.parts[0][0])}{effects.lost_in_brief(state, crew)}"
    return Errand(target, crew).key(state, words)


def _full_key(state: State, target: Hex, crew: Crew) -> Key:
    sources = " ".join(effects.source_name(source) for source, _ in crew.parts)
    return Errand(target, crew).key(state, capital(f"{crew.group} from {sources}"))


def _start(state: State, source: int, target: Hex) -> Hex:
    """Figures from the reserve set out from a camp."""
    found = crews.reach(state)[source]
    while source == RESERVE and found[target].previous != RESERVE:
        target = found[target].previous
    return target if source == RESERVE else source

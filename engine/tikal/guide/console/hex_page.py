"""The page of one hex: a text and a row of errands for each crew, and then other figures that could go."""

from engine.errors import listed
from engine.guide.descriptions import note_of
from engine.guide.pages import LIST, ROOM, Key, KeyList, Mark, Page, Role
from engine.tikal.guide.console import choosing_figures, hex_offers, hex_texts
from engine.tikal.guide.console.move_and_work import Errand
from engine.tikal.guide.console.page_space import Block, names, room_for, rows, sentences
from engine.tikal.rules.board import NAMES, Hex
from engine.tikal.rules.state import RESERVE, State

#: How many other sources of a worker get a key, at most.
_SOURCES = 4
#: The list always has its place.
_ROOM = ROOM - room_for([KeyList("", ())])


def page(state: State, target: Hex) -> Page | None:
    """None if there is nothing to choose."""
    offered = hex_offers.on_hex(state, target)
    if len(offered.errands) < 2:
        return None
    blocks: list[Block] = [_heading(state, target, offered.errands)]
    shown: list[Errand] = []
    tail: list[Errand] = []
    for errands in offered.forward:
        section = _section(state, errands, shown)
        if room_for([*blocks, *section]) <= _ROOM:
            blocks += section
            shown += errands
        else:
            tail.append(errands[0])
    others = offered.workers[:_SOURCES]
    while others and room_for([*blocks, *_elsewhere(state, others)]) > _ROOM:
        others.pop()
    if others:
        blocks += _elsewhere(state, others)
    if tail := [*tail, *offered.workers[len(others) :], *offered.larger][:LIST]:
        blocks.append(KeyList("Other figures…", tuple(_line(state, errand) for errand in tail)))
    sources = {_start(state, source, target) for errand in shown + others for source, _ in errand.crew.parts}
    marks = [Mark((name,), Role.SOURCE) for name in names(sources - {target})]
    return Page(tuple(blocks), "", (Mark((NAMES[target],), Role.CHOSEN), *marks), names([target, *sources]))


def _heading(state: State, target: Hex, errands: list[Errand]) -> str:
    works = dict.fromkeys(work for errand in errands for work in errand.works)
    explained = sentences(*(hex_texts.work_effect(state, work) for work in works))
    return f"{hex_texts.scene(state, target)} {explained}".rstrip()


def _section(state: State, errands: list[Errand], above: list[Errand]) -> list[Block]:
    """One crew's. The first that goes anywhere needs no name in the keys of its work."""
    target, crew, _ = errands[0]
    if not crew.parts:
        return [
            tuple(it.key(state, hex_texts.work_name(it), hex_texts.guard_loss(state, it)) for it in errands)
        ]
    name, earlier = hex_texts.who(crew.group), [errand.crew.group for errand in above if errand.crew.parts]
    if crew.group in earlier:
        name = f"nearest {name}"
    keys = [
        errands[0].key(state, name, "take the lead" * choosing_figures.takes_the_lead(state, target, crew))
    ]
    text = hex_texts.going(state, target, crew)
    for errand in errands[1:]:
        work = hex_texts.work_name(errand)
        keys.append(errand.key(state, f"{name}, {work}" if earlier else f"go and {work}"))
        if used_up := hex_texts.guard_loss(state, errand):
            text += f" Guarding {used_up}."
    return [text, tuple(keys)]


def _elsewhere(state: State, errands: list[Errand]) -> list[Block]:
    keys = [it.key(state, f"from {_sources(it)}", hex_texts.lost_in_brief(state, it.crew)) for it in errands]
    claim = hex_texts.claim(state, errands[0].target, errands[0].crew)
    return [f"Or 1 worker from elsewhere{f' ({claim})' if claim else ''}:", *rows(keys, 2)]


def _line(state: State, errand: Errand) -> tuple[Key, str]:
    note = note_of(
        hex_texts.lost_in_brief(state, errand.crew), hex_texts.claim(state, errand.target, errand.crew)
    )
    return errand.key(state, f"{errand.crew.group} from {_sources(errand)}"), note


def _sources(errand: Errand) -> str:
    return listed(hex_texts.source_name(source) for source, _ in errand.crew.parts)


def _start(state: State, source: int, target: Hex) -> Hex:
    """Where a figure sets out: from the reserve, that is the camp at which it enters."""
    if source != RESERVE:
        return source
    found = choosing_figures.reach(state)[RESERVE]
    while found[target].previous != RESERVE:
        target = found[target].previous
    return target

"""The page of one hex: a text and a row of errands for each crew, and then other figures that could go."""

from engine.guide.notes import note_of
from engine.guide.pages import LIST, ROOM, Block, Key, KeyList, Mark, Page, Role, rows_of
from engine.tikal.guide.console import choosing_figures, hex_offers, hex_texts, labels
from engine.tikal.guide.console.labels import errand_key
from engine.tikal.guide.console.move_and_work import Errand
from engine.tikal.guide.console.page_space import room_for
from engine.tikal.guide.effects.temples import takes_the_lead
from engine.tikal.rules.board import NAMES, Hex, names_of
from engine.tikal.rules.state import RESERVE, State
from engine.words import Text, say, sentences

#: How many other sources of a worker get a key, at most.
_SOURCES = 4
#: The room for everything but the list, for which a place is always kept.
_ROOM = ROOM - room_for([KeyList("", ())])

GUARDING_USES_UP = say("Guarding uses up {figures}.")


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
        blocks.append(KeyList(say("Other figures…"), tuple(_line(state, errand) for errand in tail)))
    sources = {_start(state, source, target) for errand in shown + others for source, _ in errand.crew.parts}
    marks = [Mark((name,), Role.SOURCE) for name in names_of(sources - {target})]
    return Page(
        tuple(blocks), "", (Mark((NAMES[target],), Role.CHOSEN), *marks), names_of([target, *sources])
    )


def _heading(state: State, target: Hex, errands: list[Errand]) -> Text:
    works = dict.fromkeys(work for errand in errands for work in errand.works)
    return sentences(
        hex_texts.hex_and_figures(state, target), *(hex_texts.work_effect(state, work) for work in works)
    )


def _section(state: State, errands: list[Errand], above: list[Errand]) -> list[Block]:
    """The text and keys of one crew. Only the crews after the first repeat their name in the keys of work."""
    target, crew, _ = errands[0]
    if not crew.parts:
        return [
            tuple(
                errand_key(state, it, labels.work_labels(it).alone, labels.uses_up(state, it))
                for it in errands
            )
        ]
    earlier = [errand.crew.group for errand in above if errand.crew.parts]
    # The only group that is offered twice is a single worker, and the second is the nearest.
    name = labels.NEAREST_WORKER if crew.group in earlier else labels.who(crew.group)
    keys = [
        errand_key(
            state, errands[0], name, takes_the_lead(state, target, crew.group) and labels.TAKE_THE_LEAD
        )
    ]
    texts = [hex_texts.going(state, target, crew)]
    for errand in errands[1:]:
        work = labels.work_labels(errand)
        keys.append(errand_key(state, errand, *((name, work.after_going) if earlier else (work.go_and,))))
        if used_up := errand.used_up(state):
            texts.append(GUARDING_USES_UP(figures=used_up.in_sentence))
    return [sentences(*texts), tuple(keys)]


def _elsewhere(state: State, errands: list[Errand]) -> list[Block]:
    keys = [
        errand_key(state, it, labels.from_where(it.crew), labels.gives_up(state, it.crew)) for it in errands
    ]
    if claim := hex_texts.claim(state, errands[0].target, errands[0].crew):
        return [say("Or 1 worker from elsewhere ({claim}):", claim=claim), *rows_of(keys, 2)]
    return [say("Or 1 worker from elsewhere:"), *rows_of(keys, 2)]


def _line(state: State, errand: Errand) -> tuple[Key, Text]:
    note = note_of(labels.gives_up(state, errand.crew), hex_texts.claim(state, errand.target, errand.crew))
    return errand_key(state, errand, labels.who_from_where(errand.crew)), note


def _start(state: State, source: int, target: Hex) -> Hex:
    """Where a figure sets out: from the reserve, that is the camp at which it enters."""
    if source != RESERVE:
        return source
    found = choosing_figures.reach(state)[RESERVE]
    while found[target].previous != RESERVE:
        target = found[target].previous
    return target

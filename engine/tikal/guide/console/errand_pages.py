"""A page of errands: keys for the likeliest, a list of the rest, and what the picture shows of them."""

from collections.abc import Callable, Sequence

from engine.guide.notes import note_of
from engine.guide.pages import LIST, Block, Described, Key, KeyList, Mark, Page, Role, Row
from engine.tikal.guide.console import choosing_figures, hex_texts, labels
from engine.tikal.guide.console.move_and_work import Errand
from engine.tikal.guide.effects.hexes_and_tiles import contents
from engine.tikal.rules.board import Hex, names_of
from engine.tikal.rules.state import RESERVE, State
from engine.words import Text, lines, say

#: The rows of keys that fit on a phone's screen under the picture.
ROWS = 5

MORE_CHOICES = say("More choices…", context="a list of moves")


def page_of(
    state: State,
    above: Sequence[Block],
    errands: Sequence[Errand],
    deed: Callable[[Errand], Text],
    *,
    chosen: Hex | None = None,
    back: str = "",
) -> Page:
    """The `errands` come in the order in which they deserve a key.

    If all go to one `chosen` hex, those that get a key are shown the cheapest first.
    """
    errands = errands[: LIST + ROWS - 1]
    keys = {errand: labels.key_for(state, errand, deed(errand)) for errand in errands}
    short = {errand for errand in errands if _is_short(state, errand, chosen)}

    def ordered(some: Sequence[Errand]) -> list[Errand]:
        return (
            list(some) if chosen is None else sorted(some, key=lambda it: (it.price(state), it not in short))
        )

    room, count = ROWS - sum(isinstance(block, tuple) for block in above), len(errands)
    while len(rows := _rows(ordered(errands[:count]), keys, short)) + (count < len(errands)) > room and rows:
        count -= 1
    shown, rest = ordered(errands[:count]), ordered(errands[count:][:LIST])
    blocks: list[Block] = [*above, *described(state, shown), *rows]
    if rest:
        blocks.append(KeyList(MORE_CHOICES, tuple((keys[it], _note(state, it)) for it in rest)))
    targets = names_of(errand.target for errand in errands)
    sources = {_start(state, source, it.target) for it in shown for source, _ in it.crew.parts}
    if chosen is None:
        marks = [Mark((name,), Role.TARGET, name) for name in targets]
    else:
        marks = [
            Mark(targets, Role.CHOSEN),
            *(Mark((it,), Role.SOURCE) for it in names_of(sources - {chosen})),
        ]
    return Page(tuple(blocks), back, tuple(marks), tuple(sorted({*targets, *names_of(sources)})))


def described(state: State, errands: Sequence[Errand]) -> list[Block]:
    """For the text view: a line for each hex, and under it one for each crew that would go there."""
    told: list[Text] = []
    for target in dict.fromkeys(errand.target for errand in errands):
        crews = dict.fromkeys(it.crew for it in errands if it.target == target and it.crew.parts)
        told += [
            hex_texts.hex_and_figures(state, target),
            *(hex_texts.going(state, target, it) for it in crews),
        ]
    return [Described(lines(*told))] if told else []


def _is_short(state: State, errand: Errand, chosen: Hex | None) -> bool:
    """Whether its label can share a row with another."""
    crew = errand.crew
    if labels.at_stake(state, errand) or (crew.parts and chosen is None):
        return False
    if crew.group.size < 2:
        return not (crew.parts and errand.works)
    return len(crew.parts) == 1 and not crew.group.leader and crew.parts[0][0] != RESERVE


def _rows(errands: list[Errand], keys: dict[Errand, Key], short: set[Errand]) -> list[Row]:
    rows: list[list[Errand]] = []
    for errand in errands:
        if rows and len(rows[-1]) == 1 and {*rows[-1], errand} <= short:
            rows[-1].append(errand)
        else:
            rows.append([errand])
    return [tuple(keys[errand] for errand in row) for row in rows]


def _note(state: State, errand: Errand) -> Text:
    return note_of(contents(state, errand.target), hex_texts.claim(state, errand.target, errand.crew))


def _start(state: State, source: int, target: Hex) -> Hex:
    """Where a figure sets out: from the reserve, that is the camp at which it enters."""
    if source != RESERVE:
        return source
    found = choosing_figures.reach(state)[RESERVE]
    while found[target].previous != RESERVE:
        target = found[target].previous
    return target

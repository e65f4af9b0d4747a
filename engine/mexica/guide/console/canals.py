"""Drawing canals on the pad: one square of a tile, then the other."""

from engine.bits import lowest, members
from engine.errors import listed
from engine.guide.descriptions import counted
from engine.guide.pages import Key, Look, Page, Row
from engine.mexica.guide.console import effects
from engine.mexica.guide.console.key_actions import priced, staying
from engine.mexica.guide.console.legal_squares import legal_squares
from engine.mexica.guide.console.remarks import lines, remark, sentences
from engine.mexica.guide.console.square_pad import MAP, Pad, Window, around, laid_out
from engine.mexica.rules.actions import Canal
from engine.mexica.rules.board import NAMES, SQUARES, Square, beside, names_of
from engine.mexica.rules.building import can_be_founded, split
from engine.mexica.rules.notation import spell
from engine.mexica.rules.state import State
from engine.mexica.rules.transitions import advance


def digging(state: State, corner: str, begun: str) -> Page | None:
    squares = legal_squares(state).canals
    if not squares:
        return None
    pad = Pad("canal", squares, state.noble, corner)
    if corner == MAP:
        return pad.map()
    if begun in names_of(squares & pad.window.mask):
        return _finishing(state, pad, SQUARES[begun])
    if squares.bit_count() == 1:
        return _finishing(state, pad, lowest(squares))._replace(back="")
    supply = f"{counted(state.doubles, 'double')} and {counted(state.singles, 'single')}"
    text = lines(
        sentences(f"Tap a square to begin a canal, for {effects.price_words(state, 1)}.", pad.caption),
        f"The noble is on {NAMES[state.noble]}. Left: {supply}.",
        f"Sizes on show: {listed(dict.fromkeys(state.shown))}.",
    )
    rows = pad.rows(lambda square: Key(NAMES[square], pad.address(square)))
    if founding := staying(state).then_found():
        text = lines(text, remark("Found", effects.founding_gain(founding)))
        rows.append((founding.key("Found this district", look=Look.MAIN),))
    return Page((text, *rows), "", pad.marks, pad.focus)


def _finishing(state: State, pad: Pad, first: Square) -> Page:
    """The picture stays as it was: the pad shows which square was tapped."""
    tiles, name, stay = legal_squares(state).tiles, NAMES[first], pad.address()
    doubles = {at: tile for at in members(beside(1 << first)) if (tile := 1 << first | 1 << at) in tiles}
    keys = {at: Key(NAMES[at], stay, (spell(Canal(tile)),)) for at, tile in doubles.items()}
    keys[first] = Key(name, stay, look=Look.MAIN)
    notes = [remark(f"With {NAMES[at]}", *_effects(state, tile)) for at, tile in doubles.items()]
    price = effects.price_words(state, 1)
    if doubles:
        prompt = (
            f"From {name}, tap {listed((NAMES[at] for at in doubles), 'or')} to lay a double, for {price}."
        )
    else:
        prompt = f"No double can be laid on {name}."
    rows: list[Row] = laid_out(_shifted(pad.window, around(sum(1 << at for at in keys))), keys)
    if 1 << first in tiles:
        notes.append(remark(f"{name} alone", *_effects(state, 1 << first)))
        rows.append((Key(priced(f"Single on {name} alone", 1), stay, (f"canal {name}",)),))
    return Page((lines(prompt, *notes), *rows), stay, pad.marks, pad.focus)


def _shifted(window: Window, needed: Window) -> Window:
    """`window`, moved no further than it takes to show `needed`."""
    left = min(needed.left, max(window.left, needed.left + needed.width - window.width))
    top = min(needed.top, max(window.top, needed.top + needed.height - window.height))
    return window._replace(left=left, top=top)


def _effects(state: State, tile: int) -> list[str]:
    after, district = advance(state, Canal(tile)), state.district_at(lowest(tile))
    parts = sorted(split(district, tile), key=int.bit_count)
    facts = ["spoils a district that can be founded"] if can_be_founded(state, district) else []
    for part in parts:
        if not can_be_founded(after, part):
            if part != parts[-1]:
                facts.append(f"cuts off {part.bit_count()}, which is not on show")
        elif part >> state.noble & 1:
            facts.append(f"makes a district of {part.bit_count()} round the noble, to found for free")
        else:
            facts += (
                f"makes a district of {part.bit_count()} without the noble",
                effects.rival_founder(after, part),
            )
    return [*facts, effects.singles_spent(state, after)]

"""Drawing canals on the pad: one square of a tile, then the other."""

from engine.bits import lowest, members
from engine.guide.pages import AP, Key, Look, Page, Row
from engine.mexica.guide.console.legal_squares import legal_squares
from engine.mexica.guide.console.moving import NOBLE_IS_ON
from engine.mexica.guide.console.remarks import remark, texts
from engine.mexica.guide.console.square_pad import MAP, Pad, Window, around, laid_out
from engine.mexica.guide.effects.canals import canal_effects, canal_in_brief
from engine.mexica.guide.effects.prices import price_in_sentence, token_warning
from engine.mexica.rules.actions import Canal
from engine.mexica.rules.board import NAMES, SQUARES, Square, beside, names_of
from engine.mexica.rules.notation import spell
from engine.mexica.rules.state import State
from engine.words import dotted, either, listed, say, sentences

TAP_TO_LAY_DOUBLE = say("Tap {others} for a double: {price}.", context="a canal tile")
NO_DOUBLE = say("No double can be laid on {square}.", context="a canal tile")
SINGLE_ON = say("Single on {square}", context="a button: a canal tile of one square")
SINGLES_LEFT = say("{n} left", "{n} left", context="on a button: canal tiles of one square")
TO_FOUNDING = say("Found this district…", context="a button")
DRAW_DISTRICT = say("Draw a whole district…", context="a button")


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
    supply = say(
        "Left: {doubles} and {singles}.",
        doubles=say("{n} double", "{n} doubles", context="canal tiles", n=state.doubles),
        singles=say("{n} single", "{n} singles", context="canal tiles", n=state.singles),
    )
    words = texts(
        described=(
            sentences(
                say("Tap a square to begin a canal, for {price}.", price=price_in_sentence(state, 1)),
                pad.caption,
            ),
            sentences(NOBLE_IS_ON(square=NAMES[state.noble]), supply),
            say("Sizes on show: {sizes}.", sizes=listed(dict.fromkeys(state.shown))),
        )
    )
    rows = pad.rows(lambda square: Key(NAMES[square], pad.address(NAMES[square])))
    if legal_squares(state).tokens:
        onward = Key(TO_FOUNDING, "found", look=Look.MAIN, verbs=("found",))
    else:
        onward = Key(DRAW_DISTRICT, f"draw:{pad.window.corner}")
    return Page((*words, *rows, (onward,)), "", pad.marks, pad.focus)


def _finishing(state: State, pad: Pad, first: Square) -> Page:
    """Asks for a tile's second square. The picture stays as it was, since the pad shows the first."""
    tiles, name, stay = legal_squares(state).tiles, NAMES[first], pad.address()
    doubles = {at: tile for at in members(beside(1 << first)) if (tile := 1 << first | 1 << at) in tiles}
    keys = {at: Key(NAMES[at], stay, (spell(Canal(tile)),)) for at, tile in doubles.items()}
    keys[first] = Key(name, stay, look=Look.MAIN)
    with_square = say("With {square}", context="the second square of a canal tile")
    notes = [
        remark(with_square(square=NAMES[at]), *canal_effects(state, tile)) for at, tile in doubles.items()
    ]
    if doubles:
        others = either(NAMES[at] for at in doubles)
        prompt = TAP_TO_LAY_DOUBLE(others=others, price=AP(n=1))
    else:
        prompt = NO_DOUBLE(square=name)
    rows: list[Row] = laid_out(_shifted(pad.window, around(sum(1 << at for at in keys))), keys)
    if 1 << first in tiles:
        alone = say("{square} alone", context="a canal tile of one square", square=name)
        notes.append(remark(alone, *canal_effects(state, 1 << first)))
        label = dotted(SINGLE_ON(square=name), AP(n=1), SINGLES_LEFT(n=state.singles))
        rows.append((Key(label, stay, (f"canal {name}",)),))
    # What the tiles would close or spoil matters more than the prompt, which the green keys make plain.
    offered = [*doubles.values(), *tiles & {1 << first}]
    said = [*filter(None, (canal_in_brief(state, tile) for tile in offered)), prompt, token_warning(state, 1)]
    words = texts(*said[:2], described=(*said[2:], *notes))
    return Page((*words, *rows), stay, pad.marks, pad.focus)


def _shifted(window: Window, needed: Window) -> Window:
    """`window`, moved no further than it takes to show `needed`."""
    left = min(needed.left, max(window.left, needed.left + needed.width - window.width))
    top = min(needed.top, max(window.top, needed.top + needed.height - window.height))
    return window._replace(left=left, top=top)

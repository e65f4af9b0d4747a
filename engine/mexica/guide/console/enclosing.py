"""Enclosing: an outline of a size on show that this turn can close, then how much of it is done."""

from collections import Counter
from string import ascii_lowercase

from engine.bits import mask_of, members
from engine.errors import listed
from engine.guide.descriptions import counted
from engine.guide.pages import Key, Look, Mark, Page, Role, Row
from engine.mexica.guide.console import buildings, canals, effects
from engine.mexica.guide.console.closable_outlines import Outline, outline_of, sheets_of
from engine.mexica.guide.console.key_actions import Errand, staying
from engine.mexica.guide.console.remarks import lines, remark, rows_of
from engine.mexica.guide.console.square_pad import around
from engine.mexica.rules.actions import Canal
from engine.mexica.rules.board import SQUARES, STRIDE, names_of
from engine.mexica.rules.notation import spell
from engine.mexica.rules.state import State


def choosing(state: State, sheet: str = "", _: str = "") -> Page | None:
    sheets = sheets_of(state)
    if not sheets:
        return _drawing(state)
    if sum(map(len, sheets)) == 1:
        return _errands(state, sheets[0][0])._replace(back="")
    number = next((number for number in range(len(sheets)) if str(number) == sheet), 0)
    earlier = Counter(outline.area.bit_count() for before in sheets[:number] for outline in before)
    keys, notes, marks, focus = [], [], [], 1 << state.noble
    for outline in sheets[number]:
        size = outline.area.bit_count()
        name = f"{size}{ascii_lowercase[earlier[size]]}"
        earlier[size] += 1
        keys.append(
            Key(f"Outline {name}", _address(outline.area), look=Look.MAIN if outline.founding else Look.PLAIN)
        )
        notes.append(_summary(state, name, outline))
        marks.append(Mark(tuple(names_of(outline.area)), Role.TARGET, name))
        focus |= outline.area
    if not all(outline.founding for outline in sheets[number]):
        notes.append("What is only closed, a rival could found first.")
    more = [Key("More outlines…", f"enclose:{number + 1}")] if sheets[number + 1 :] else []
    text = lines("Which outline? Each is called by its size, and the nearest come first.", *notes)
    blocks: tuple[str | Row, ...] = (text, *rows_of(keys, 3), (*more, Key("Draw canals…", "canal")))
    return Page(blocks, f"enclose:{number - 1}" if number else "", tuple(marks), tuple(names_of(focus)))


def _drawing(state: State) -> Page | None:
    """The canal pad, in place of a page with no outline on it."""
    pad = canals.digging(state, "", "")
    if pad is None:
        return None
    text, *rows = pad.blocks
    return pad._replace(blocks=(f"No outline was found that this turn can close.\n{text}", *rows))


def _summary(state: State, name: str, outline: Outline) -> str:
    where = f"{name}, around {effects.landmark(state, outline.area)}"
    if founding := outline.founding:
        points = founding.after.scores[state.seat] - state.scores[state.seat]
        return remark(
            where,
            f"found it for {founding.price} AP, score {points}",
            effects.tokens_spent(state, founding.price),
        )
    return remark(where, f"only close it, for {len(outline.tiles)} AP")


def _address(area: int) -> str:
    """The upper left corner of the box round an area; the box's width, and its squares as bits."""
    box = around(area)
    squares = [square for line in box.lines for square in line]
    bits = mask_of(index for index, square in enumerate(squares) if area >> square & 1)
    return f"outline:{box.corner}:{box.width:x}{bits:x}"


def _area(corner: str, shape: str) -> int:
    try:
        start, width, bits = SQUARES[corner], int(shape[:1], 16), abs(int(shape[1:], 16))
        return mask_of(start + index // width * STRIDE + index % width for index in members(bits))
    except (KeyError, ValueError, ZeroDivisionError):
        return 0


def closing(state: State, corner: str, shape: str) -> Page | None:
    outline = outline_of(state, _area(corner, shape))
    return _errands(state, outline) if outline else choosing(state)


def _errands(state: State, outline: Outline) -> Page:
    area, tiles, way, founding, closing = outline
    whole = founding or closing
    assert whole is not None
    laid = listed("–".join(names_of(tile)) for tile in tiles)
    notes = [
        f"A district of size {area.bit_count()}: {' '.join(names_of(area))}.",
        remark(counted(len(tiles), "canal"), laid, effects.singles_spent(state, whole.after)),
    ]
    if way and way.price:
        notes.append(remark("The way in", effects.way(way), effects.left_behind(state, way.after.noble)))
    if founding:
        spent = effects.tokens_spent(state, founding.price)
        notes.append(
            remark("Founding", effects.founding_gain(founding), buildings.token_harm(founding), spent)
        )
    else:
        notes.append("This turn can't both go in and close it.")
    if closing:
        spent = effects.tokens_spent(state, closing.price)
        notes.append(
            remark("Only closed", "scores nothing", effects.rival_founder(closing.after, area), spent)
        )
    if not whole.fits():
        notes.append("So many canals take two taps.")
    first, *rest = _keys(state, outline)
    rest.append(Key("Draw canals…", f"canal:{around(area | sum(tiles)).corner}"))
    marks = (Mark(tuple(names_of(area)), Role.CHOSEN),)
    focus, preview = tuple(names_of(area | sum(tiles))), whole.phrases[:-1] if founding else whole.phrases
    return Page((lines(*notes), (first,), tuple(rest)), "enclose", marks, focus, preview)


def _keys(state: State, outline: Outline) -> list[Key]:
    """From all that can be done in this turn down to only going in."""
    area, _, way, founding, closing = outline
    here, keys = _address(area), []
    if way and founding and founding.fits():
        keys.append(
            founding.key("Go in, close and found" if way.price else "Close and found", look=Look.MAIN)
        )
    elif way and founding:
        keys += _beginning(outline, way, here, len(outline.tiles))
    if closing and closing.fits():
        keys.append(closing.key("Only close it"))
    elif not founding:
        keys += _beginning(outline, staying(state), here, len(outline.tiles))
    if way and way.price:
        if not founding:
            keys += _beginning(outline, way, "", way.after.ap)
        keys.append(way.key("Only go in", here if founding and way.fits(here) else ""))
    return keys


def _beginning(outline: Outline, way: Errand, opens: str, most: int) -> list[Key]:
    """A key for `way` and as many canals as it holds, short of the last; none if it holds no canal."""
    errand, count = way, 0
    for tile in outline.tiles[:-1][:most]:
        longer = errand.then(spell(Canal(tile)))
        if longer is None or not longer.fits(opens):
            break
        errand, count = longer, count + 1
    label = f"{'Go in, lay' if way.price else 'Lay'} {count} of {len(outline.tiles)} canals"
    return [errand.key(label, opens, Look.MAIN if outline.founding else Look.PLAIN)] if count else []

"""Enclosing: an outline of a size on show that this turn can close, then how much of it is done."""

from collections import Counter
from string import ascii_lowercase

from engine.bits import mask_of, members
from engine.guide.pages import Block, Key, Look, Mark, Page, Role, rows_of
from engine.mexica.guide.console import canals
from engine.mexica.guide.console.closable_outlines import Outline, outline_of, sheets_of
from engine.mexica.guide.console.key_actions import KeyActions, staying
from engine.mexica.guide.console.remarks import remark
from engine.mexica.guide.console.square_pad import around
from engine.mexica.guide.console.temples_and_founding import FOUNDING, founding_facts
from engine.mexica.guide.effects.canals import singles_spent, tile_name
from engine.mexica.guide.effects.districts import landmark
from engine.mexica.guide.effects.founding import points_gained, rival_founder
from engine.mexica.guide.effects.prices import action_tokens_spent
from engine.mexica.guide.effects.travel import left_behind
from engine.mexica.rules.actions import Canal
from engine.mexica.rules.board import SQUARES, STRIDE, names_of
from engine.mexica.rules.notation import spell
from engine.mexica.rules.state import State
from engine.words import Text, lines, listed, say

OUTLINE = say("Outline {name}", context="a button: an area that canals could enclose, such as 4a")
NO_OUTLINE = say("No outline was found that this turn can close.")
DRAW_CANALS = say("Draw canals…", context="a button")
GO_CLOSE_AND_FOUND = say("Go in, close and found", context="a button")
CLOSE_AND_FOUND = say("Close and found", context="a button")
ONLY_CLOSE = say("Only close it", context="a button: an outline")
ONLY_GO_IN = say("Only go in", context="a button")
LAY_SOME = say("Lay {count} of {total} canals", context="a button")
GO_AND_LAY_SOME = say("Go in, lay {count} of {total} canals", context="a button")


def choosing(state: State, sheet: str = "", _: str = "") -> Page | None:
    sheets = sheets_of(state)
    if not sheets:
        return _drawing(state)
    if sum(map(len, sheets)) == 1:
        return _outline_page(state, sheets[0][0])._replace(back="")
    number = next((number for number in range(len(sheets)) if str(number) == sheet), 0)
    earlier = Counter(outline.area.bit_count() for before in sheets[:number] for outline in before)
    keys, notes, marks, focus = [], [], [], 1 << state.noble
    for outline in sheets[number]:
        size = outline.area.bit_count()
        name = f"{size}{ascii_lowercase[earlier[size]]}"
        earlier[size] += 1
        keys.append(
            Key(
                OUTLINE(name=name), _address(outline.area), look=Look.MAIN if outline.founding else Look.PLAIN
            )
        )
        notes.append(_summary(state, name, outline))
        marks.append(Mark(tuple(names_of(outline.area)), Role.TARGET, name))
        focus |= outline.area
    if not all(outline.founding for outline in sheets[number]):
        notes.append(say("What is only closed, a rival could found first."))
    more = [Key(say("More outlines…"), f"enclose:{number + 1}")] if sheets[number + 1 :] else []
    text = lines(say("Which outline? Each is called by its size, and the nearest come first."), *notes)
    blocks: tuple[Block, ...] = (text, *rows_of(keys, 3), (*more, Key(DRAW_CANALS, "canal")))
    return Page(blocks, f"enclose:{number - 1}" if number else "", tuple(marks), tuple(names_of(focus)))


def _drawing(state: State) -> Page | None:
    """The canal pad, in place of a page with no outline on it."""
    pad = canals.digging(state, "", "")
    if pad is None:
        return None
    text, *rows = pad.blocks
    assert isinstance(text, Text)
    return pad._replace(blocks=(lines(NO_OUTLINE, text), *rows))


def _summary(state: State, name: str, outline: Outline) -> Text:
    where = say(
        "{name}, around {square}", context="an outline", name=name, square=landmark(state, outline.area)
    )
    if founding := outline.founding:
        points = points_gained(state, founding.after)[state.seat]
        return remark(
            where,
            say(
                "found it for {price} AP, score {points}",
                context="to found a district",
                price=founding.price,
                points=points,
            ),
            action_tokens_spent(state, founding.price),
        )
    return remark(where, say("only close it, for {price} AP", context="an outline", price=len(outline.tiles)))


def _address(area: int) -> str:
    """Spells an area as the corner and the width of the box round it, and the box's squares as bits."""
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
    return _outline_page(state, outline) if outline else choosing(state)


def _outline_page(state: State, outline: Outline) -> Page:
    area, tiles, way, founding, closing = outline
    whole = founding or closing
    assert whole is not None
    count, laid = say("{n} canal", "{n} canals", n=len(tiles)), listed(map(tile_name, tiles))
    notes: list[Text] = [
        say("A district of size {size}: {squares}.", size=area.bit_count(), squares=" ".join(names_of(area))),
        remark(count, laid, singles_spent(state, whole.after)),
    ]
    if way and way.price:
        notes.append(
            remark(
                say("The way in", context="before how the noble gets there"),
                way.route,
                left_behind(state, way.after.noble),
            )
        )
    if founding:
        spent = action_tokens_spent(state, founding.price)
        notes.append(remark(FOUNDING, founding_facts(founding), spent))
    else:
        notes.append(say("This turn can't both go in and close it."))
    if closing:
        spent = action_tokens_spent(state, closing.price)
        notes.append(
            remark(
                say("Only closed", context="an outline that is not founded"),
                say("scores nothing"),
                rival_founder(closing.after, area),
                spent,
            )
        )
    if not whole.fits():
        notes.append(say("So many canals take two taps."))
    first, *rest = _keys(state, outline)
    rest.append(Key(DRAW_CANALS, f"canal:{around(area | sum(tiles)).corner}"))
    marks = (Mark(tuple(names_of(area)), Role.CHOSEN),)
    focus, preview = tuple(names_of(area | sum(tiles))), whole.phrases[:-1] if founding else whole.phrases
    return Page((lines(*notes), (first,), tuple(rest)), "enclose", marks, focus, preview)


def _keys(state: State, outline: Outline) -> list[Key]:
    """The first key does all that this turn can do, and the last does least."""
    area, _, way, founding, closing = outline
    here, keys = _address(area), []
    if way and founding and founding.fits():
        keys.append(founding.key(GO_CLOSE_AND_FOUND if way.price else CLOSE_AND_FOUND, look=Look.MAIN))
    elif way and founding:
        keys += _beginning(outline, way, here, len(outline.tiles))
    if closing and closing.fits():
        keys.append(closing.key(ONLY_CLOSE))
    elif not founding:
        keys += _beginning(outline, staying(state), here, len(outline.tiles))
    if way and way.price:
        if not founding:
            keys += _beginning(outline, way, "", way.after.ap)
        keys.append(way.key(ONLY_GO_IN, here if founding and way.fits(here) else ""))
    return keys


def _beginning(outline: Outline, way: KeyActions, opens: str, most: int) -> list[Key]:
    """A key for `way` and as many canals as it holds, short of the last; none if it holds no canal."""
    begun, count = way, 0
    for tile in outline.tiles[:-1][:most]:
        longer = begun.then(spell(Canal(tile)))
        if longer is None or not longer.fits(opens):
            break
        begun, count = longer, count + 1
    label = (GO_AND_LAY_SOME if way.price else LAY_SOME)(count=count, total=len(outline.tiles))
    return [begun.key(label, opens, Look.MAIN if outline.founding else Look.PLAIN)] if count else []

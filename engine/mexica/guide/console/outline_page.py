"""One outline, suggested or drawn, with keys for all or part of going in, closing and founding."""

from engine.guide.pages import Block, Key, Mark, Page, Role, rows_of
from engine.mexica.guide.console import founding
from engine.mexica.guide.console.area_spelling import spell_area
from engine.mexica.guide.console.closable_outlines import Outline, ways_to_close
from engine.mexica.guide.console.key_actions import KeyActions, staying
from engine.mexica.guide.console.remarks import Offer, remark, short_name, texts
from engine.mexica.guide.effects.canals import tile_name
from engine.mexica.guide.effects.founding import first_rival_in, rival_founder
from engine.mexica.guide.effects.prices import action_tokens_spent, token_warning
from engine.mexica.guide.effects.travel import bridges_laid, left_behind
from engine.mexica.rules.actions import Bridge, Canal
from engine.mexica.rules.board import names_of
from engine.mexica.rules.notation import spell
from engine.mexica.rules.state import State
from engine.words import Text, listed, say

GO_CLOSE_AND_FOUND = say("Go in, close and found", context="a button")
CLOSE_AND_FOUND = say("Close and found", context="a button")
ONLY_CLOSE = say("Only close", context="a button: an outline")
RIVAL_MAY_FOUND = say("{name} may found", context="on a button: a district that is closed and left")
ONLY_GO_IN = say("Only go in", context="a button")
LAY_SOME = say("Lay {count} of {total} canals", context="a button")
GO_AND_LAY_SOME = say("Go in, lay {count} of {total} canals", context="a button")
RESHAPE = say("Reshape…", context="a button: to change an outline")
WITH_SINGLES = say("With {n} single…", "With {n} singles…", context="a button: canal tiles of one square")
WITHOUT_SINGLES = say("With no single…", context="a button: canal tiles of one square")
TAKES_SINGLES = say("It takes {n} single, of {left} left.", "It takes {n} singles, of {left} left.")
TWO_TAPS = say("So many canals take two taps.")
NOT_ON_SHOW = say("Size {size} is not on show.", context="of a district")
NOT_IN_THIS_TURN = say("It can't be founded in this turn.", context="a district")


def address(area: int, is_second: bool = False) -> str:
    return f"{'retiled' if is_second else 'outline'}:{spell_area(area, ':')}"


def of_area(state: State, area: int, is_second: bool = False) -> Page | None:
    """None if this turn can do nothing towards closing `area`. `is_second` asks for its other tiles."""
    outlines = ways_to_close(state, area)
    if not outlines:
        return None
    is_second = is_second and len(outlines) > 1
    outline = outlines.pop(is_second)
    keys = _keys(state, outline, address(area, is_second))
    if not keys:
        return None
    openers = [Key(RESHAPE, f"draw::{spell_area(area, '.')}")]
    for other in outlines:
        label = WITH_SINGLES(n=other.singles) if other.singles else WITHOUT_SINGLES
        if _keys(state, other, ""):
            openers.append(Key(label, address(area, not is_second)))
    marks, focus = (Mark(tuple(names_of(area)), Role.CHOSEN),), tuple(names_of(area | sum(outline.tiles)))
    blocks = (*_texts(state, outline), tuple(openers), *rows_of(keys, 1))
    return Page(blocks, "enclose", marks, focus, outline.preview)


def _founding(outline: Outline) -> Offer:
    if not (outline.way and outline.founding):
        return Offer()
    return founding.offer(outline.founding, GO_CLOSE_AND_FOUND if outline.way.price else CLOSE_AND_FOUND)


def _texts(state: State, outline: Outline) -> list[Block]:
    area, tiles, way, _, closing = outline
    offer, whole = _founding(outline), outline.whole
    going = way if way and way.price else None
    squares = " ".join(names_of(area))
    described: list[Text] = [
        say("A district of size {size}: {squares}.", size=outline.size, squares=squares),
        remark(say("{n} canal", "{n} canals", n=len(tiles)), listed(map(tile_name, tiles))),
        remark(say("The way in", context="before how the noble gets there"), going.route) if going else "",
        offer.described,
    ]
    if closing:
        subject = say("Only closed", context="an outline that is not founded")
        spent = action_tokens_spent(state, closing.price)
        described.append(remark(subject, say("scores nothing"), rival_founder(closing.after, area), spent))
    # The picture shows a new bridge, but not where a moved one was.
    moves_bridge = going and any(isinstance(one, Bridge) and one.source is not None for one in going.actions)
    return texts(
        not offer.rows
        and (NOT_IN_THIS_TURN if outline.size in state.shown else NOT_ON_SHOW(size=outline.size)),
        whole and not whole.fits() and TWO_TAPS,
        outline.singles and TAKES_SINGLES(n=outline.singles, left=state.singles),
        offer.warning,
        bridges_laid(going.actions) if going and moves_bridge else "",
        going and left_behind(state, going.after.noble),
        token_warning(state, max(whole.price if whole else 0, going.price if going else 0)),
        described=described,
    )


def _keys(state: State, outline: Outline, here: str) -> list[Key]:
    """The first key does all that this turn can do, and the last does least. `here` is the page's address."""
    area, tiles, way, founded, closing = outline
    keys: list[Key] = []
    if way and founded:
        keys += _founding(outline).rows[0] if founded.fits() else _beginning(outline, way, here, len(tiles))
    if closing and closing.fits():
        rival = first_rival_in(closing.after, area)
        keys.append(closing.key(ONLY_CLOSE, RIVAL_MAY_FOUND(name=short_name(rival[0])) if rival else ""))
    elif not founded:
        keys += _beginning(outline, staying(state), here, len(tiles) if closing else state.ap)
    if way and way.price:
        if not founded:
            keys += _beginning(outline, way, "", way.after.ap)
        keys.append(way.key(ONLY_GO_IN, opens=here if founded and way.fits(here) else ""))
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
    return [begun.key(label, opens=opens)] if count else []

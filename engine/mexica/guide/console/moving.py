"""Moving the noble to a square of the player's choice, by the cheapest way."""

from functools import lru_cache

from engine.bits import members
from engine.guide.pages import Key, KeyList, Look, Mark, Page, Role, Row
from engine.mexica.guide.console import effects
from engine.mexica.guide.console.key_actions import priced
from engine.mexica.guide.console.remarks import lines, remark, sentences
from engine.mexica.guide.console.square_pad import MAP, Pad
from engine.mexica.guide.effects.travel import means
from engine.mexica.rules.board import NAMES, SQUARES, Square, names_of
from engine.mexica.rules.cheapest_routes import Routes
from engine.mexica.rules.pieces import TELEPORT_AP
from engine.mexica.rules.state import State


@lru_cache(maxsize=64)
def routes_of(state: State) -> Routes:
    return Routes(state)


def moving(state: State, corner: str, near: str) -> Page | None:
    """The pad starts at the noble, or at the square `near`."""
    routes = routes_of(state)
    reach = routes.within(state.budget)
    if not reach:
        return None
    pad = Pad("move", reach, SQUARES.get(near, state.noble), corner)
    if corner == MAP:
        return pad.map()
    shown = pad.window.mask & reach
    teleports = routes.rings[TELEPORT_AP] & shown

    def key(square: Square) -> Key:
        look = Look.MAIN if teleports and not teleports >> square & 1 else Look.PLAIN
        return Key(NAMES[square], "", (f"go {NAMES[square]}",), look)

    prices = [
        f"{effects.price_words(state, price)}: {' '.join(names_of(ring & shown))}"
        for price, ring in enumerate(routes.rings[:TELEPORT_AP])
        if ring & shown
    ]
    if teleports:
        which = "every other square, in grey" if prices else "every square here"
        prices.append(f"{effects.price_words(state, TELEPORT_AP)} by teleport: {which}")
    text = lines(
        sentences(f"The noble is on {NAMES[state.noble]}. Tap where it goes.", pad.caption),
        *prices,
        remark("Going away", effects.left_behind(state)),
    )
    marks = tuple(Mark((NAMES[at],), Role.REACH, str(routes.cost(at))) for at in members(shown & ~teleports))
    return Page((text, *pad.rows(key), *_far_bridges(state, reach & ~shown)), "", marks, pad.focus)


def _far_bridges(state: State, hidden: int) -> list[Row | KeyList]:
    """The bridges beyond the window that need no teleport."""
    routes = routes_of(state)
    squares = sorted(members(hidden & state.bridges & ~routes.rings[TELEPORT_AP]), key=routes.cost)
    keys = [
        Key(priced(f"Onto bridge {NAMES[at]}", routes.cost(at)), "", (f"go {NAMES[at]}",)) for at in squares
    ]
    if len(keys) < 2:
        return [tuple(keys)] if keys else []
    notes = [means(routes.to(at)) for at in squares]
    return [KeyList("Bridges further off…", tuple(zip(keys, notes, strict=True)))]

"""Moving the noble to a square of the player's choice, by the cheapest way."""

from engine.bits import members
from engine.guide.pages import Key, KeyList, Mark, Page, Role, Row, priced
from engine.mexica.guide.console.remarks import texts
from engine.mexica.guide.console.square_pad import MAP, Pad
from engine.mexica.guide.effects.prices import price_in_sentence
from engine.mexica.guide.effects.travel import left_behind, means_of, routes_of
from engine.mexica.rules.board import NAMES, SQUARES, names_of
from engine.mexica.rules.pieces import TELEPORT_AP
from engine.mexica.rules.state import State
from engine.words import say, sentences

NOBLE_IS_ON = say("The noble is on {square}.")
SQUARES_AT_PRICE = say("{price}: {squares}", context="the squares that cost so much to reach")
BY_TELEPORT = say("{price}, by teleport: {squares}", context="the squares that cost so much to reach")
ONTO_BRIDGE = say("To bridge {square}", context="a button: the noble goes onto it")


def moving(state: State, corner: str, near: str) -> Page | None:
    """The pad starts at the noble, or at the square `near`. The picture has each square's price."""
    routes, leaving = routes_of(state), left_behind(state)
    reach = routes.within(state.budget)
    if not reach:
        return None
    pad = Pad("move", reach, SQUARES.get(near, state.noble), corner)
    if corner == MAP:
        return pad.map()
    if leaving and _far_bridges(state, reach & ~pad.window.mask):
        # A warning and the bridges together take the room of one row of the pad.
        pad = Pad("move", reach, SQUARES.get(near, state.noble), corner, rows=4)
    shown = pad.window.mask & reach
    prices = [
        (BY_TELEPORT if price == TELEPORT_AP else SQUARES_AT_PRICE)(
            price=price_in_sentence(state, price), squares=" ".join(names_of(ring & shown))
        )
        for price, ring in enumerate(routes.rings)
        if ring & shown
    ]
    prompt = sentences(
        NOBLE_IS_ON(square=NAMES[state.noble]), say("Tap where it goes.", context="the noble"), pad.caption
    )
    rows = pad.rows(lambda at: Key(NAMES[at], "", (f"go {NAMES[at]}",)))
    blocks = (*texts(leaving, described=(prompt, *prices)), *rows, *_far_bridges(state, reach & ~shown))
    marks = tuple(Mark((NAMES[at],), Role.REACH, cost=routes.cost(at)) for at in members(shown))
    return Page(blocks, "", marks, pad.focus)


def _far_bridges(state: State, hidden: int) -> list[Row | KeyList]:
    """The bridges beyond the window that need no teleport."""
    routes = routes_of(state)
    squares = sorted(members(hidden & state.bridges & ~routes.rings[TELEPORT_AP]), key=routes.cost)
    keys = [
        Key(priced(ONTO_BRIDGE(square=NAMES[at]), routes.cost(at)), "", (f"go {NAMES[at]}",))
        for at in squares
    ]
    if len(keys) < 2:
        return [tuple(keys)] if keys else []
    notes = [means_of(routes.to(at)).value for at in squares]
    return [KeyList(say("Bridges further off…"), tuple(zip(keys, notes, strict=True)))]

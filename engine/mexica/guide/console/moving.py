"""Moving the noble to a square of the player's choice, by the cheapest way."""

from engine.bits import members
from engine.guide.pages import Key, KeyList, Look, Mark, Page, Role, Row, priced
from engine.mexica.guide.console.remarks import remark
from engine.mexica.guide.console.square_pad import MAP, Pad
from engine.mexica.guide.effects.prices import price_in_sentence
from engine.mexica.guide.effects.travel import left_behind, means_of, routes_of
from engine.mexica.rules.board import NAMES, SQUARES, Square, names_of
from engine.mexica.rules.pieces import TELEPORT_AP
from engine.mexica.rules.state import State
from engine.words import Text, lines, say, sentences

NOBLE_IS_ON = say("The noble is on {square}.")
SQUARES_AT_PRICE = say("{price}: {squares}", context="the squares that cost so much to reach")
TELEPORT_TO_OTHERS = say("{price} by teleport: every other square, in grey")
TELEPORT_TO_ALL = say("{price} by teleport: every square here")
ONTO_BRIDGE = say("Onto bridge {square}", context="a button")


def going_away(state: State) -> Text:
    """A line on what the noble gives up wherever it goes."""
    return remark(say("Going away", context="before what the noble would leave behind"), left_behind(state))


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
        SQUARES_AT_PRICE(price=price_in_sentence(state, price), squares=" ".join(names_of(ring & shown)))
        for price, ring in enumerate(routes.rings[:TELEPORT_AP])
        if ring & shown
    ]
    if teleports:
        others = TELEPORT_TO_OTHERS if prices else TELEPORT_TO_ALL
        prices.append(others(price=price_in_sentence(state, TELEPORT_AP)))
    text = lines(
        sentences(
            NOBLE_IS_ON(square=NAMES[state.noble]),
            say("Tap where it goes.", context="the noble"),
            pad.caption,
        ),
        *prices,
        going_away(state),
    )
    marks = tuple(Mark((NAMES[at],), Role.REACH, cost=routes.cost(at)) for at in members(shown & ~teleports))
    return Page((text, *pad.rows(key), *_far_bridges(state, reach & ~shown)), "", marks, pad.focus)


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

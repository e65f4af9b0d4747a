"""The first page: the start squares, or all that a turn can do."""

from engine.bits import lowest, mask_of, members
from engine.guide.pages import Block, Key, Look, Page, Row, priced, rows_of
from engine.mexica.guide.console import going_to_districts
from engine.mexica.guide.console.key_actions import staying
from engine.mexica.guide.console.legal_squares import legal_squares
from engine.mexica.guide.console.moving import NOBLE_IS_ON
from engine.mexica.guide.console.remarks import remark
from engine.mexica.guide.console.square_pad import named
from engine.mexica.guide.console.temples_and_founding import (
    FOUND_HERE,
    TEMPLE_OF_HEIGHT,
    founding_facts,
    temples,
)
from engine.mexica.guide.effects.districts import survey
from engine.mexica.guide.effects.founding import points_gained
from engine.mexica.guide.effects.travel import Side, routes_of, side_of
from engine.mexica.rules.actions import SAVE, Bridge, Canal, Temple
from engine.mexica.rules.board import NAMES, STARTS, names_of
from engine.mexica.rules.legal_actions import can_save
from engine.mexica.rules.notation import spell
from engine.mexica.rules.state import Phase, State
from engine.mexica.rules.transitions import advance, cost
from engine.words import Text, lines, listed, say, sentences

START = {
    Side.NORTH: say("Start north, {square}"),
    Side.SOUTH: say("Start south, {square}"),
    Side.WEST: say("Start west, {square}"),
    Side.EAST: say("Start east, {square}"),
}
ENCLOSE = say("Enclose", context="a button: to close a district with canals")
MOVE = say("Move", context="a button: to move the noble")
TEMPLE = say("Temple", context="a button")
CANAL = say("Canal", context="a button")
BRIDGE = say("Bridge", context="a button")
FOUND_AND_SCORE = say("Found this district, score {points}", context="a button")
TEMPLE_ON = say("Temple {height} on {square}", context="a button")
CANAL_ON = say("Canal on {squares}", context="a button")
BRIDGE_ON = say("Bridge on {square}", context="a button")
BRIDGE_FROM = say("Bridge on {square} from {source}", context="a button")
MOVE_TO = say("Move to {square}", context="a button")
SAVE_ONE = say("Save 1 action token", context="a button")
SAVE_AND_END = say(
    "Save {n} action token and end turn", "Save {n} action tokens and end turn", context="a button"
)


def starting(state: State) -> Page:
    if state.phase is not Phase.START:
        return Page((say("Nobody is to move."),))
    free = members(STARTS & ~state.occupied)
    keys = [
        Key(priced(START[side_of(at)](square=NAMES[at]), 0), "", (f"start {NAMES[at]}",), Look.FINAL)
        for at in free
    ]
    return Page(
        (say("On which side of the palace does the noble start?"), *rows_of(keys, 2)),
        marks=named(mask_of(free)),
    )


def acting(state: State) -> Page:
    blocks: list[Block] = [_whereabouts(state), *_founding(state)]
    if state.budget:
        blocks += _verbs(state)
    if saving := _saving(state):
        blocks.append(saving)
    legal, offer = legal_squares(state), temples(staying(state), TEMPLE_OF_HEIGHT)
    # The only possible temple has its key among the verbs.
    blocks += offer if legal.temples.bit_count() * len(legal.heights) > 1 else offer[:1]
    return Page(tuple(blocks))


def _whereabouts(state: State) -> Text:
    district, square = state.district_at(state.noble), NAMES[state.noble]
    if district:
        where = sentences(NOBLE_IS_ON(square=square), survey(state, district))
    else:
        where = say("The noble is on the bridge on {square}, in no district.", square=square)
    if not state.budget:
        return lines(where, say("No AP are left."))
    return lines(where, "" if state.ap else say("Each further AP spends an action token."))


def _founding(state: State) -> list[Block]:
    founding = staying(state).then_found()
    if founding is None:
        return []
    points = points_gained(state, founding.after)[state.seat]
    keys = [founding.key(FOUND_AND_SCORE(points=points), look=Look.MAIN)]
    if legal_squares(state).tokens.bit_count() > 1:
        keys.append(
            Key(say("Found on…", context="a button: to found, choosing the district token's square"), "found")
        )
    return [remark(FOUND_HERE, founding_facts(founding)), tuple(keys)]


def _verbs(state: State) -> list[Row]:
    """The six verbs, which keep their places even when they are impossible."""
    legal = legal_squares(state)
    designs = [Temple(at, height) for at in members(legal.temples)[:2] for height in legal.heights]
    tile = next(iter(legal.tiles), 0)
    return [
        (
            going_to_districts.first_key(state),
            _verb(ENCLOSE, "enclose", bool(legal.tiles and state.shown)),
            _move(state),
        ),
        (
            _only(state, designs[0]) if len(designs) == 1 else _verb(TEMPLE, "temple", bool(designs)),
            _only(state, Canal(tile))
            if len(legal.tiles) == 1 and tile.bit_count() == 2
            else _verb(CANAL, "canal", bool(tile)),
            _only(state, legal.bridges[0])
            if len(legal.bridges) == 1
            else _verb(BRIDGE, "bridge", bool(legal.bridges)),
        ),
    ]


def _verb(label: Text, opens: str, possible: bool) -> Key:
    return Key(label, opens, look=Look.PLAIN if possible else Look.OFF)


def _only(state: State, action: Temple | Canal | Bridge) -> Key:
    """A verb that leaves no choice is played at once."""
    match action:
        case Temple(square, height):
            label = TEMPLE_ON(height=height, square=NAMES[square])
        case Canal(squares):
            label = CANAL_ON(squares=listed(names_of(squares)))
        case Bridge(square, _, source):
            label = (BRIDGE_ON if source is None else BRIDGE_FROM(source=NAMES[source]))(square=NAMES[square])
    return Key(priced(label, cost(state, action)), "", (spell(action),))


def _move(state: State) -> Key:
    routes = routes_of(state)
    reach = routes.within(state.budget)
    if reach.bit_count() != 1:
        return _verb(MOVE, "move", bool(reach))
    [name] = names_of(reach)
    return Key(priced(MOVE_TO(square=name), routes.cost(lowest(reach))), "", (f"go {name}",))


def _saving(state: State) -> Row:
    """One key saves an action token. The other saves all that it can and ends the turn, as most turns do."""
    most = 0
    while can_save(state):
        state, most = advance(state, SAVE), most + 1
    if not most:
        return ()
    return (
        Key(priced(SAVE_ONE, 1), "", ("save",)),
        Key(priced(SAVE_AND_END(n=most), most), "", (*["save"] * most, "end"), Look.FINAL),
    )

"""The first page: the start squares, or all that a turn can do.

Its first three rows never move: two of keys that open a page, and one that saves. Below them comes what
would score here and now.
"""

from engine.bits import mask_of, members
from engine.guide.pages import Key, Look, Page, Row, rows_of
from engine.mexica.guide.console import founding, going_to_districts, temples
from engine.mexica.guide.console.key_actions import staying
from engine.mexica.guide.console.legal_squares import legal_squares
from engine.mexica.guide.console.moving import NOBLE_IS_ON
from engine.mexica.guide.console.square_pad import named
from engine.mexica.guide.default_squares import building_squares
from engine.mexica.guide.effects.districts import survey
from engine.mexica.guide.effects.temples import decisive_heights
from engine.mexica.guide.effects.travel import Side, routes_of, side_of
from engine.mexica.rules.actions import SAVE
from engine.mexica.rules.board import NAMES, STARTS
from engine.mexica.rules.legal_actions import can_save
from engine.mexica.rules.pieces import SAVES_A_TURN
from engine.mexica.rules.state import Phase, State
from engine.mexica.rules.transitions import advance
from engine.words import Text, say, sentences

START = {
    Side.NORTH: say("Start north, {square}"),
    Side.SOUTH: say("Start south, {square}"),
    Side.WEST: say("Start west, {square}"),
    Side.EAST: say("Start east, {square}"),
}
GO_TO_DISTRICT = say("Go to district", context="a button")
ENCLOSE = say("Enclose", context="a button: to close a district with canals")
MOVE = say("Move", context="a button: to move the noble")
TEMPLE = say("Temple", context="a button")
CANAL = say("Canal", context="a button")
BRIDGE = say("Bridge", context="a button")
FOUND = say("Found", context="a button: to found a district, choosing the district token's square")
SAVE_ONE = say("Save 1 AP", context="a button: to take an action token")
SAVE_AND_END = say("Save {n} AP and end turn", "Save {n} AP and end turn", context="a button")

#: The most temples that the first page offers.
_QUICK_TEMPLES = 2


def starting(state: State) -> Page:
    if state.phase is not Phase.START:
        return Page((say("Nobody is to move."),))
    free = members(STARTS & ~state.occupied)
    keys = [Key(START[side_of(at)](square=NAMES[at]), "", (f"start {NAMES[at]}",), Look.FINAL) for at in free]
    return Page((say("Where does your noble start?"), *rows_of(keys, 2)), marks=named(mask_of(free)))


def acting(state: State) -> Page:
    here = staying(state)
    if founded := here.then_found():
        offer = founding.offer(founded, founding.FOUND_DISTRICT)
    else:
        # A temple that would be in someone's way is no quick choice, just as a typed one gets a question.
        heights = decisive_heights(state) if building_squares(state).harmless is not None else []
        offer = temples.offer(here, temples.TEMPLE_OF_HEIGHT, heights[-_QUICK_TEMPLES:])
    words = offer.texts(state, _whereabouts(state))
    return Page((*words, *_openers(state), _saving(state), *offer.rows))


def _whereabouts(state: State) -> Text:
    district, square = state.district_at(state.noble), NAMES[state.noble]
    if district:
        return sentences(NOBLE_IS_ON(square=square), survey(state, district))
    return say("The noble is on the bridge on {square}, in no district.", square=square)


def _openers(state: State) -> list[Row]:
    legal = legal_squares(state)

    def opener(label: Text, opens: str, verb: str, is_possible: object) -> Key:
        return Key(label, opens, look=Look.PLAIN if is_possible else Look.OFF, verbs=(verb,))

    return [
        (
            opener(GO_TO_DISTRICT, "districts", "go", going_to_districts.can_go(state)),
            opener(ENCLOSE, "enclose", "canal", legal.tiles and state.shown),
            opener(MOVE, "move", "go", routes_of(state).within(state.budget)),
        ),
        (
            opener(TEMPLE, "temple", "temple", legal.temples),
            opener(CANAL, "canal", "canal", legal.tiles),
            opener(BRIDGE, "bridge", "bridge", legal.bridges),
            *([Key(FOUND, "found", look=Look.MAIN, verbs=("found",))] if legal.tokens else []),
        ),
    ]


def _saving(state: State) -> Row:
    """One key saves an action token. The other saves all that it can and ends the turn, as most turns do."""
    most = 0
    while can_save(state):
        state, most = advance(state, SAVE), most + 1
    if not most:
        labels = SAVE_ONE, SAVE_AND_END(n=SAVES_A_TURN)
        return tuple(Key(label, look=Look.OFF, verbs=("save",)) for label in labels)
    return Key(SAVE_ONE, "", ("save",)), Key(SAVE_AND_END(n=most), "", (*["save"] * most, "end"), Look.FINAL)

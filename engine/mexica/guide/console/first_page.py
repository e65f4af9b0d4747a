"""The first page: the start squares, or all that a turn can do."""

from engine.bits import lowest, mask_of, members
from engine.errors import listed
from engine.guide.descriptions import counted
from engine.guide.pages import Key, Look, Page, Row
from engine.mexica.guide.console import buildings, districts, effects, moves
from engine.mexica.guide.console.key_actions import priced, staying
from engine.mexica.guide.console.legal_squares import legal_squares
from engine.mexica.guide.console.remarks import lines, remark, rows_of
from engine.mexica.guide.console.square_pad import named
from engine.mexica.rules.actions import SAVE, Bridge, Canal, Temple
from engine.mexica.rules.board import EMBLEM, NAMES, STARTS, STRIDE, names_of
from engine.mexica.rules.legal_actions import can_save
from engine.mexica.rules.notation import spell
from engine.mexica.rules.state import Phase, State
from engine.mexica.rules.transitions import advance

_SIDES = {-STRIDE: "north", STRIDE: "south", -1: "west", 1: "east"}


def starting(state: State) -> Page:
    if state.phase is not Phase.START:
        return Page(("Nobody is to move.",))
    free = members(STARTS & ~state.occupied)
    keys = [
        Key(
            priced(f"Start {_SIDES[at - lowest(EMBLEM)]}, {NAMES[at]}", 0),
            "",
            (f"start {NAMES[at]}",),
            Look.FINAL,
        )
        for at in free
    ]
    return Page(
        ("On which side of the palace does the noble start?", *rows_of(keys, 2)), marks=named(mask_of(free))
    )


def acting(state: State) -> Page:
    blocks: list[str | Row] = [_whereabouts(state), *_founding(state)]
    if state.budget:
        blocks += _verbs(state)
    if saving := _saving(state):
        blocks.append(saving)
    legal, temples = legal_squares(state), buildings.temples(staying(state), "Temple")
    # The only possible temple has its key among the verbs.
    blocks += temples if legal.temples.bit_count() * len(legal.heights) > 1 else temples[:1]
    return Page(tuple(blocks))


def _whereabouts(state: State) -> str:
    district, square = state.district_at(state.noble), NAMES[state.noble]
    if district:
        where = f"The noble is on {square}. {effects.survey(state, district)}"
    else:
        where = f"The noble is on the bridge on {square}, in no district."
    if not state.budget:
        return lines(where, "No AP are left.")
    return lines(where, "" if state.ap else "Each further AP spends an action token.")


def _founding(state: State) -> list[str | Row]:
    founding = staying(state).then_found()
    if founding is None:
        return []
    points = founding.after.scores[state.seat] - state.scores[state.seat]
    keys = [founding.key(f"Found this district, score {points}", look=Look.MAIN)]
    if legal_squares(state).tokens.bit_count() > 1:
        keys.append(Key("Found on…", "found"))
    return [remark("Found", effects.founding_gain(founding), buildings.token_harm(founding)), tuple(keys)]


def _verbs(state: State) -> list[Row]:
    """Always the same six, in the same places."""
    legal = legal_squares(state)
    temples = [Temple(at, height) for at in members(legal.temples)[:2] for height in legal.heights]
    tile = next(iter(legal.tiles), 0)
    return [
        (
            districts.first_key(state),
            _verb("Enclose", "enclose", bool(legal.tiles and state.shown)),
            _move(state),
        ),
        (
            _only(temples[0]) if len(temples) == 1 else _verb("Temple", "temple", bool(temples)),
            _only(Canal(tile))
            if len(legal.tiles) == 1 and tile.bit_count() == 2
            else _verb("Canal", "canal", bool(tile)),
            _only(legal.bridges[0])
            if len(legal.bridges) == 1
            else _verb("Bridge", "bridge", bool(legal.bridges)),
        ),
    ]


def _verb(label: str, opens: str, possible: bool) -> Key:
    return Key(label, opens, look=Look.PLAIN if possible else Look.OFF)


def _only(action: Temple | Canal | Bridge) -> Key:
    """A verb that leaves no choice is played at once."""
    match action:
        case Temple(square, height):
            label = priced(f"Temple {height} on {NAMES[square]}", height)
        case Canal(squares):
            label = priced(f"Canal on {listed(names_of(squares))}", 1)
        case Bridge(square, _, source):
            label = priced(
                f"Bridge on {NAMES[square]}{'' if source is None else f' from {NAMES[source]}'}", 1
            )
    return Key(label, "", (spell(action),))


def _move(state: State) -> Key:
    routes = moves.routes_of(state)
    reach = routes.within(state.budget)
    if reach.bit_count() != 1:
        return _verb("Move", "move", bool(reach))
    [name] = names_of(reach)
    return Key(priced(f"Move to {name}", routes.cost(lowest(reach))), "", (f"go {name}",))


def _saving(state: State) -> Row:
    """One action token; or as many as can be had, which is how most turns end."""
    most = 0
    while can_save(state):
        state, most = advance(state, SAVE), most + 1
    if not most:
        return ()
    ending = priced(f"Save {counted(most, 'token')} and end turn", most)
    return Key(priced("Save 1 token", 1), "", ("save",)), Key(
        ending, "", (*["save"] * most, "end"), Look.FINAL
    )
